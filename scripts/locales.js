// Reads the languages in locales/. Each file there is one language, named by its tag.
import { readFileSync, readdirSync } from "node:fs";
import { parse as parsePath } from "node:path";
import { Message, Resource, parse, serialize } from "@fluent/syntax";

/** Messages with such an id are built into the page, for its first screen. */
const FIRST_SCREEN = /^first-/;
/** Messages with such an id come with the Models screen, when that is fetched. */
const MODELS_SCREEN = /^models-/;

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} name Its name for itself.
 * @property {string} first The first screen's messages, as Fluent text without comments.
 * @property {string} models The Models screen's messages, likewise.
 * @property {string} rest The other messages, likewise.
 */

/** @param {Message[]} messages */
const toText = (messages) =>
  serialize(new Resource(messages.map((message) => new Message(message.id, message.value))), {})
    // These spaces mean nothing in Fluent.
    .replaceAll(/^(\S+) = ?/gm, "$1=")
    .replaceAll("{ ", "{")
    .replaceAll(/(?<=\S) }/g, "}")
    .replaceAll(/^ +/gm, " ");

/** @returns {Language[]} */
export function readLanguages() {
  return readdirSync("locales").map((file) => {
    const messages = parse(readFileSync(`locales/${file}`, "utf8"), {}).body.filter(({ type }) => type === "Message");
    return {
      tag: parsePath(file).name,
      name: messages.find(({ id }) => id.name === "language-name").value.elements[0].value,
      first: toText(messages.filter(({ id }) => FIRST_SCREEN.test(id.name))),
      models: toText(messages.filter(({ id }) => MODELS_SCREEN.test(id.name))),
      rest: toText(messages.filter(({ id }) => !FIRST_SCREEN.test(id.name) && !MODELS_SCREEN.test(id.name))),
    };
  });
}
