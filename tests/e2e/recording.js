// One invented recording, made once for all the tests that need it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inventPlaces } from "../../scripts/cards.js";
import { STYLES, record } from "../../scripts/record.js";
import { test as base } from "./app.js";

export const PLACES = inventPlaces(12).map((place) => ({ ...place, kind: "Thai", status: "Open 24 hours" }));
export const NAMES = PLACES.map(({ name }) => name);

export const test = base.extend({
  /** One recording, and a way to have FFmpeg save it again with other options. */
  recording: [
    async ({ browser }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "forkcast-"));
      const [file, page] = [
        join(folder, "scroll.mp4"),
        await browser.newPage({ isMobile: false, deviceScaleFactor: 1 }),
      ];
      await record(page, file, { ...STYLES.frantic, width: 540, rate: 30 }, { places: PLACES, dark: true });
      await page.close();
      const saveAs = (name, options) => {
        execFileSync("ffmpeg", ["-v", "error", "-y", "-i", file, ...options.split(" "), join(folder, name)]);
        return join(folder, name);
      };
      await use({ file, saveAs });
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

/** The red, green and blue at the middle of an `<img>` are those of the place's first photo. */
export async function isPhotoOf(image, { photo }) {
  const middle = await image.evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(9, 9).getContext("2d");
    context.drawImage(await createImageBitmap(image), 0, 0, 9, 9);
    return [...context.getImageData(4, 4, 1, 1).data];
  });
  return photo.every((channel, index) => Math.abs(channel - middle[index]) < 25);
}
