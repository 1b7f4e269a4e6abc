// Times dragging on the Models screen, with the processor slowed. After `make dist`: node bench/models.js
import { setTimeout as sleep } from "node:timers/promises";
import { startHost } from "../scripts/host.js";
import { formats, places, seed } from "./inputs.js";
import { browser, percentile, withApp } from "./phone.js";

/** @typedef {import("./phone.js").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

const MOVES = 40;

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<number | string>} The longest task meanwhile.
 */
async function longestBlock(page, action) {
  await sleep(500);
  await page.evaluate(() => (window.longestBlock = 0));
  await action();
  await sleep(500);
  return (await page.evaluate(() => window.longestBlock)) || "under 50";
}

/**
 * Presses on `handle` and sweeps it back and forth across `area`.
 * @param {Page} page
 * @param {Locator} handle
 * @param {Locator} area
 * @param {string} event Each of these is timed, to the end of the frame that shows its result.
 */
async function drag(page, handle, area, event) {
  await area.evaluate((area) => area.scrollIntoView({ block: "center" }));
  await handle.hover();
  const { x, y, width, height } = await area.boundingBox();
  const frames = await page.evaluateHandle((event) => {
    const frames = [];
    addEventListener(event, () => frames.push(window.time(() => {})), true);
    return frames;
  }, event);
  const block = await longestBlock(page, async () => {
    await page.mouse.down();
    for (let move = 0; move < MOVES; move++) {
      const share = 0.5 + 0.4 * Math.sin(move / 3);
      await page.mouse.move(x + share * width, y + (1 - share) * height);
      await sleep(60);
    }
    await page.mouse.up();
  });
  const times = await frames.evaluate((frames) => Promise.all(frames));
  return [percentile(times), percentile(times, 0.9), block];
}

/** @param {(string | number)[]} cells */
const row = (...cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? Math.round(cell) : cell)).join(" | ")} |`);

const host = await startHost("dist");
row(`Milliseconds, SEED=${seed}`, "Median frame", "90th percentile", "Longest block");
for (const [count, width] of [
  [30, 360],
  [30, 1280],
  [5000, 360],
]) {
  await withApp(host.url, async (page) => {
    const name = `${count} places at ${width} px`;
    /** @param {Locator} button */
    const press = (button) => longestBlock(page, () => button.evaluate((button) => setTimeout(() => button.click())));
    await page.setViewportSize({ width, height: 800 });
    const file = { name: "places.csv", mimeType: "text/csv", buffer: Buffer.from(formats.csv(places(count))) };
    await page.getByTestId("import").setInputFiles(file);
    await page.getByTestId("verdict").waitFor();
    const open = () => page.getByTestId("tab-models").dispatchEvent("click");
    const opening = await longestBlock(page, () => Promise.all([open(), page.getByTestId("pick-map").waitFor()]));
    row(`${name}: opening Models`, "", "", opening);
    row(`${name}: the dot`, ...(await drag(page, page.getByTestId("trial"), page.locator(".surface"), "pointermove")));
    for (const model of ["BOTE", "EBS", "Bayes"]) {
      if (width === 360) await page.getByLabel("Right card").selectOption(model);
      const card = page.locator(`[data-model=${model.toLowerCase()}]`);
      const [details, slider] = [card.getByRole("button", { name: "Details" }), card.getByRole("slider").first()];
      await press(details);
      row(`${name}: ${model}'s slider`, ...(await drag(page, slider, slider, "input")));
      await press(details);
    }
  });
}
await browser.close();
host.close();
