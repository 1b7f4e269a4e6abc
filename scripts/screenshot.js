// Takes the README's picture: three screens of the release build on a phone.
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "./chromium.js";
import { startHost } from "./host.js";

const host = await startHost("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage(phone);
await page.goto(host.url);
await page.getByRole("button", { name: "Lunch example" }).click();

const screens = [];
for (const top of ["body", ".why", ".overview"]) {
  await page.locator(top).evaluate((element) => element.ownerDocument.defaultView.scrollTo(0, element.offsetTop - 12));
  screens.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
}

const sheet = await browser.newPage({ viewport: { width: 1134, height: 742 }, deviceScaleFactor: 1.5 });
await sheet.setContent(`<style>body { display: flex; gap: 24px; margin: 0 }
  img { width: 360px; border: 1px solid #999; border-radius: 20px }</style>${screens.join("")}`);
await sheet.screenshot({ path: "docs/screenshot.png", omitBackground: true });
await browser.close();
host.close();
