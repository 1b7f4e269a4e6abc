// A tour of every screen and sheet, in any language, and the checks of layout that are made along it.
import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LUNCH, NOON, THIRTY, expect } from "./app.js";

/** Gives a function that writes a message of this Fluent text. */
export function wordsOf(text, language = "en") {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  return (id, named) => bundle.formatPattern(bundle.getMessage(id).value, named);
}

export const messagesOf = (language) => readFileSync(`locales/${language}.ftl`, "utf8");

const AWKWARD = `${LUNCH}\nمطعم النخلة الزرقاء 4.5 300 4 min\n${"Long".repeat(30)} 4.7 90\nGuess 45 100\nNo count 4.2\nleft over`;

const TWO_RATINGS = "name,dining rating,delivery rating,reviews\nOwl,4.5,3.9,120\nElk,4.2,4.4,88";
/** All the text that the tour enters. */
export const ENTERED = [AWKWARD, THIRTY, TWO_RATINGS].join("\n");

/** Takes the page through every screen and sheet, and every kind of state that they have, by real taps. */
export async function tour(app, friend, check, say = wordsOf(messagesOf("en"))) {
  const { page } = app;
  const press = async (...ids) => {
    for (const id of ids) await app.press(say(id));
  };
  const choose = async (id) => {
    await app.press(page.locator(".menu-button"));
    await app.press(page.locator(".menu").getByRole("button", { name: say(id), exact: true }));
  };
  await page.clock.setFixedTime(NOON);
  await press("how");
  await check("the start screen, and Help");
  await press("see-example");
  await app.tap("wait-for");
  await app.tap("filter-occasion");
  await check("the example, and its road");
  await choose("new-list");
  await app.add(AWKWARD);
  await check("imported");
  await press("clear");
  await app.add(THIRTY);
  await app.tap("not-this-one");
  await app.tap("why");
  await check("Why?");
  await app.tap("filter-kind");
  await app.press(page.getByTestId("filter-option").last());
  await app.press(page.locator(".passed-over .disclosure"));
  await app.press(app.cards.first().locator(".summary"));
  await app.press(app.cards.first().locator("summary"));
  await check("the shortlist, with everything open");
  await app.tap("meal");
  await press("dinner");
  await check("When");
  await app.tap("share");
  await press("qr-code");
  await check("Send");
  await friend.open(await app.link());
  await friend.heart.nth(1).click();
  await app.open(await friend.link());
  await app.tap("heart");
  await app.tap("filter-price");
  await check("a vote, and the prices");
  await choose("settings");
  await check("Settings");
  await app.tap("edit");
  await app.stars.nth(2).fill("5.7");
  await app.press(say("details-of", { name: "Greener" }));
  await app.press(page.locator(".menu-button"));
  await check("the form, and the menu");
  await page.keyboard.press("Escape");
  await app.show("models");
  await expect(page.getByTestId("pick-map")).toBeVisible();
  for (const button of await page.locator("#models .disclosure").all()) await app.press(button);
  await check("Models");
  await choose("new-list");
  await app.add(LUNCH);
  await check("the trip's stops");
  await app.show("lists");
  await press("choose-lists");
  await app.press(page.locator(".tick").first());
  await app.press(page.locator(".tools [aria-expanded]").first());
  await app.tap("add");
  await check("Lists, and Add");
  await app.import(TWO_RATINGS);
  await expect(page.locator(".question")).toBeVisible();
  await choose("about");
  await check("a question, and About");
  await app.open(`${app.host.url}#broken`);
  await page.evaluate(() => ["failure", "update"].forEach((id) => (document.getElementById(id).hidden = false)));
  await check("trouble");
}

/** Runs in the page. Lists the texts that are cut off with no ellipsis, or drawn over another text. */
function illegibleTexts() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const [lines, faults, range] = [[], [], new Range()];
  while (walker.nextNode()) {
    const { data: text, parentElement: parent } = walker.currentNode;
    if (!parent.checkVisibility({ contentVisibilityAuto: true, visibilityProperty: true })) continue;
    const ancestors = [];
    for (let element = parent; element; element = element.parentElement) ancestors.push(element);
    const styles = ancestors.map((element) => getComputedStyle(element));
    if (parent.closest("svg") || styles.some((style) => style.clipPath !== "none" || style.textOverflow !== "clip"))
      continue;
    // Text may pass under what stays in view, and out of what scrolls.
    const layer = styles.findIndex(({ position, overflowY }) => /sticky|fixed/.test(position) || overflowY === "auto");
    range.selectNode(walker.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { text, layer: ancestors[layer], left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const isCutBy = (element, index) => {
        if (styles[index].overflowX !== "hidden" && !element.matches("button, .button")) return false;
        const box = element.getBoundingClientRect();
        return left < box.left - 1 || right > box.right + 1 || line.top < box.top || line.bottom > box.bottom;
      };
      const overlaps = (other) =>
        other.layer === line.layer &&
        Math.min(other.right, right) - Math.max(other.left, left) > 1 &&
        Math.min(other.bottom, line.bottom) > Math.max(other.top, line.top);
      if (ancestors.slice(0, layer < 0 ? undefined : layer + 1).some(isCutBy)) faults.push(`${text} is cut off`);
      faults.push(...lines.filter(overlaps).map((other) => `${text} overlaps ${other.text}`));
      lines.push(line);
    }
  }
  return faults;
}

/** Nothing is clipped or overlaps, the page does not scroll sideways, and every target is 44 px. */
export async function checkLayout(page, state) {
  const { width } = page.viewportSize();
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(width);
  expect.soft(await page.evaluate(illegibleTexts), state).toEqual([]);
  const small = await page
    .locator("button, summary, a, .button, select, textarea, input:not(.unseen)")
    .evaluateAll((all) =>
      all
        .filter((element) => {
          const { width, height } = element.getBoundingClientRect();
          const isSmallText =
            element.matches("input, select, textarea") && parseFloat(getComputedStyle(element).fontSize) < 16;
          return element.checkVisibility() && (Math.min(width, height) < 43.99 || isSmallText);
        })
        .map((element) => element.outerHTML),
    );
  expect.soft(small, state).toEqual([]);
}
