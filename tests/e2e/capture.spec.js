// Record a Maps tab: a real second tab, which Chromium shares without asking.
import { drawScreen, inventPlaces } from "../../scripts/cards.js";
import { launchOptions } from "../../scripts/chromium.js";
import { expect, test } from "./app.js";
import { isPhotoOf } from "./recording.js";

const PLACES = inventPlaces(10).map((place) => ({ ...place, kind: "Thai", status: "Open 24 hours" }));

test.use({
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 1,
  isMobile: false,
  hasTouch: false,
  userAgent: "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36",
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--auto-select-tab-capture-source-by-title=Cards"] },
});

const button = (page) => page.locator(".record-tab:visible");

async function startRecording({ page }, context) {
  const maps = await context.newPage();
  await drawScreen(maps, { places: PLACES, width: 420, height: 720, textSize: 15, photos: "beside" });
  await page.bringToFront();
  await page.evaluate(() => {
    const { mediaDevices } = navigator;
    const ask = mediaDevices.getDisplayMedia.bind(mediaDevices);
    window.streams = [];
    mediaDevices.getDisplayMedia = (options) => ask(options).then((stream) => (window.streams.push(stream), stream));
  });
  await button(page).dblclick();
  await expect(page.locator(".stop-recording")).toBeVisible();
  await maps.bringToFront();
  return maps;
}

/** Scrolls a little in each frame of the screen, to the end or for `pixels`. */
const scroll = (maps, pixels = Infinity) =>
  maps.locator("main").evaluate(async (list, pixels) => {
    const end = Math.min(pixels, list.scrollHeight - list.clientHeight - 1);
    for (let top = 0; top < end + 100; top += 4) {
      list.scrollTop = top;
      await new Promise(requestAnimationFrame);
    }
  }, pixels);

test("a scroll through another tab becomes the shortlist, with photos", async ({ app, page, context }) => {
  const maps = await startRecording(app, context);
  await scroll(maps);
  // Like the browser's own Stop sharing, this ends the track.
  await maps.close();
  await expect(app.notice).toContainText("Added 10 places", { timeout: 60_000 });
  await expect(page.locator(".stop-recording")).toBeHidden();
  const leader = await app.verdict.getAttribute("data-name");
  const place = PLACES.find(({ name }) => name === leader);
  expect(await isPhotoOf(app.verdict.getByTestId("photo"), place)).toBe(true);
  await app.hasPlaces(PLACES);
  expect(await page.evaluate(() => window.streams.map(({ active }) => active))).toEqual([false]);
});

for (const [how, stop] of Object.entries({
  "on Stop": (page) => page.locator(".stop-recording").click(),
  "by itself at three minutes": (page) => page.clock.fastForward("03:00"),
})) {
  test(`it stops sharing ${how}, and reads what it has`, async ({ unopened: app, page, context }) => {
    await page.clock.install();
    await scroll(await startRecording(await app.open(), context), 200);
    await page.bringToFront();
    await stop(page);
    await expect(app.notice).toContainText("Added", { timeout: 60_000 });
    expect(await page.evaluate(() => window.streams.map(({ active }) => active))).toEqual([false]);
  });
}

test("it records in VP9, which keeps up on a busy laptop", async ({ app, page, context }) => {
  await page.evaluate(() => {
    const { start } = MediaRecorder.prototype;
    MediaRecorder.prototype.start = function () {
      window.recorder = this;
      start.call(this);
    };
  });
  await startRecording(app, context);
  expect(await page.evaluate(() => window.recorder.mimeType)).toBe("video/webm;codecs=vp9");
});

test("a refusal is no error, and the button works again", async ({ app, page }) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.mediaDevices.getDisplayMedia = () => (
      window.asked++,
      Promise.reject(new DOMException("", "NotAllowedError"))
    );
  });
  await app.press(button(page));
  await app.press(button(page));
  expect(await page.evaluate(() => window.asked)).toBe(2);
  await expect(app.notice).toBeEmpty();
  await expect(page.locator(".stop-recording")).toBeHidden();
});

test("the button is absent where the browser cannot record a tab", async ({ app, page, friend }) => {
  await expect(button(page)).toHaveCount(1);
  await expect(button((await friend.open()).page)).toHaveCount(0);
  await page.addInitScript(() => delete MediaDevices.prototype.getDisplayMedia);
  await app.open();
  await expect(button(page)).toHaveCount(0);
});
