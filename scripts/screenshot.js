// Takes the README's picture: an invented screenshot of a maps app, and what the release build makes of it.
import { chromium } from "@playwright/test";
import { drawScreen } from "./cards.js";
import { launchOptions, phone } from "./chromium.js";
import { startHost } from "./host.js";

const places = [
  {
    name: "Rosa's Taqueria",
    stars: 4.6,
    reviews: 812,
    distance: "1.2 mi",
    kind: "Mexican",
    price: "$10–20",
    status: "Open",
  },
  { name: "Green Fork", stars: 4.9, reviews: 18, distance: "3.4 mi", kind: "Vegan", price: "$10–20", status: "Open" },
  {
    name: "Tandoor House",
    stars: 4.4,
    reviews: 1204,
    distance: "2.1 mi",
    kind: "Indian",
    price: "$20–30",
    status: "Open",
  },
  {
    name: "Big Sky Smoke",
    stars: 4.3,
    reviews: 310,
    distance: "0.8 mi",
    kind: "Barbecue",
    price: "$20–30",
    status: "Closed",
  },
];

const host = await startHost("dist");
const browser = await chromium.launch(launchOptions);
const { bytes, mimeType } = await drawScreen(await browser.newPage(), {
  places,
  height: 1992,
  photos: false,
  textSize: 42,
});
const page = await browser.newPage(phone);
await page.goto(host.url);
await page.getByTestId("import").setInputFiles({ name: "results.png", mimeType, buffer: bytes });
await page.getByLabel("List’s title").fill("Lunch, Gallup");
await page.getByLabel("List’s title").blur();
const answer = await page.screenshot();
await page.getByTestId("tab-models").click();
await page.locator(".cards").evaluate((cards) => cards.ownerDocument.defaultView.scrollTo(0, cards.offsetTop - 310));
const [before, after, models] = [bytes, answer, await page.screenshot()].map(
  (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
);

const sheet = await browser.newPage({ viewport: { width: 1190, height: 666 }, deviceScaleFactor: 1.5 });
await sheet.setContent(`<style>body { display: flex; gap: 20px; align-items: center; margin: 0; color: #888; font-size: 44px }
  img { width: 360px; border: 1px solid #999; border-radius: 20px }</style>${before}→${after}${models}`);
await sheet.screenshot({ path: "docs/screenshot.png", omitBackground: true });
await browser.close();
host.close();
