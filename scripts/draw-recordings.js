// Writes a folder of invented recordings with their labels, for `make picture-accuracy`.
// Usage: node scripts/draw-recordings.js FOLDER [SEED]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { inventPlaces, pick, seeded } from "./cards.js";
import { launchOptions } from "./chromium.js";
import { STYLES, record, withBranches } from "./record.js";
import { phoneList } from "./scenes.js";
import { FONTS } from "./screens.js";

const [folder, seed = 1] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder to write: node scripts/draw-recordings.js FOLDER [SEED]");
mkdirSync(folder, { recursive: true });
const random = seeded(Number(seed));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const labels = [];
for (const [name, style] of Object.entries(STYLES)) {
  const photos = pick(random, ["above", "above", "below", false]);
  const look = { dark: random() < 0.5, photos, divider: random() < 0.5, font: pick(random, FONTS) };
  const places = withBranches(inventPlaces(20 + Math.floor(11 * random()), random));
  const file = `${name}.mp4`;
  await record(page, join(folder, file), style, { ...look, places });
  // The other scenes always have a thumbnail beside the text.
  const hasPhotos = photos || style.scene !== phoneList;
  const shown = places.map((place) => ({ ...place, photo: hasPhotos ? place.photo : undefined }));
  labels.push(`${JSON.stringify({ file, app: "google", look, places: shown })}\n`);
}
writeFileSync(join(folder, "labels.jsonl"), labels.join(""));
await browser.close();
