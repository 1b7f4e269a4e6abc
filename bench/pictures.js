// Screenshots, read by the app and by tesseract.js in the same browser. PICTURES names a folder to use for them.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { drawScreen, inventPlaces, seeded } from "../scripts/cards.js";
import { startHost } from "../scripts/host.js";
import { seed } from "./inputs.js";
import { bringIn, browser, percentile, withApp } from "./phone.js";

const COUNT = 10;
const DESCRIPTION = "Roomy, family-run dining room serving stews & grilled fish, plus a few local wines.";

/** @returns {Promise<Buffer[]>} */
async function phoneScreens() {
  const folder = process.env.PICTURES;
  if (folder) {
    return readdirSync(folder)
      .filter((name) => /\.(png|jpg)$/.test(name))
      .slice(0, COUNT)
      .map((name) => readFileSync(join(folder, name)));
  }
  const [page, random, screens] = [await browser.newPage(), seeded(seed), []];
  for (let index = 0; index < COUNT; index++) {
    const look = { height: 2340, dark: index % 2 === 1, jpeg: index % 3 ? 0 : 90 };
    const places = inventPlaces(4, random).map((place) => ({ ...place, description: DESCRIPTION }));
    screens.push((await drawScreen(page, { places, ...look })).bytes);
  }
  await page.close();
  return screens;
}

/** @param {Buffer[]} screens */
export async function timeTesseract(screens) {
  const [host, page] = [await startHost("node_modules"), await browser.newPage()];
  await page.goto(`${host.url}tesseract.js/package.json`);
  await page.addScriptTag({ url: `${host.url}tesseract.js/dist/tesseract.min.js` });
  const times = await page.evaluate(
    async ([root, screens]) => {
      const worker = await window.Tesseract.createWorker("eng", 1, {
        workerPath: `${root}tesseract.js/dist/worker.min.js`,
        corePath: `${root}tesseract.js-core`,
        langPath: `${root}@tesseract.js-data/eng/4.0.0_best_int`,
      });
      const times = [];
      for (const screen of screens) {
        const [picture, start] = [new Blob([Uint8Array.fromBase64(screen)]), performance.now()];
        await worker.recognize(picture);
        times.push(performance.now() - start);
      }
      return times;
    },
    [host.url, screens.map((screen) => screen.toString("base64"))],
  );
  await page.close();
  host.close();
  return times;
}

/** @param {string} url */
export async function timePictures(url) {
  const screens = await phoneScreens();
  const times = [];
  await withApp(
    url,
    async (page) => {
      for (const screen of screens) times.push((await bringIn(page, [screen])).time);
    },
    1,
  );
  const { time: ten, longestBlock } = await withApp(url, (page) => bringIn(page, screens));
  const tesseract = percentile((await timeTesseract(screens)).slice(1));
  return { first: times[0], ours: percentile(times.slice(1)), tesseract, ten, longestBlock };
}
