// The first script in the page's head: it settles the language, and starts to fetch that language's messages.
import { storedLanguage } from "./stored-language.js";

const wanted = [storedLanguage(), ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
const language = wanted.find((tag) => Object.hasOwn(MESSAGE_FILES, tag)) ?? "en";
document.documentElement.lang = language;
Object.assign(globalThis, { messageFile: fetch(MESSAGE_FILES[language]) });
