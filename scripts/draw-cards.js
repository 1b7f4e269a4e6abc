// Writes a folder of invented screenshots with their labels, for `make picture-accuracy`.
// Usage: node scripts/draw-cards.js FOLDER [CARDS] [SEED]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { drawScreen, inventPlaces, pick, seeded } from "./cards.js";
import { launchOptions } from "./chromium.js";
import { FONTS } from "./screens.js";

/** From a desktop's small text to a phone's large text, scrolled so that both edges cut through something. */
function inventLook(random) {
  const between = (low, high) => Math.round(low + (high - low) * random());
  const textSize = pick(random, [between(13, 18), between(18, 30), between(30, 52)]);
  return {
    layout: pick(random, [
      "google",
      "google",
      "google",
      "google",
      "one-star",
      "one-star",
      "chip",
      "yelp",
      "tripadvisor",
    ]),
    dark: random() < 0.4,
    photos: pick(random, ["above", "above", "below", "beside", false, false]),
    starColour: pick(random, [undefined, undefined, undefined, undefined, "#888", "#4285f4"]),
    divider: random() < 0.5,
    font: pick(random, FONTS),
    nameWeight: pick(random, [400, 500]),
    locale: pick(random, ["en", "en", "en", "de"]),
    textSize,
    width: textSize * between(24, 32),
    height: textSize * (random() < 0.03 ? 160 : between(45, 65)),
    scroll: between(0, pick(random, [4, 12]) * textSize),
    jpeg: random() < 0.65 ? between(40, 95) : 0,
  };
}

const [folder, wanted = 2000, seed = 1] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder to write: node scripts/draw-cards.js FOLDER [CARDS] [SEED]");
mkdirSync(folder, { recursive: true });
const random = seeded(Number(seed));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const labels = [];
for (let cards = 0; cards < Number(wanted);) {
  const look = inventLook(random);
  const { bytes, places, cut } = await drawScreen(page, { ...look, places: inventPlaces(20, random) });
  const file = `${labels.length + 1}.${look.jpeg ? "jpg" : "png"}`;
  writeFileSync(join(folder, file), bytes);
  const app = look.layout === "one-star" ? "google" : look.layout;
  labels.push(`${JSON.stringify({ file, app, look, places, may_also: cut })}\n`);
  cards += places.length;
}
writeFileSync(join(folder, "labels.jsonl"), labels.join(""));
await browser.close();
