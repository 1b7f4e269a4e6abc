// Draws the PNG icons from icon.svg. They fill their square, because phones cut their own shape from it.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const browser = await chromium.launch(launchOptions);
const svg = readFileSync("static/public/icon.svg", "utf8").replace(' rx="8"', "");
for (const size of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: `static/public/icon-${size}.png` });
}
await browser.close();
