// Every feature, once each, on a list of a given length.
import { formats, places, workbook } from "./inputs.js";
import { SLOWDOWN, bringIn, keystrokes, percentile, tap, withApp } from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

/** @type {Record<string, (list: import("./inputs.js").Place[]) => string | Uint8Array[]>} */
const IMPORTS = {
  "Paste typed lines": formats.typed,
  "Paste Maps text": formats.maps,
  "Paste cells": formats.tsv,
  "Import JSON": (list) => [Buffer.from(formats.json(list))],
  "Import a workbook": (list) => [workbook(list)],
  "Import CSV": (list) => [Buffer.from(formats.csv(list))],
};

/**
 * @param {string} url
 * @param {number} count
 */
export const timeFeatures = (url, count) =>
  withApp(url, async (page) => {
    /** @type {Record<string, number>} */
    const times = {};
    for (const [name, write] of Object.entries(IMPORTS)) {
      await tap(page, "New list");
      const { time, inWorkers } = await bringIn(page, write(places(count)));
      times[name] = time + (SLOWDOWN - 1) * inWorkers;
      await page.getByText(`Added ${count.toLocaleString("en")} places.`).waitFor();
    }
    return { ...times, ...(await timeControls(page)) };
  });

/** @param {Page} page */
async function timeControls(page) {
  /** @param {string} id */
  const hook = (id) => tap(page, `[data-testid=${id}]`);
  /** @param {import("@playwright/test").Locator} field */
  const type = async (field) => percentile(await keystrokes(page, field, 6));
  return {
    Keystroke: await type(page.getByTestId("reviews").first()),
    "Not this one": await hook("not-this-one"),
    Undo: await tap(page, "Undo"),
    "A heart": await hook("heart"),
    "Why?": await hook("why").finally(() => hook("why")),
    "Open a row": await tap(page, ".row .open").finally(() => tap(page, ".row .open")),
    Export: await hook("export"),
    Send: await hook("share"),
    "QR code": await tap(page, "QR code"),
    "Merge a reply": await timeMerge(page),
    "Switch to Models": await hook("tab-models"),
    "Feeling Lucky": await tap(page, "Feeling Lucky"),
    "Open a card": await tap(page, "[data-model=bote] .disclosure"),
    "Change a setting": await type(page.getByLabel("M, Lucky")),
    "Switch to Pick": await hook("tab-pick"),
    "Switch to Lists, with six": await hook("tab-lists"),
    "Open a saved list": await tap(page, ".saved:last-child .summary"),
  };
}

/**
 * A friend opens the link in the Send panel, hearts a place and rules one out, and sends it back.
 * @param {Page} page
 * @returns {Promise<number>}
 */
async function timeMerge(page) {
  const friend = await page.context().browser().newPage();
  await friend.goto(await page.getByTestId("share-link").inputValue());
  for (const id of ["heart", "not-this-one", "share"]) await friend.getByTestId(id).first().click();
  const reply = await friend.getByTestId("share-link").inputValue();
  await friend.close();
  await tap(page, "[aria-label=Close]");
  return page.evaluate((reply) => {
    const notice = document.querySelector("[data-testid=notice]");
    return window.time(
      () => (location.href = reply),
      () => notice.textContent.includes("ruled out"),
    );
  }, reply);
}
