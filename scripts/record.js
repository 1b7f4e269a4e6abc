// Makes invented screen recordings of a list being flicked through. FFmpeg encodes them as a phone would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { PNG } from "pngjs";
import { drawScreen } from "./cards.js";

/** @import { Place, Look } from "./cards.js" */

/**
 * @typedef {object} Style
 * @property {number} width Of the screen, which is drawn 13 high to 6 wide.
 * @property {number} rate Frames a second.
 * @property {number[]} flicks Each one's length in screenfuls, repeated until the list ends.
 * @property {string} encoding FFmpeg's options.
 * @property {boolean} [otherScreens] It starts and ends on something that is not the list.
 */

const H264 = "-c:v libx264 -preset veryfast -pix_fmt yuv420p";
const FLICK_SECONDS = 0.7;
/** Chromium cannot draw a very long page in one piece. */
const PLACES_AT_ONCE = 10;

/** @type {Record<string, Style>} */
export const STYLES = {
  steady: { width: 1080, rate: 60, flicks: [0.8, 1, 0.7, 0.9], encoding: `${H264} -bf 0 -b:v 12M` },
  converted: { width: 1080, rate: 30, flicks: [0.9, 0.7, 1], encoding: `${H264} -vf scale=-2:1280 -b:v 2M` },
  frantic: {
    width: 1080,
    rate: 60,
    flicks: [2, -0.8, 2.4, 1.6, -0.5],
    encoding: `${H264} -b:v 12M`,
    otherScreens: true,
  },
};

/**
 * The rows of pixels of the header, the whole list and the bar under it.
 * @param {import("@playwright/test").Page} page
 * @param {Place[]} places
 * @param {Look} look
 */
async function drawParts(page, places, look) {
  /** @param {Place[]} some */
  const draw = async (some) => PNG.sync.read((await drawScreen(page, { ...look, places: some })).bytes).data;
  const empty = await draw([]);
  const { height } = await page.locator("header").boundingBox();
  const header = empty.subarray(0, Math.round(height) * look.width * 4);
  const bar = empty.subarray(header.length);
  const pieces = [];
  for (let first = 0; first < places.length; first += PLACES_AT_ONCE)
    pieces.push((await draw(places.slice(first, first + PLACES_AT_ONCE))).subarray(header.length, -bar.length));
  return { header, list: Buffer.concat(pieces), bar };
}

/**
 * How far the list has scrolled in each frame, in screenfuls. A flick starts fast and slows to a stop.
 * @param {Style} style
 * @param {number} end
 */
function* positions({ flicks, rate }, end) {
  const frames = Math.round(FLICK_SECONDS * rate);
  yield* Array(rate / 2).fill(0);
  for (let turn = 0, from = 0; from < end; turn++) {
    const to = Math.min(Math.max(from + flicks[turn % flicks.length], 0), end);
    for (let frame = 1; frame <= frames; frame++) yield to - (to - from) * (1 - frame / frames) ** 2.5;
    from = to;
  }
  yield* Array(rate / 2).fill(end);
}

/**
 * Writes a recording to `file`, whose ending chooses the container. Takes over the page, as `drawScreen` does.
 * @param {import("@playwright/test").Page} page
 * @param {string} file
 * @param {Style} style
 * @param {Look & { places: Place[] }} options
 * @returns {Promise<number>} Its length in seconds.
 */
export async function record(page, file, style, { places, ...look }) {
  const { width, rate, encoding, otherScreens } = style;
  const { header, list, bar } = await drawParts(page, places, { ...look, width });
  const [row, height] = [4 * width, 2 * Math.round((width * 13) / 12)];
  const view = height * row - header.length - bar.length;
  const frames = [...positions(style, list.length / view - 1)].map((position) => {
    const start = Math.round((position * view) / row) * row;
    return [header, list.subarray(start, start + view), bar];
  });
  const blank = Array(otherScreens ? rate : 0).fill([Buffer.alloc(height * row, 60)]);
  const input = `-v error -y -f rawvideo -pix_fmt rgba -s ${width}x${height} -r ${rate} -i -`;
  const encoder = spawn("ffmpeg", [...`${input} ${encoding}`.split(" "), file], {
    stdio: ["pipe", "inherit", "inherit"],
  });
  const all = [...blank, ...frames, ...blank];
  const [[code]] = await Promise.all([once(encoder, "close"), pipeline(all.flat(), encoder.stdin)]);
  if (code !== 0) throw new Error(`FFmpeg could not write ${file}.`);
  return all.length / rate;
}
