// Makes invented screen recordings. FFmpeg encodes them as a phone or a screen recorder would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { carousel, desktopList, phoneList } from "./scenes.js";

/** @import { Place, Look } from "./cards.js" */

/**
 * @typedef {object} Style
 * @property {import("./scenes.js").Scene} scene
 * @property {number} width Of the screen.
 * @property {number} rate Frames a second.
 * @property {number[]} [flicks] Each one's length in screenfuls, repeated until the list ends.
 * @property {string} encoding FFmpeg's options.
 * @property {boolean} [otherScreens] It also shows things that are not the list.
 */

const H264 = "-c:v libx264 -preset veryfast -pix_fmt yuv420p";
const PHONE = { scene: phoneList, width: 1080, rate: 60 };

/** @type {Record<string, Style>} */
export const STYLES = {
  steady: { ...PHONE, flicks: [0.8, 1, 0.7, 0.9], encoding: `${H264} -bf 0 -b:v 12M` },
  converted: { ...PHONE, rate: 30, flicks: [0.9, 0.7, 1], encoding: `${H264} -vf scale=-2:1280 -b:v 2M` },
  frantic: { ...PHONE, flicks: [2, -0.8, 2.4, 1.6, -0.5], encoding: `${H264} -b:v 12M`, otherScreens: true },
  desktop: { scene: desktopList, width: 1146, rate: 60, flicks: [0.7, 1.8, 1.2], encoding: `${H264} -b:v 900k` },
  carousel: { scene: carousel, width: 540, rate: 30, encoding: `${H264} -b:v 800k` },
};

/**
 * Makes every sixth place a branch of the first, with the same rating and rounded count, at another distance.
 * @param {Place[]} places
 * @returns {Place[]}
 */
export function withBranches(places) {
  const { name, stars, kind, price } = places[0];
  const branch = (index) => ({ name, stars, kind, price, reviews: 2100, distance: `${0.4 + index ** 2 / 12} mi` });
  return places.map((place, index) => (index % 6 === 0 ? { ...place, ...branch(index) } : place));
}

/**
 * Writes a recording to `file`, whose ending chooses the container. Takes over the page, as `drawScreen` does.
 * @param {import("@playwright/test").Page} page
 * @param {string} file
 * @param {Style} style
 * @param {Look & { places: Place[] }} options
 */
export async function record(page, file, style, { places, ...look }) {
  const frames = style.scene(page, style, places, look);
  const { value: first } = await frames.next();
  async function* pixels() {
    yield first.data;
    for await (const { data } of frames) yield data;
  }
  const input = `-v error -y -f rawvideo -pix_fmt rgba -s ${first.width}x${first.height} -r ${style.rate} -i -`;
  const encoder = spawn("ffmpeg", [...`${input} ${style.encoding}`.split(" "), file], {
    stdio: ["pipe", "inherit", "inherit"],
  });
  const [[code]] = await Promise.all([once(encoder, "close"), pipeline(pixels, encoder.stdin)]);
  if (code !== 0) throw new Error(`FFmpeg could not write ${file}.`);
}
