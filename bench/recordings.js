// Screen recordings: the time to the answer beside decoding alone and tesseract.js, and the memory for three minutes.
// The phone has Android's user agent, so it takes Android's path.
// RECORDING names a file to use in place of the invented ones.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { inventPlaces, seeded } from "../scripts/cards.js";
import { phone } from "../scripts/chromium.js";
import { STYLES, record } from "../scripts/record.js";
import { seed } from "./inputs.js";
import { browser, withApp } from "./phone.js";
import { timeTesseract } from "./pictures.js";

const PLACES = 30;
/** tesseract.js would be given this many frames a second. It is timed on a few, spread through the recording. */
const TESSERACT_RATE = 2;
const TESSERACT_FRAMES = 8;

/** @type {(program: string, options: string, ...more: string[]) => string} */
const run = (program, options, ...more) =>
  execFileSync(program, ["-v", "error", ...options.split(" "), ...more], { encoding: "utf8" });

/** @param {string} file */
const secondsOf = (file) => Number(run("ffprobe", "-show_entries format=duration -of csv=p=0", file));

/**
 * Milliseconds from choosing the file to its notice.
 * @param {import("./phone.js").Page} page
 * @param {string} file
 */
async function choose(page, file) {
  await page.evaluate(() => {
    window.longestBlock = 0;
    addEventListener("change", () => (window.chosenAt = performance.now()), true);
  });
  await page.getByTestId("import").setInputFiles(file);
  return page.evaluate(async () => {
    const notice = () => document.querySelector("[data-testid=notice]").textContent;
    await window.time(() => {}, notice);
    return { time: performance.now() - window.chosenAt, notice: notice(), longestBlock: window.longestBlock };
  });
}

/**
 * Milliseconds to decode every frame as the app does, without looking at any.
 * @param {string} url
 * @param {string} file
 */
async function timeDecoding(url, file) {
  const options = { entryPoints: ["static/recording.js"], bundle: true, globalName: "recording", write: false };
  const page = await browser.newPage(phone);
  // Decoders need a secure page, and this one has no security policy to refuse the script.
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: "<input type=file>" }));
  await page.goto(url);
  await page.addScriptTag({ content: buildSync(options).outputFiles[0].text });
  await page.setInputFiles("input", file);
  const decoding = page.locator("input").evaluate(async ({ files }) => {
    const [video, start] = [new window.recording.Video(files[0]), performance.now()];
    for (let frame; (frame = await video.nextFrame());) frame.close();
    return performance.now() - start;
  });
  return decoding.finally(() => page.close());
}

/**
 * The frames are uncompressed, so that tesseract.js has nothing to decode.
 * @param {string} file
 * @param {string} folder
 */
async function timeTesseractOn(file, folder) {
  const [seconds, frames] = [secondsOf(file), mkdtempSync(join(folder, "frames-"))];
  run("ffmpeg", "-i", file, "-vf", `fps=${TESSERACT_FRAMES / seconds}`, join(frames, "%d.ppm"));
  const screens = readdirSync(frames).map((name) => readFileSync(join(frames, name)));
  // The first reading warms it up.
  const times = (await timeTesseract([screens[0], ...screens])).slice(1);
  return (times.reduce((sum, time) => sum + time) / times.length) * TESSERACT_RATE * seconds;
}

/** The megabytes that all of the browser's processes hold, with shared pages counted once. Linux only. */
async function memoryInUse() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo").finally(() => session.detach());
  const kilobytes = ({ id }) =>
    Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1] ?? 0);
  return processInfo.map(kilobytes).reduce((sum, each) => sum + each) / 1000;
}

/**
 * @param {import("./phone.js").Page} page
 * @param {string} file
 */
async function withPeakMemory(page, file) {
  const atRest = await memoryInUse();
  let [peak, isDone] = [atRest, false];
  const reading = choose(page, file).finally(() => (isDone = true));
  while (!isDone) {
    peak = Math.max(peak, await memoryInUse());
    await page.waitForTimeout(500);
  }
  return { ...(await reading), megabytes: peak - atRest };
}

/**
 * @param {string} url
 * @param {(...cells: (string | number)[]) => void} row Prints a row of the table.
 */
export async function timeRecordings(url, row) {
  const [folder, random] = [mkdtempSync(join(tmpdir(), "forkcast-")), seeded(seed)];
  const files = process.env.RECORDING ? { Given: process.env.RECORDING } : {};
  for (const style of process.env.RECORDING ? [] : ["steady", "frantic", "desktop"]) {
    const page = await browser.newPage();
    files[style] = join(folder, `${style}.mp4`);
    await record(page, files[style], STYLES[style], { places: inventPlaces(PLACES, random), dark: style === "steady" });
    await page.close();
  }
  row(
    "Recording, ms at full speed",
    "Length",
    "To the answer",
    "Decoding alone",
    "tesseract.js",
    "Times as fast",
    "MB more than at rest",
    "Notice",
  );
  for (const [name, file] of Object.entries(files)) {
    const { time, megabytes, notice } = await withApp(url, (page) => withPeakMemory(page, file), 1);
    const [decoding, tesseract] = [await timeDecoding(url, file), await timeTesseractOn(file, folder)];
    row(
      name,
      1000 * secondsOf(file),
      time,
      decoding,
      tesseract,
      (tesseract / (time - decoding)).toFixed(1),
      megabytes,
      notice,
    );
  }
  const long = join(folder, "long.mp4");
  run("ffmpeg", "-stream_loop -1 -i", Object.values(files)[0], "-t", "179", "-c", "copy", long);
  const { time, megabytes, longestBlock, notice } = await withApp(url, (page) => withPeakMemory(page, long), 1);
  row("Three minutes", "Milliseconds", "MB more than at rest", "Longest block of the page", "Notice");
  row("The first, repeated", time, megabytes, longestBlock || "under 50", notice);
  rmSync(folder, { recursive: true });
}
