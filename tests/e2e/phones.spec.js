// What real phones are documented to do, as far as Chromium can be made to do it.
import { readFileSync } from "node:fs";
import { LUNCH, expect, test } from "./app.js";

const PICTURE = readFileSync("tests/fixtures/pictures/light.png");

test("a file that the browser will not hand over is named, and spoils no other", async ({ app, page }) => {
  await page.evaluate(() => {
    const read = Blob.prototype.arrayBuffer;
    Blob.prototype.arrayBuffer = function () {
      if (this.name === "gone.png") return Promise.reject(new DOMException("changed", "NotReadableError"));
      return read.call(this);
    };
    const slice = Blob.prototype.slice;
    Blob.prototype.slice = function (...range) {
      return Object.assign(slice.apply(this, range), { name: this.name });
    };
  });
  await app.chooseFiles([
    { name: "gone.png", mimeType: "image/png", buffer: PICTURE },
    { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from(LUNCH) },
  ]);
  await expect(app.notice).toContainText("gone.png: The browser could not get at that file.");
  await app.ranks("Lettuce", "Greener", "Care");
});

test("with no WebAssembly, the page names Lockdown Mode", async ({ page, host }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(host.url);
  await expect(page.getByText("Lockdown Mode")).toBeInViewport();
  await expect(page.getByText("Nothing is lost")).toBeHidden();
});

test("the Paste button reads a picture or text, and says when there is neither", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await app.press("Paste");
  await expect(app.notice).toContainText("Nothing could be pasted");
  await page.evaluate((text) => navigator.clipboard.writeText(text), LUNCH);
  await app.press("Paste");
  await app.ranks("Lettuce", "Greener", "Care");
  await page.evaluate((base64) => {
    const picture = new Blob([Uint8Array.fromBase64(base64)], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, PICTURE.toString("base64"));
  await app.tap("add");
  await app.press("Paste");
  await app.hasNames("Lettuce", "Greener", "Care", "Café Lumora");
});
