// A cheap phone on one bar of signal.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "../scripts/chromium.js";
import { probe } from "./probe.js";

/** @typedef {import("@playwright/test").Page} Page */

export const SLOWDOWN = 4;
const ONE_BAR = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };

export const browser = await chromium.launch(launchOptions);
export const newPhone = () => browser.newContext(phone);

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 * @param {{ oneBar?: boolean, rate?: number }} [options]
 */
export async function visit(context, url, { oneBar = false, rate = SLOWDOWN } = {}) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(probe);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await session.send("Network.enable");
  if (oneBar) await session.send("Network.emulateNetworkConditions", ONE_BAR);
  // A visit comes long after the last, so its service worker has stopped, and the browser has had time to settle.
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await sleep(1000);
  await page.goto(url);
  return page;
}

/**
 * Runs `measure` on a new phone, once the app has started and installed itself.
 * @template T
 * @param {string} url
 * @param {(page: Page) => Promise<T>} measure
 * @param {number} [rate]
 */
export async function withApp(url, measure, rate = SLOWDOWN) {
  const context = await newPhone();
  const page = await visit(context, url, { rate });
  await page.locator("[data-offline=all]").waitFor({ state: "attached" });
  return measure(page).finally(() => context.close());
}

/**
 * Times files, or a paste, to their notice.
 * @param {Page} page
 * @param {string | Uint8Array[]} input
 * @returns {Promise<{ time: number, inWorkers: number, longestBlock: number }>}
 */
export async function bringIn(page, input) {
  const files = typeof input === "string" ? [] : input.map((bytes) => Buffer.from(bytes).toString("base64"));
  const data = await page.evaluateHandle(
    ([text, files]) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      for (const file of files) data.items.add(new File([Uint8Array.fromBase64(file)], "input"));
      return data;
    },
    [typeof input === "string" ? input : "", files],
  );
  await sleep(300);
  return page.evaluate(async (data) => {
    const [picker, notice] = ["import", "notice"].map((id) => document.querySelector(`[data-testid=${id}]`));
    picker.files = data.files;
    const event = data.files.length
      ? new Event("change", { bubbles: true })
      : new ClipboardEvent("paste", { clipboardData: data, bubbles: true });
    let isBegun = false;
    const isDone = () =>
      (isBegun ||= Boolean(document.querySelector("#messages .busy"))) &&
      !document.querySelector("#messages .busy") &&
      notice.textContent;
    [window.workerTime, window.longestBlock] = [0, 0];
    // In a task of the page's own, which counts among its long ones.
    const time = await new Promise((resolve) =>
      setTimeout(() =>
        resolve(window.time(() => (data.files.length ? picker : document.body).dispatchEvent(event), isDone)),
      ),
    );
    await new Promise((resolve) => setTimeout(resolve, 500));
    return { time, inWorkers: window.workerTime, longestBlock: window.longestBlock };
  }, data);
}

/**
 * Times a tap on a button, by a selector or by its words.
 * @param {Page} page
 * @param {string} button
 * @returns {Promise<number>}
 */
export async function tap(page, button) {
  await sleep(250);
  const found = /^[.#[]/.test(button) ? page.locator(button) : page.locator("button", { hasText: button });
  return found.first().evaluate((button) => window.time(() => button.click()));
}

/**
 * Times real keys that add and remove the last digit of a field.
 * @param {Page} page
 * @param {import("@playwright/test").Locator} field
 * @param {number} count
 */
export async function keystrokes(page, field, count) {
  await field.press("End");
  const times = [];
  for (let key = 0; key < count; key++) {
    const name = key % 2 ? "Backspace" : String(1 + (key % 9));
    await page.keyboard.down(name);
    // A fast typist's pace, during which nothing else is asked of the page.
    await sleep(120);
    times.push(await page.evaluate(() => window.keystroke));
    await page.keyboard.up(name);
  }
  return times;
}

/**
 * @param {number[]} values
 * @param {number} [share]
 */
export const percentile = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/**
 * The median of each figure.
 * @param {Record<string, number>[]} results
 */
export const mediansOf = (results) =>
  Object.fromEntries(Object.keys(results[0]).map((key) => [key, percentile(results.map((each) => each[key]))]));

/**
 * @param {number} runs
 * @param {() => Promise<Record<string, number>>} measure
 */
export async function medians(runs, measure) {
  const results = [];
  while (results.length < runs) results.push(await measure());
  return mediansOf(results);
}
