// Every feature, once each, on a list of a given length.
import { formats, places, workbook } from "./inputs.js";
import { SLOWDOWN, bringIn, keystrokes, percentile, tap, withApp } from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

/**
 * Maps text comes last, so that the list which is tapped has prices and kinds to filter.
 * @type {Record<string, (list: import("./inputs.js").Place[]) => string | Uint8Array[]>}
 */
const IMPORTS = {
  "Paste typed lines": formats.typed,
  "Paste cells": formats.tsv,
  "Import JSON": (list) => [Buffer.from(formats.json(list))],
  "Import a workbook": (list) => [workbook(list)],
  "Import CSV": (list) => [Buffer.from(formats.csv(list))],
  "Paste Maps text": formats.maps,
};

/**
 * A longest block of 0 means that no task took 50 ms, below which the browser reports none.
 * @param {string} url
 * @param {number} count
 */
export const timeFeatures = (url, count) =>
  withApp(url, async (page) => {
    /** @type {Record<string, number>} */
    const times = {};
    const blocks = [];
    for (const [name, write] of Object.entries(IMPORTS)) {
      await tap(page, ".menu-button");
      await tap(page, "New list");
      const { time, inWorkers, longestBlock } = await bringIn(page, write(places(count)));
      times[name] = time + (SLOWDOWN - 1) * inWorkers;
      blocks.push(longestBlock);
      await page.getByText(`Added ${count.toLocaleString("en")} places.`).waitFor();
    }
    await page.evaluate(() => (window.longestBlock = 0));
    return {
      ...times,
      "Longest block as they join the list": Math.max(...blocks),
      ...(await timeControls(page)),
      "Longest block of those taps": await page.evaluate(() => window.longestBlock),
    };
  });

/** @param {Page} page */
async function timeControls(page) {
  /** @param {string} id */
  const hook = (id) => tap(page, `[data-testid=${id}]`);
  /** @param {import("@playwright/test").Locator} field */
  const type = async (field) => percentile(await keystrokes(page, field, 6));
  return {
    "Not this one": await hook("not-this-one"),
    Undo: await hook("undo"),
    "A heart": await hook("heart"),
    "Open the price filter": await hook("filter-price"),
    "Set a highest price": await tap(page, ".filter .chip").finally(() => hook("undo")),
    "Open the food filter": await hook("filter-kind"),
    "Leave a kind out": await hook("filter-option").finally(() => hook("undo")),
    "Open the occasion filter": await hook("filter-occasion"),
    "Choose an occasion": await tap(page, ".filter .chip:nth-child(2)").finally(() => hook("undo")),
    "A mark on the road": await tap(page, ".road button").finally(() => hook("undo")),
    "Open When": await hook("meal"),
    "Choose a meal": await tap(page, ".meals .chip:nth-child(2)").finally(() => tap(page, "[aria-label=Close]")),
    "Why?": await hook("why").finally(() => hook("why")),
    "Open a card": await tap(page, ".place .summary").finally(() => tap(page, ".place .summary")),
    Edit: await hook("edit"),
    Keystroke: await type(page.getByTestId("reviews").first()),
    "Open a row": await tap(page, ".row .open"),
    Done: await hook("done"),
    "Export, to the download": await timeExport(page),
    Send: await hook("share"),
    "QR code": await tap(page, "QR code"),
    "Merge a reply": await timeMerge(page),
    "Switch to Models, with its start": await timeOpeningModels(page),
    "Feeling Lucky": await tap(page, "#models .segments button:last-child"),
    "Open a model's card": await tap(page, "[data-model=bote] .disclosure"),
    "Change a setting": await type(page.getByRole("textbox", { name: "M, Lucky" })),
    "Switch to Pick": await hook("tab-pick"),
    "Switch to Models again": await timeOpeningModels(page),
    "Switch to Lists, with six": await hook("tab-lists"),
    "Open a saved list": await tap(page, "#lists ul:last-of-type .saved:last-child .summary"),
  };
}

/** @param {Page} page */
const timeOpeningModels = (page) =>
  page.getByTestId("tab-models").evaluate((tab) =>
    window.time(
      () => tab.click(),
      () => document.querySelector("[data-testid=pick-map]"),
    ),
  );

/** @param {Page} page */
async function timeExport(page) {
  await page.evaluate(() => (window.workerTime = 0));
  const [time, inWorkers] = await page.getByTestId("export").evaluate(async (button) => {
    const download = new Promise((resolve) => (HTMLAnchorElement.prototype.click = resolve));
    return [await window.time(() => (button.click(), download)), window.workerTime];
  });
  return time + (SLOWDOWN - 1) * inWorkers;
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
