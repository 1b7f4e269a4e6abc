// A cheap phone on one bar of signal.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "../scripts/chromium.js";
import { probe } from "./probe.js";

/** @typedef {import("@playwright/test").Page} Page */

const ONE_BAR = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };

export const browser = await chromium.launch(launchOptions);
export const newPhone = () => browser.newContext(phone);

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 * @param {{ oneBar?: boolean }} [options]
 */
export async function visit(context, url, { oneBar = false } = {}) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(probe);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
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
 */
export async function withApp(url, measure) {
  const context = await newPhone();
  const page = await visit(context, url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return measure(page).finally(() => context.close());
}

/**
 * Times text from a file or a paste to its notice.
 * @param {Page} page
 * @param {string} text
 * @param {"file" | "paste"} how
 * @returns {Promise<number>}
 */
export function bringIn(page, text, how) {
  return page.evaluate(
    ([text, how]) => {
      const data = new DataTransfer();
      const input = document.querySelector("[data-testid=import]");
      const notice = document.querySelector("[data-testid=notice]");
      const before = notice.textContent;
      if (how === "paste") data.setData("text/plain", text);
      else data.items.add(new File([text], "places"));
      input.files = data.files;
      const event =
        how === "paste"
          ? new ClipboardEvent("paste", { clipboardData: data, bubbles: true })
          : new Event("change", { bubbles: true });
      return window.time(
        () => (how === "paste" ? document.body : input).dispatchEvent(event),
        () => notice.textContent !== before,
      );
    },
    [text, how],
  );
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
