// Writes invented screenshots in other scripts with their labels, for `make multiscript-accuracy`. Each name is drawn
// in Android's font, which the second network is trained on, and in one that it is not.
// Usage: node scripts/draw-abroad.js FOLDER FONTSOURCE_FOLDER [SEED]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LANGUAGES } from "./abroad.js";
import { drawScreen, inventPlaces, pick, seeded } from "./cards.js";
import { launchOptions } from "./chromium.js";
import { fontSource } from "./screens.js";

const NAMES_PER_PICTURE = 5;
/** Debian's fonts-wqy-zenhei. */
const ZEN_HEI = 'local("WenQuanYi Zen Hei")';

const [folder, fontsource, seed = 1] = process.argv.slice(2);
if (!fontsource) throw new Error("Usage: node scripts/draw-abroad.js FOLDER FONTSOURCE_FOLDER [SEED]");

/** @type {(family: string, ...subsets: string[]) => string[]} */
const files = (family, ...subsets) =>
  subsets.map((subset) => fontSource(join(fontsource, family, "files", `${family}-${subset}-400-normal.woff2`)));
const FONTS = {
  ja: { trained: files("noto-sans-jp", "japanese"), untrained: files("zen-kaku-gothic-new", "japanese") },
  zh: { trained: files("noto-sans-sc", "chinese-simplified"), untrained: [ZEN_HEI] },
  "zh-Hant": { trained: files("noto-sans-tc", "chinese-traditional"), untrained: [ZEN_HEI] },
  ko: { trained: files("noto-sans-kr", "korean"), untrained: files("gothic-a1", "korean") },
  ru: { trained: files("roboto", "cyrillic"), untrained: files("fira-sans", "cyrillic") },
  el: { trained: files("roboto", "greek"), untrained: files("fira-sans", "greek") },
};

const random = seeded(Number(seed));
/** @type {(low: number, high: number) => number} */
const between = (low, high) => Math.round(low + (high - low) * random());

/** @type {(names: string[], language: (typeof LANGUAGES)["ja"]) => import("./cards.js").Place[]} */
function placesNamed(names, { kinds, open, closed }) {
  return inventPlaces(names.length, random).map((place, index) => {
    const isOpen = random() < 0.7;
    const details = { kind: pick(random, kinds), status: isOpen ? "Open" : "Closed", hours: isOpen ? open : closed };
    return { ...place, ...details, name: names[index], sponsored: false, photo: undefined };
  });
}

mkdirSync(folder, { recursive: true });
const browser = await chromium.launch(launchOptions);
const labels = [];
for (const [code, language] of Object.entries(LANGUAGES)) {
  for (const [training, fallbackFonts] of Object.entries(FONTS[code])) {
    const page = await browser.newPage();
    for (let first = 0; first < language.names.length; first += NAMES_PER_PICTURE) {
      // A desktop, a picture that a messenger has shrunk, or a phone.
      const textSize = pick(random, [between(14, 18), between(18, 30), between(30, 44)]);
      const look = { textSize, width: 28 * textSize, dark: random() < 0.4, jpeg: pick(random, [0, between(60, 95)]) };
      const named = placesNamed(language.names.slice(first, first + NAMES_PER_PICTURE), language);
      const { bytes, places } = await drawScreen(page, { ...look, photos: false, fallbackFonts, places: named });
      const file = `${code}-${training}-${first}.${look.jpeg ? "jpg" : "png"}`;
      writeFileSync(join(folder, file), bytes);
      labels.push(`${JSON.stringify({ file, app: `${training} ${code}`, look, places })}\n`);
    }
    await page.close();
  }
}
writeFileSync(join(folder, "labels.jsonl"), labels.join(""));
await browser.close();
