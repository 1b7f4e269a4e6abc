// Shows the app in a phone's font, whatever this machine's default is.
import { readFileSync } from "node:fs";

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} family Roboto, or a font that the system has.
 */
export async function useFont(page, family) {
  for (const weight of family === "Roboto" ? [400, 500, 600, 700] : []) {
    const file = import.meta.resolve(`@fontsource/roboto/files/roboto-latin-${weight}-normal.woff2`);
    // The page's security policy allows no font to be fetched, so it is handed over as bytes.
    await page.evaluate(
      async ([base64, weight]) => {
        const font = new globalThis.FontFace("Roboto", Uint8Array.fromBase64(base64), { weight });
        globalThis.document.fonts.add(await font.load());
      },
      [readFileSync(new URL(file), "base64"), String(weight)],
    );
  }
  await page.locator("body").evaluate((body, family) => (body.style.fontFamily = `"${family}", sans-serif`), family);
}
