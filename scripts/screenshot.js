// Takes the README's picture: an invented recording of a scroll through a maps app, and what the release build makes of it.
import { mkdtempSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { drawScreen, seeded } from "./cards.js";
import { launchOptions, phone } from "./chromium.js";
import { KINDS, dish } from "./dishes.js";
import { useFont } from "./fonts.js";
import { startHost } from "./host.js";
import { STYLES, record } from "./record.js";

/** Each takes the next of `KINDS`. */
const RATINGS = [
  ["Forno Nove", 4.2, 388],
  ["Tin Heron Noodles", 4.4, 526],
  ["Green Fork", 4.9, 38],
  ["Tandoor House", 4.5, 1204],
  ["Casa Lumbre", 4.1, 240],
  ["Big Sky Smoke", 4.3, 310],
  ["Slice of Mesa", 4.0, 96],
  ["Kettle & Crane", 4.6, 455],
  ["Sprout Yard", 4.3, 61],
  ["Saffron Mile", 4.2, 173],
  ["Rosa's Taqueria", 4.7, 812],
  ["Ember Pit", 4.4, 902],
  ["Red Rock Pies", 4.5, 640],
  ["Ramen Depot", 3.9, 129],
  ["Juniper Bowl", 4.4, 88],
  ["Chai Junction", 4.1, 57],
  ["Mesa Azul", 4.9, 731],
  ["Dusty Rib", 4.0, 415],
];
/** One for each of `KINDS`. */
const DESCRIPTIONS = [
  "Wood-fired pizza by the slice",
  "Slow broth and hand-cut noodles",
  "Grain bowls from the garden",
  "Curries and bread from the tandoor",
  "Street tacos on a shady patio",
  "Brisket and ribs until they run out",
];
/** Miles down the road, for the places that are not in the first town. */
const FAR = {
  "Green Fork": 31,
  "Kettle & Crane": 34,
  "Rosa's Taqueria": 27,
  "Tandoor House": 29,
  "Red Rock Pies": 36,
  "Mesa Azul": 74,
};
const LUNCHTIME = new Date("2027-03-01T11:50");
const SCREEN = { width: 360, height: 740 };

const random = seeded(3);
const places = RATINGS.map(([name, stars, reviews], index) => ({
  name,
  stars,
  reviews,
  kind: KINDS[index % KINDS.length],
  price: ["$20–30", "$10–20", "$10–20"][index % 3],
  distance: `${FAR[name] ?? (0.4 + 3 * random()).toFixed(1)} mi`,
  description: DESCRIPTIONS[index % KINDS.length],
  status: "Open",
  photo: [index, 0, 0],
}));

const browser = await chromium.launch(launchOptions);
const maps = await browser.newPage();
await drawScreen(maps, { places: [] });
// A place's first photo has its `photo` colour in its style, and its other two follow that.
const photoStyles = places.flatMap(({ kind, photo }) =>
  ["", " + *", " + * + *"].map(
    (next) => `[style*="rgb(${photo})"]${next} { background: url("${dish(kind, random)}") center / cover !important }`,
  ),
);
await maps.addStyleTag({ content: `.photo { color: transparent !important } ${photoStyles.join("\n")}` });
const scroll = [];
for (const first of [0, 4, 9]) {
  const look = { places: places.slice(first, first + 4), height: 3 * SCREEN.height };
  scroll.push((await drawScreen(maps, look)).bytes);
}
const folder = mkdtempSync(join(tmpdir(), "forkcast-"));
await record(maps, join(folder, "scroll.mp4"), { ...STYLES.steady, rate: 30 }, { places });

const host = await startHost("dist");
const page = await browser.newPage({ ...phone, viewport: SCREEN, reducedMotion: "reduce" });
// The hours are certain only if the recording was made at the clock's time.
utimesSync(join(folder, "scroll.mp4"), LUNCHTIME, LUNCHTIME);
await page.clock.setFixedTime(LUNCHTIME);
await page.goto(host.url);
await useFont(page, "Roboto");
await page.getByTestId("import").setInputFiles(join(folder, "scroll.mp4"));
await page.getByText(`Added ${places.length} places.`).waitFor({ timeout: 180_000 });
await page.getByLabel("Dismiss").click();
await page.getByTestId("meal").click();
await page.getByLabel("Town").fill("Gallup");
await page.getByLabel("Close").click();
await page.locator(".sheet").waitFor({ state: "detached" });
const shortlist = await page.screenshot();
await page.getByTestId("tab-models").click();
await page.getByTestId("pick-map").waitFor();
const models = await page.screenshot();

/** @param {Buffer} png */
const image = (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`;
const sheet = await browser.newPage({ viewport: { width: 1304, height: SCREEN.height + 2 }, deviceScaleFactor: 1.25 });
await sheet.setContent(`<style>
  body { display: flex; gap: 20px; align-items: center; margin: 0; color: #888; font-size: 44px }
  img { width: ${SCREEN.width}px; border: 1px solid #999; border-radius: 20px }
  div { display: flex; align-items: center }
  div img { width: 310px }
  div :not(:last-child) { margin-right: -235px }
  div :first-child { width: 270px; margin-right: -195px }
  div :nth-child(2) { width: 290px; margin-right: -215px }
</style><div>${scroll.map(image).join("")}</div>→${image(shortlist)}${image(models)}`);
await sheet.screenshot({ path: "docs/screenshot.png", omitBackground: true });
await browser.close();
host.close();
rmSync(folder, { recursive: true });
