// Prints the tables of docs/performance.md. Name sections to run only those: node bench/main.js typing lists
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { startHost } from "../scripts/host.js";
import { timeFeatures } from "./features.js";
import { formats, places, seed } from "./inputs.js";
import { timeLists, timeNextStop, timeScrolling } from "./lists.js";
import { timePictures } from "./pictures.js";
import {
  bringIn,
  browser,
  keystrokes,
  medians,
  mediansOf,
  newPhone,
  percentile,
  tap,
  visit,
  withApp,
} from "./phone.js";
import { profile } from "./profile.js";
import { timeRecordings } from "./recordings.js";

const [host, bare] = await Promise.all(["dist", "bench/bare/dist"].map((root) => startHost(root)));
/** @param {(string | number)[]} cells */
const row = (...cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? Math.round(cell) : cell)).join(" | ")} |`);

/** @type {(name: string, ours: number, theirs: number) => void} */
const compare = (name, ours, theirs) => row(name, ours, theirs, (ours / theirs).toFixed(2));

/** @param {string} url */
async function firstVisit(url) {
  const context = await newPhone();
  const page = await visit(context, url, { oneBar: true });
  const figures = await page.evaluate(async () => {
    const ready = await window.ready;
    const [navigation] = performance.getEntriesByType("navigation");
    const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? ready;
    /** @param {number} time */
    const kilobytesBy = (time) =>
      [navigation, ...performance.getEntriesByType("resource")]
        .filter((entry) => entry.responseEnd < time)
        .reduce((sum, entry) => sum + entry.encodedBodySize / 1000, 0);
    const usable = Math.max(painted, navigation.domInteractive);
    return { usable, ready, kilobytes: kilobytesBy(ready) };
  });
  await context.close();
  return figures;
}

function sharedLink() {
  return withApp(host.url, async (page) => {
    await bringIn(page, formats.csv(places(4)));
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
    await bringIn(page, formats.csv(places(count)));
    await tap(page, "[data-testid=edit]");
    return measure((keys) => keystrokes(page, page.getByTestId("reviews").nth(2), keys));
  });
}

/** @param {() => Promise<import("./phone.js").Page>} open */
const openAndReload = (open) =>
  medians(5, async () => {
    const page = await open();
    const opened = await page.evaluate(() => window.ready);
    await sleep(1000);
    await page.reload();
    return { opened, reloaded: await page.evaluate(() => window.ready).finally(() => page.close()) };
  });

async function loading() {
  const link = await sharedLink();
  const [ours, baseline] = [await medians(3, () => firstVisit(link)), await medians(3, () => firstVisit(bare.url))];
  row("Milliseconds", "Forkcast", "Bare Yew", "Ratio");
  row("First visit: painted and taking input", ours.usable);
  compare("First visit: a shared link's answer", ours.ready, baseline.ready);
  compare("Fetched by then, KB", ours.kilobytes, baseline.kilobytes);
  const later = await onLaterVisits(openAndReload);
  // The baseline has no offline copy, so it gets a network with no delay.
  const context = await newPhone();
  const bareLater = await openAndReload(() => visit(context, bare.url)).finally(() => context.close());
  compare("Later visit, new tab", later.opened, bareLater.opened);
  compare("Later visit, reload", later.reloaded, bareLater.reloaded);
}

async function typing() {
  /** @param {number} count */
  const median = async (count) => percentile(await whileTyping(count, (type) => type(30)));
  const { baseline, ten, many } = await medians(3, async () => ({
    baseline: await median(0),
    ten: await median(10),
    many: await median(500),
  }));
  compare("One keystroke, 10 places", ten, baseline);
  compare("One keystroke, 500 places", many, baseline);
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
      medians(3, async () => (await profile("ready", () => open().then(readyOnce))).at(-1)),
    ),
  );
  row("Main thread while traced, ms", "Keystroke, bare Yew", "Keystroke, 10 places", "Later visit, new tab");
  for (const kind of Object.keys(columns[0])) row(kind, ...columns.map((column) => column[kind].toFixed(1)));
}

async function memory() {
  await withApp(host.url, async (page) => {
    const megabytes = async () => ((await page.evaluate(() => window.memory.buffer.byteLength)) / 1e6).toFixed(1);
    await bringIn(page, formats.csv(places(5000)));
    const sizes = [await megabytes()];
    await tap(page, "[data-testid=edit]");
    for (const edits of [50, 150]) {
      await keystrokes(page, page.getByTestId("reviews").first(), edits);
      sizes.push(await megabytes());
    }
    row("Memory with 5,000 places: after import, 50 edits, 200 edits, MB", sizes.join(", "));
  });
}

async function features() {
  const counts = [8, 50, 5000];
  const columns = [];
  // Fifty is the size that has a target. The others run once, to keep the benchmark short.
  for (const count of counts) columns.push(await medians(count === 50 ? 3 : 1, () => timeFeatures(host.url, count)));
  row("Milliseconds, by number of places", ...counts);
  for (const name of Object.keys(columns[0])) row(name, ...columns.map((column) => column[name]));
}

async function nextStop() {
  const { answer, photos, all } = await timeNextStop(host);
  row(
    "Later visit, offline, to the next of nine stops: its answer, with its photos, all 30 cards' photos",
    answer,
    photos,
    all,
  );
}

async function lists() {
  for (const [name, time] of Object.entries(await timeLists(host.url))) row(name, time);
}

async function scrolling() {
  const frames = await timeScrolling(host.url);
  row("Scrolling 500 cards, ms", "Median frame", "99th percentile", "Longest", "Frames over 50 ms");
  const slow = frames.filter((frame) => frame > 50).length;
  row(`${frames.length} frames`, percentile(frames), percentile(frames, 0.99), Math.max(...frames), slow);
}

async function longInputs() {
  row("10 MB, ms", "Whole", "Longest block of the page");
  /** @param {string} piece */
  const repeated = (piece) => "".padEnd(1e7, piece);
  const inputs = {
    "Paste of words, refused": repeated("lorem ipsum "),
    "File of numbers, refused": [Buffer.from(repeated("1 a 22 4.5x "))],
    "File of a million ratings, refused": [Buffer.from(repeated("a 4.5 (1)\n"))],
    "JSON file of 50 places": [Buffer.from(formats.json(places(50)).padEnd(1e7 - 1000))],
    "JSON file of 5,000 places": [Buffer.from(formats.json(places(5000)).padEnd(1e7 - 1e5))],
  };
  for (const [name, input] of Object.entries(inputs)) {
    const { time, longestBlock } = await withApp(host.url, (page) => bringIn(page, input));
    row(name, time, longestBlock || "under 50");
  }
}

async function pictures() {
  const { ours, tesseract, first, ten, longestBlock } = await timePictures(host.url);
  row("Milliseconds, at full speed", "Forkcast", "tesseract.js", "Ratio");
  compare("Each further phone screen", ours, tesseract);
  row("The first, with the worker's start", first);
  row("Ten at once, page slowed: whole, longest block", ten, longestBlock || "under 50");
}

const recordings = () => timeRecordings(host.url, row);

console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, SEED=${seed}`);
const wanted = process.argv.slice(2);
const sections = {
  loading,
  nextStop,
  typing,
  profiles,
  memory,
  features,
  lists,
  scrolling,
  longInputs,
  pictures,
  recordings,
};
for (const name of wanted.length > 0 ? wanted : Object.keys(sections)) {
  if (!Object.hasOwn(sections, name)) throw new Error(`The sections are ${Object.keys(sections).join(", ")}.`);
  await sections[name]();
}
await browser.close();
host.close();
bare.close();
