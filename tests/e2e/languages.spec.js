// The app in each of its languages, and in a made-up one that shows what was not translated.
import { readFileSync, readdirSync } from "node:fs";
import { Transformer, parse, serialize } from "@fluent/syntax";
import { LUNCH, NOON, expect, mapsCard, test } from "./app.js";
import { ENTERED, checkLayout, messagesOf, tour, wordsOf } from "./tour.js";

const LANGUAGES = readdirSync("locales").map((file) => file.replace(".ftl", ""));
const ROSA = mapsCard({ name: "Rosa", rating: "4.6(1,812)", hours: "Open ⋅ Closes 10 PM" });

test.describe("on a German phone", () => {
  test.use({ locale: "de-DE" });

  test("a first visit fetches German alone, and never shows English", async ({ unopened: app, page, host }) => {
    const release = await app.hold(/page-\w+\.wasm$|messages-/);
    await page.addInitScript(() => {
      window.seen = new Set();
      const note = () => window.seen.add(document.body?.innerText ?? "");
      new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
    });
    host.missing = /sw\.js/;
    await page.goto(host.url);
    await expect(page.getByRole("heading", { name: "Wo essen wir?" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    release();
    await app.started();
    expect(await page.evaluate(() => [...window.seen].join())).not.toMatch(/Where|Add|Paste/);
    expect(host.requests.join().match(/messages-\w+/g)).toEqual(["messages-de"]);
  });

  test("numbers and times are German, and its message pastes on an English phone", async ({ app, page, friend }) => {
    await page.clock.setFixedTime(NOON);
    await app.add(`${ROSA}\n${mapsCard({ name: "Grün 88", rating: "4.9(18)" })}`);
    await expect(app.verdict).toContainText("4,6★ (1.812)");
    await expect(app.verdict).toContainText("Geöffnet bis 22:00");
    const link = await app.link();
    const message = await page.getByTestId("share-message").innerText();
    await (await friend.open()).add(`${message}\n${link}`);
    await friend.hasNames("Rosa", "Grün 88");
    await expect(friend.quick).toHaveValue("");
  });

  test("Settings overrules the browser, offline too, and the list stays", async ({ app, page, host }) => {
    await app.add(LUNCH);
    await app.isOfflineReady();
    host.close();
    await app.press("Mehr");
    await app.press("Einstellungen");
    await page.getByLabel("Sprache").selectOption("日本語");
    await expect(page.getByTestId("go")).toHaveText("行く");
    await app.leads("Lettuce");
    await app.press("その他");
    await app.press("設定");
    await page.getByLabel("言語").selectOption({ index: 0 });
    await expect(page.getByTestId("go")).toHaveText("Los");
  });
});

test.describe("on an Italian phone", () => {
  test.use({ locale: "it-IT" });

  test("the words are English, and the numbers and times Italian", async ({ app, page }) => {
    await page.clock.setFixedTime(NOON);
    await app.add(ROSA);
    await expect(app.verdict).toContainText("4,6★");
    await expect(app.verdict).toContainText("Open until 22:00");
  });
});

for (const language of LANGUAGES.filter((language) => language !== "en")) {
  test.describe(language, () => {
    test.use({ locale: language, viewport: { width: 320, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

    test("nothing is clipped or overlaps at 320 px", async ({ app, page, friend }) => {
      await tour(app, friend, (state) => checkLayout(page, state), wordsOf(messagesOf(language), language));
    });
  });
}

/** English with every plain letter replaced, and its vowels doubled, which makes it about two fifths longer. */
class Pseudo extends Transformer {
  visitTextElement(node) {
    const accented = (letter) => [..."áƀçđéƒğħíĵķłɱñóƥɋřšŧúṽŵẋýž"][letter.toLowerCase().charCodeAt(0) - 97];
    node.value = node.value.replaceAll(/[aeiou]/g, "$&$&").replaceAll(/[a-z]/gi, accented);
    return node;
  }
}

/** Runs in the page. Lists the words in plain letters, in its text and in what a screen reader is told. */
function plainWords() {
  const app = document.getElementById("app").cloneNode(true);
  // Models brings its own messages, and the first screen's are built into the page.
  for (const element of app.querySelectorAll("#models, noscript, textarea, [data-say-text^=first-]")) element.remove();
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "placeholder", "alt"])
    for (const element of app.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  return texts.join(" ").match(/(?<!\p{L})[a-z]{3,}(?!\p{L})/giu) ?? [];
}

const NAMES = ["Forkcast", "Google Yelp Tripadvisor", "English Español Français Deutsch"];
/** What is left of the tour's overlong name in a sentence. */
const SHORTENED = /^LongLong/;
const WRITTEN_BY_INTL = ["and", "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"];

test.describe("in a pseudo-language", () => {
  test.use({ viewport: { width: 320, height: 700 }, serviceWorkers: "block" });

  test("no English is left in the code, and longer text breaks no layout at 320 px", async ({
    unopened: app,
    page,
    friend,
  }) => {
    const english = messagesOf("en");
    const pseudo = serialize(new Pseudo().visit(parse(english)), {});
    await page.route(/messages-en/, (route) => route.fulfill({ body: pseudo }));
    await page.emulateMedia({ reducedMotion: "reduce" });
    const first = english.match(/^first-.*/gm).map((line) => line.split("=")[1]);
    const example = readFileSync("src/list/example.rs", "utf8").match(/^.*\|\d\.\d\|.*$/gm);
    const allowed = new Set([...first, ...example, ENTERED, ...NAMES, ...WRITTEN_BY_INTL].join(" ").split(/\P{L}+/u));
    await app.open();
    await tour(
      app,
      friend,
      async (state) => {
        await checkLayout(page, state);
        expect
          .soft(
            [...new Set(await page.evaluate(plainWords))].filter((word) => !allowed.has(word) && !SHORTENED.test(word)),
            state,
          )
          .toEqual([]);
      },
      wordsOf(pseudo),
    );
  });
});
