// Prints the tables of docs/performance.md. Name sections to run only those: node bench/main.js typing
import { cpus } from "node:os";
import { startHost } from "../scripts/host.js";
import { formats, places, seed } from "./inputs.js";
import { bringIn, browser, keystrokes, medians, newPhone, percentile, visit, withApp } from "./phone.js";

const [host, bare] = await Promise.all(["dist", "bench/bare/dist"].map((root) => startHost(root)));
/** @param {(string | number)[]} cells */
const row = (...cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? Math.round(cell) : cell)).join(" | ")} |`);

/** @param {string} url */
async function firstVisit(url) {
  const context = await newPhone();
  const page = await visit(context, url, { oneBar: true });
  const figures = await page.evaluate(async () => {
    const ready = await window.ready;
    const [navigation] = performance.getEntriesByType("navigation");
    const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? ready;
    const whole = await window.whole;
    /** @param {number} time */
    const kilobytesBy = (time) =>
      [navigation, ...performance.getEntriesByType("resource")]
        .filter((entry) => entry.responseEnd < time)
        .reduce((sum, entry) => sum + entry.encodedBodySize / 1000, 0);
    const usable = Math.max(painted, navigation.domInteractive);
    return { usable, ready, whole, readyKilobytes: kilobytesBy(ready), wholeKilobytes: kilobytesBy(whole) };
  });
  await context.close();
  return figures;
}

async function loading() {
  const link = await withApp(host.url, async (page) => {
    await bringIn(page, formats.csv(places(4)), "file");
    await page.getByTestId("share").click();
    return page.getByTestId("share-link").inputValue();
  });
  const [ours, baseline] = [await medians(5, () => firstVisit(link)), await medians(5, () => firstVisit(bare.url))];
  row("First visit: painted and taking input, ms", ours.usable);
  row("First visit: verdict of a shared link, ms", ours.ready);
  row("Bare Yew: usable, ms", baseline.ready);
  row("Verdict as a multiple of bare Yew", (ours.ready / baseline.ready).toFixed(2));
  row("Fetched before the verdict, KB", ours.readyKilobytes);
  row("First visit: the models and all other features, ms", ours.whole);
  row("Fetched by then, KB", ours.wholeKilobytes);
  row("Bare Yew: fetched, KB", baseline.readyKilobytes);
  await withApp(host.url, async (first) => {
    host.stalled = /./;
    const { opened, reloaded } = await medians(7, async () => {
      const page = await visit(first.context(), link, { oneBar: true });
      const opened = await page.evaluate(() => window.ready);
      await page.reload();
      return { opened, reloaded: await page.evaluate(() => window.ready).finally(() => page.close()) };
    });
    host.stalled = null;
    row("Later visit, network stalled: verdict of a shared link in a new tab, ms", opened);
    row("The same on reload, ms", reloaded);
  });
}

/** @param {number[]} times */
const spread = (times) => [0.5, 0.95].map((share) => percentile(times, share).toFixed(1)).join(", ");

async function typing() {
  const baseline = await visit(await newPhone(), bare.url);
  row("Bare Yew: one keystroke, ms", spread(await keystrokes(baseline, baseline.locator("#bare"), 100)));
  await baseline.context().close();
  for (const count of [10, 500]) {
    await withApp(host.url, async (page) => {
      await bringIn(page, formats.csv(places(count)), "file");
      const times = await keystrokes(page, page.getByTestId("reviews").nth(2), 100);
      row(`One keystroke, ${count} places: median, 95th percentile, ms`, spread(times));
    });
  }
}

async function memory() {
  await withApp(host.url, async (page) => {
    const megabytes = async () => ((await page.evaluate(() => window.memory.buffer.byteLength)) / 1e6).toFixed(1);
    await bringIn(page, formats.csv(places(5000)), "file");
    const sizes = [await megabytes()];
    for (const edits of [100, 900]) {
      await keystrokes(page, page.getByTestId("reviews").first(), edits);
      sizes.push(await megabytes());
    }
    row("Memory with 5,000 places: after import, 100 edits, 1,000 edits, MB", sizes.join(", "));
  });
}

/** @param {number} count */
async function timeFeatures(count) {
  /** @type {Record<string, number>} */
  const times = {};
  const ways = {
    "Paste typed lines": ["typed", "paste"],
    "Paste Maps text": ["maps", "paste"],
    "Paste cells": ["tsv", "paste"],
    "Import JSON": ["json", "file"],
    "Import CSV": ["csv", "file"],
  };
  for (const [name, [format, how]] of Object.entries(ways)) {
    await withApp(host.url, async (page) => {
      times[name] = await bringIn(page, formats[format](places(count)), how);
      await page.getByText(`Added ${count.toLocaleString("en")} places.`).waitFor();
      await page.locator(".cards").waitFor();
      if (format === "csv") Object.assign(times, await timeControls(page));
    });
  }
  return times;
}

/** @param {import("./phone.js").Page} page */
async function timeControls(page) {
  /** @param {string} name */
  const tap = (name) =>
    page
      .locator("button", { hasText: name })
      .first()
      .evaluate((button) => window.time(() => button.click()));
  /** @param {import("@playwright/test").Locator} field */
  const type = async (field) => percentile(await keystrokes(page, field, 6));
  return {
    Keystroke: await type(page.getByTestId("reviews").first()),
    Export: await tap("Export CSV"),
    "Share and QR": await tap("Share").finally(() => tap("Share")),
    "What would change the pick": await tap("What would").finally(() => tap("What would")),
    "Switch to Feeling Lucky": await tap("Feeling Lucky"),
    "Open a card": await tap("Odds, formula and settings"),
    "Change a setting": await type(page.getByLabel("M, Lucky")),
    Clear: await tap("Clear"),
    Undo: await tap("Undo"),
    "Show recent lists": await tap("Recent lists"),
    "Reopen a recent list": await tap("Clear").then(() => tap("Untitled list")),
  };
}

async function features() {
  const counts = [4, 50, 500, 5000];
  const columns = [];
  for (const count of counts) columns.push(await medians(3, () => timeFeatures(count)));
  row("Milliseconds, by number of places", ...counts);
  for (const name of Object.keys(columns[0])) row(name, ...columns.map((column) => column[name]));
}

async function longLines() {
  for (const [name, piece] of Object.entries({
    words: "lorem ipsum ",
    digits: "1 a 22 4.5x ",
    commas: "a,",
    ratings: "a 4.5 (1) ",
  })) {
    const times = [];
    for (const bytes of [1e6, 1e7])
      times.push(await withApp(host.url, (page) => bringIn(page, "".padEnd(bytes, piece), "file")));
    row(`One line of ${name}: 1 MB, 10 MB, ms`, times.map(Math.round).join(", "));
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, SEED=${seed}`);
const wanted = process.argv.slice(2);
for (const section of [loading, typing, memory, features, longLines]) {
  if (wanted.length === 0 || wanted.includes(section.name)) await section();
}
await browser.close();
host.close();
bare.close();
