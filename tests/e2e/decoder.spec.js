// What phones do to a recording while it is read, simulated in the picture worker.
import { truncateSync, utimesSync } from "node:fs";
import { expect } from "./app.js";
import { NAMES, test } from "./recording.js";

async function startReader(page) {
  const starting = page.waitForEvent("worker", (worker) => worker.url().includes("picture"));
  await page.evaluate(() => void globalThis.forkcast.startWorker("picture"));
  return starting;
}

/** Runs in the worker. Every decoder's frames pass through `self.intercept(frame, decoder's callbacks)`. */
function interceptFrames() {
  self.VideoDecoder = class extends VideoDecoder {
    constructor(callbacks) {
      super({ ...callbacks, output: (frame) => self.intercept(frame, callbacks, this) });
    }
  };
}

const setVisibility = (page, state) =>
  page.evaluate((state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, state);

async function hasEveryPlace(app) {
  await expect(app.notice).toContainText("Added 12 places");
  await expect(app.notice).not.toContainText(/damaged|too fast|changed/);
  await app.hasNames(...NAMES);
}

test("on Android, no frame is redrawn on a canvas", async ({ app, page, recording }) => {
  const reader = await startReader(page);
  expect(await reader.evaluate(() => navigator.userAgent)).toContain("Android");
  await reader.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { drawImage } = prototype;
    self.drawnFrames = 0;
    prototype.drawImage = function (image, ...where) {
      self.drawnFrames += image instanceof VideoFrame;
      drawImage.call(this, image, ...where);
    };
  });
  await app.chooseFiles(recording.file);
  await hasEveryPlace(app);
  expect(await reader.evaluate(() => self.drawnFrames)).toBe(0);
});

test("a read outlasts the page being hidden, and keeps the screen on while it is shown", async ({
  app,
  page,
  recording,
}) => {
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const reader = await startReader(page);
  await reader.evaluate(interceptFrames);
  await reader.evaluate(() => {
    Object.assign(self, { isAway: true, deaths: 0 });
    self.intercept = (frame, { output, error }, decoder) => {
      if (!self.isAway || frame.timestamp < 2_500_000) return output(frame);
      frame.close();
      decoder.close();
      self.deaths++;
      error(new DOMException("reclaimed", "QuotaExceededError"));
    };
    // The page is hidden by the time that the decoder dies.
    const { isConfigSupported } = VideoDecoder;
    const hidden = new Promise((resolve) => addEventListener("message", ({ data }) => data === "hidden" && resolve()));
    VideoDecoder.isConfigSupported = (config) => hidden.then(() => isConfigSupported(config));
  });
  await app.chooseFiles(recording.file);
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await setVisibility(page, "hidden");
  await expect.poll(() => reader.evaluate(() => self.deaths)).toBe(1);
  expect(await page.evaluate(() => window.locks)).toBe(0);

  await reader.evaluate(() => (self.isAway = false));
  await setVisibility(page, "visible");
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await hasEveryPlace(app);
  expect(await reader.evaluate(() => self.deaths)).toBe(1);
  expect(await page.evaluate(() => window.locks)).toBe(0);
});

test("a decoder that keeps dying in a visible page is replaced each time", async ({ app, page, recording }) => {
  const reader = await startReader(page);
  await reader.evaluate(interceptFrames);
  await reader.evaluate(() => {
    self.deathsAt = [1.5, 2, 2.5, 3, 3.5].map((seconds) => 1e6 * seconds);
    self.intercept = (frame, { output, error }, decoder) => {
      if (!(frame.timestamp >= self.deathsAt[0])) return output(frame);
      self.deathsAt.shift();
      frame.close();
      decoder.close();
      error(new DOMException("died", "EncodingError"));
    };
  });
  await app.chooseFiles(recording.file);
  await hasEveryPlace(app);
  expect(await reader.evaluate(() => self.deathsAt)).toEqual([]);
});

test("with Safari's decoder, which reports no queue and swaps frames, few are open at once", async ({
  app,
  page,
  recording,
}) => {
  const reader = await startReader(page);
  await reader.evaluate(interceptFrames);
  await reader.evaluate(() => {
    Object.defineProperty(VideoDecoder.prototype, "decodeQueueSize", { value: 0 });
    const frames = [];
    self.mostOpen = 0;
    self.intercept = (frame, { output }) => {
      frames.push(frame);
      // A closed frame has no width.
      self.mostOpen = Math.max(self.mostOpen, frames.filter(({ codedWidth }) => codedWidth > 0).length);
      if (frames.length % 10 === 4 && frames.length < 100) return;
      output(frame);
      if (frames.length % 10 === 5 && frames.length < 100) output(frames.at(-2));
    };
  });
  await app.chooseFiles(recording.file);
  await hasEveryPlace(app);
  expect(await reader.evaluate(() => self.mostOpen)).toBeLessThanOrEqual(25);
});

/** Changes the file's date after the page has taken it, and before the worker reads it. */
async function chooseAndTouch(app, file) {
  await app.page.exposeFunction("touch", () => utimesSync(file, 1e9, 1e9));
  await app.page.evaluate(() => {
    const { askWorker } = globalThis.forkcast;
    globalThis.forkcast.askWorker = (...request) => window.touch().then(() => askWorker(...request));
  });
  await app.chooseFiles(file);
}

test("a recording whose date changes after it is chosen is still read", async ({ app, recording }) => {
  await chooseAndTouch(app, recording.saveAs("touched.mp4", "-c copy"));
  await hasEveryPlace(app);
});

test("if it was too large to copy at once, the change is named as the cause", async ({ app, recording }) => {
  const file = recording.saveAs("touched-large.mp4", "-c copy");
  truncateSync(file, 100_000_001);
  await chooseAndTouch(app, file);
  await expect(app.notice).toContainText("The file changed while it was being read");
});
