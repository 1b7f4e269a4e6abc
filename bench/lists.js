// Many lists, a planned trip, and one long shortlist.
import { setTimeout as sleep } from "node:timers/promises";
import { drawScreen, inventPlaces, seeded } from "../scripts/cards.js";
import { formats, places, seed } from "./inputs.js";
import { bringIn, browser, medians, tap, visit, withApp } from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */

const HOUR_MS = 3_600_000;

/**
 * Makes a new list of thirty places, without timing it.
 * @param {Page} page
 */
async function addList(page) {
  await page.locator(".menu-button").dispatchEvent("click");
  await page.locator(".menu button", { hasText: "New list" }).dispatchEvent("click");
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const paste = () => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      return window.time(paste, () => document.querySelector("[data-testid=verdict]"));
    },
    formats.maps(places(30)),
  );
}

/**
 * @param {Page} page
 * @param {number} hours From now to the open list's meal.
 */
async function plan(page, hours) {
  await tap(page, "[data-testid=meal]");
  const meal = new Date(Date.now() + hours * HOUR_MS);
  await page.getByTestId("when").fill(new Date(meal - meal.getTimezoneOffset() * 60_000).toISOString().slice(0, 16));
  await page.keyboard.press("Escape");
}

/**
 * Plans nine stops, the first from screenshots, and opens the app five hours later with the network stalled.
 * @param {import("../scripts/host.js").Host} host
 */
export async function timeNextStop(host) {
  const [drawing, screens] = [await browser.newPage(), []];
  const invented = inventPlaces(30, seeded(seed)).map((place) => ({ ...place, status: "Open 24 hours" }));
  while (invented.length > 0) screens.push((await drawScreen(drawing, { places: invented.splice(0, 6) })).bytes);
  await drawing.close();
  /** @param {Page} first */
  const measure = async (first) => {
    await bringIn(first, screens);
    await plan(first, 6);
    for (let stop = 2; stop <= 9; stop++) await addList(first).then(() => plan(first, 6 * stop));
    await first.close();
    await first.context().addInitScript((later) => {
      const now = Date.now;
      Date.now = () => now() + later;
    }, 5 * HOUR_MS);
    host.stalled = /./;
    return medians(5, async () => {
      const page = await visit(first.context(), host.url, { oneBar: true });
      await page.getByTestId("verdict").getByTestId("photo").first().waitFor();
      await sleep(2000);
      const figures = await page.evaluate(async () => ({
        answer: await window.ready,
        photos: window.answerPhotos,
        all: window.lastPhoto,
      }));
      await page.close();
      return figures;
    }).finally(() => (host.stalled = null));
  };
  return withApp(host.url, measure, 1);
}

/**
 * The Lists screen in a new tab, with 100 lists of thirty places.
 * @param {string} url
 */
export function timeLists(url) {
  /** @param {Page} first */
  const measure = async (first) => {
    for (let list = 0; list < 100; list++) await addList(first);
    await first.close();
    return medians(3, async () => {
      const page = await visit(first.context(), url);
      const figures = {
        "100 lists: later visit, new tab": await page.evaluate(() => window.ready),
        "100 lists: switch to Lists": await tap(page, "[data-testid=tab-lists]"),
        "100 lists: show more": await tap(page, "Show more lists"),
        "100 lists: delete one": await tap(page, ".saved [aria-label^=Delete]").finally(() => tap(page, "Undo")),
      };
      await page.close();
      return figures;
    });
  };
  return withApp(url, measure, 1);
}

/**
 * Drags a shortlist of 500 cards from its top to its end.
 * @param {string} url
 * @returns {Promise<number[]>} The time from each frame to the next.
 */
export const timeScrolling = (url) =>
  withApp(url, async (page) => {
    await bringIn(page, formats.maps(places(501)));
    while ((await page.locator("#places .more").count()) > 0) await tap(page, "#places .more");
    await sleep(1000);
    const starts = await page.evaluateHandle(() => {
      const starts = [];
      const note = (time) => (starts.push(time), requestAnimationFrame(note));
      requestAnimationFrame(note);
      return starts;
    });
    const session = await page.context().newCDPSession(page);
    const yDistance = -(await page.evaluate(() => document.documentElement.scrollHeight));
    // In pixels a second: a hard flick.
    await session.send("Input.synthesizeScrollGesture", { x: 180, y: 400, yDistance, speed: 4000 });
    if ((await page.evaluate(() => scrollY)) < -0.9 * yDistance) throw new Error("The shortlist did not scroll.");
    return starts.evaluate((starts) => starts.slice(1).map((start, index) => start - starts[index]));
  });
