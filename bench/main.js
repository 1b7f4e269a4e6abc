// Prints the tables of docs/performance.md. Name sections to run only those: node bench/main.js typing
import { cpus } from "node:os";
import { startHost } from "../scripts/host.js";
import { formats, places, seed } from "./inputs.js";
import { bringIn, browser, keystrokes, medians, mediansOf, newPhone, percentile, visit, withApp } from "./phone.js";
import { profile } from "./profile.js";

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

function sharedLink() {
  return withApp(host.url, async (page) => {
    await bringIn(page, formats.csv(places(4)), "file");
    await page.getByTestId("share").click();
    return page.getByTestId("share-link").inputValue();
  });
}

/**
 * Runs `measure` with the app installed, no tab open and the network stalled.
 * @template T
 * @param {(open: () => Promise<import("./phone.js").Page>) => Promise<T>} measure Is given a way to open a shared link.
 */
async function onLaterVisits(measure) {
  const link = await sharedLink();
  return withApp(host.url, async (first) => {
    // Even idle, a slowed tab keeps a core busy.
    await first.close();
    host.stalled = /./;
    return measure(() => visit(first.context(), link, { oneBar: true })).finally(() => (host.stalled = null));
  });
}

/**
 * @template T
 * @param {number} count How many places to bring in, or 0 for the bare Yew page.
 * @param {(type: (keys: number) => Promise<number[]>) => Promise<T>} measure
 */
async function whileTyping(count, measure) {
  if (count === 0) {
    const page = await visit(await newPhone(), bare.url);
    return measure((keys) => keystrokes(page, page.locator("#bare"), keys)).finally(() => page.context().close());
  }
  return withApp(host.url, async (page) => {
    await bringIn(page, formats.csv(places(count)), "file");
    await page.locator(".cards").waitFor();
    return measure((keys) => keystrokes(page, page.getByTestId("reviews").nth(2), keys));
  });
}

async function loading() {
  const link = await sharedLink();
  const [ours, baseline] = [await medians(5, () => firstVisit(link)), await medians(5, () => firstVisit(bare.url))];
  row("First visit: painted and taking input, ms", ours.usable);
  row("First visit: verdict of a shared link, ms", ours.ready);
  row("Bare Yew: usable, ms", baseline.ready);
  row("Verdict as a multiple of bare Yew", (ours.ready / baseline.ready).toFixed(2));
  row("Fetched before the verdict, KB", ours.readyKilobytes);
  row("First visit: the models and all other features, ms", ours.whole);
  row("Fetched by then, KB", ours.wholeKilobytes);
  row("Bare Yew: fetched, KB", baseline.readyKilobytes);
  const { opened, reloaded } = await onLaterVisits((open) =>
    medians(9, async () => {
      const page = await open();
      const opened = await page.evaluate(() => window.whole.then(() => window.ready));
      await page.reload();
      return { opened, reloaded: await page.evaluate(() => window.ready).finally(() => page.close()) };
    }),
  );
  row("Later visit, network stalled: verdict of a shared link in a new tab, ms", opened);
  row("The same on reload, ms", reloaded);
}

async function typing() {
  for (const count of [0, 10, 500]) {
    const times = await whileTyping(count, (type) => type(100));
    const spread = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1)).join(", ");
    row(`One keystroke, ${count ? `${count} places` : "bare Yew"}: median, 95th percentile, ms`, spread);
  }
}

async function profiles() {
  const columns = [];
  for (const count of [0, 10]) {
    columns.push(mediansOf(await whileTyping(count, (type) => profile("action", () => type(60)))));
  }
  /** @param {import("./phone.js").Page} page */
  const readyOnce = (page) => page.evaluate(() => window.ready).finally(() => page.close());
  columns.push(
    await onLaterVisits((open) =>
      medians(7, async () => (await profile("ready", () => open().then(readyOnce))).at(-1)),
    ),
  );
  row("Main thread while traced, ms", "Keystroke, bare Yew", "Keystroke, 10 places", "Later visit, new tab");
  for (const kind of Object.keys(columns[0])) row(kind, ...columns.map((column) => column[kind].toFixed(1)));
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
for (const section of [loading, typing, profiles, memory, features, longLines]) {
  if (wanted.length === 0 || wanted.includes(section.name)) await section();
}
await browser.close();
host.close();
bare.close();
