// The frames of invented recordings: a list that is flicked through, and cards that are swiped sideways.
import { PNG } from "pngjs";
import { drawScreen, seeded } from "./cards.js";

/** @import { Place, Look } from "./cards.js" */
/** @import { Style } from "./record.js" */
/** @import { Page } from "@playwright/test" */
/** @typedef {{ width: number, height: number, data: Buffer }} Bitmap */
/** @typedef {(page: Page, style: Style, places: Place[], look: Look) => AsyncGenerator<Bitmap>} Scene */

const FLICK_SECONDS = 0.7;
const SWIPE_SECONDS = 0.3;
/** Chromium cannot draw a very long page in one piece. */
const PLACES_AT_ONCE = 10;

/** @type {(width: number, height: number, shade: number) => Bitmap} */
const blank = (width, height, shade) => ({ width, height, data: Buffer.alloc(4 * width * height, shade) });

/** @type {(bitmap: Bitmap, top: number, height: number) => Bitmap} */
const rows = ({ width, data }, top, height) => ({
  width,
  height,
  data: data.subarray(4 * width * top, 4 * width * (top + height)),
});

/** @type {(...bitmaps: Bitmap[]) => Bitmap} */
const stacked = (...bitmaps) => ({
  width: bitmaps[0].width,
  height: bitmaps.reduce((sum, { height }) => sum + height, 0),
  data: Buffer.concat(bitmaps.map(({ data }) => data)),
});

/**
 * What a window of this width shows of bitmaps that stand side by side, starting at its column `left`.
 * @param {Bitmap[]} bitmaps
 * @param {number} left
 * @param {number} width
 */
function sideBySide(bitmaps, left, width) {
  const shown = blank(width, Math.max(...bitmaps.map(({ height }) => height)), 255);
  let x = -Math.round(left);
  for (const bitmap of bitmaps) {
    const [from, to] = [Math.max(x, 0), Math.min(x + bitmap.width, width)];
    if (to > from) PNG.bitblt(bitmap, shown, from - x, 0, to - from, bitmap.height, from, 0);
    x += bitmap.width;
  }
  return shown;
}

/** From just over 0 to 1, starting fast and slowing to a stop. @param {number} frames */
const easing = (frames) =>
  Array.from({ length: Math.round(frames) }, (_, i) => 1 - (1 - (i + 1) / Math.round(frames)) ** 2.5);

/** @type {(width: number) => number} A phone's, which video needs to be even. */
const heightFor = (width) => 2 * Math.round((width * 13) / 12);

/** Streets, parks, and pins with ratings of their own. @type {(page: Page, width: number, height: number) => Promise<Bitmap>} */
async function drawMap(page, width, height) {
  const random = seeded(7);
  const many = (count, shape) =>
    Array.from({ length: count }, () => shape(width * random(), height * random())).join("");
  const park = (x, y) => `<rect x="${x}" y="${y}" width="90" height="60" fill="#b7e0c0"/>`;
  const street = (x, y) =>
    `<path d="M${x - 400} ${y - 230}l800 460M${x + 230} ${y - 400}l-460 800" stroke="${random() < 0.1 ? "#fbd068" : "#fff"}" stroke-width="4"/>`;
  const pin = (x, y) => `<circle cx="${x}" cy="${y}" r="10" fill="#ea4335"/>
    <text x="${x + 14}" y="${y + 5}" fill="#c5221f" font-size="14">${(3.5 + 1.5 * random()).toFixed(1)} ★ Corner</text>`;
  await page.setContent(`<body style="margin: 0"><svg width="${width}" height="${height}" style="background: #e8eaed">
    ${many(12, park)}${many(70, street)}${many(30, pin)}</svg>`);
  return PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width, height }, fullPage: true, scale: "css" }));
}

/**
 * The header, the cards and the bar under them.
 * @param {Page} page
 * @param {Place[]} places
 * @param {Look} look
 */
async function drawParts(page, places, look) {
  /** @param {Place[]} some */
  const draw = async (some) => PNG.sync.read((await drawScreen(page, { ...look, places: some })).bytes);
  const empty = await draw([]);
  const header = rows(empty, 0, Math.round((await page.locator("header").boundingBox()).height));
  const bar = rows(empty, header.height, empty.height - header.height);
  const pieces = [];
  for (let first = 0; first < places.length; first += PLACES_AT_ONCE) {
    const piece = await draw(places.slice(first, first + PLACES_AT_ONCE));
    pieces.push(rows(piece, header.height, piece.height - empty.height));
  }
  return { header, list: stacked(...pieces), bar };
}

/**
 * @param {Awaited<ReturnType<typeof drawParts>>} parts
 * @param {Style} style
 * @param {number} height
 * @param {boolean} [isUpward] It starts at the end.
 */
function* flicked({ header, list, bar }, { flicks, rate }, height, isUpward = false) {
  const view = height - header.height - bar.height;
  const end = list.height - view;
  /** @param {number} moved */
  const at = (moved) => stacked(header, rows(list, Math.round(isUpward ? end - moved : moved), view), bar);
  yield* Array(rate / 2).fill(at(0));
  for (let turn = 0, from = 0; from < end; turn++) {
    const to = Math.min(Math.max(from + view * flicks[turn % flicks.length], 0), end);
    for (const share of easing(FLICK_SECONDS * rate)) yield at(from + (to - from) * share);
    from = to;
  }
  yield* Array(rate / 2).fill(at(end));
}

/** A phone's list. With `otherScreens` it starts and ends elsewhere, and another app slides in and out on the way. @type {Scene} */
export async function* phoneList(page, style, places, look) {
  const { width, rate, otherScreens } = style;
  const height = heightFor(width);
  const otherApp = otherScreens && (await drawMap(page, width, height));
  const elsewhere = Array(otherScreens ? rate : 0).fill(blank(width, height, 60));
  const slide = easing(SWIPE_SECONDS * rate);
  let count = 0;
  yield* elsewhere;
  for (const frame of flicked(await drawParts(page, places, { ...look, width }), style, height)) {
    yield frame;
    if (otherApp && ++count === rate / 2 + 2 * Math.round(FLICK_SECONDS * rate)) {
      for (const share of [...slide, ...slide.map(() => 1), ...slide.map((share) => 1 - share)])
        yield sideBySide([frame, otherApp], share * width, width);
    }
  }
  yield* elsewhere;
}

/** A small list beside a map that keeps moving. At its end it reloads, sorted by stars, and is flicked back up. @type {Scene} */
export async function* desktopList(page, style, places, look) {
  const { width, rate } = style;
  const [listWidth, height] = [2 * Math.round(width / 5.6), 2 * Math.round(width * 0.31)];
  const map = await drawMap(page, width - listWidth, 2 * height);
  const small = { ...look, width: listWidth, textSize: 14, photos: "beside" };
  const first = await drawParts(page, places, small);
  const sorted = await drawParts(
    page,
    places.toSorted((a, b) => b.stars - a.stars),
    small,
  );
  const loading = stacked(first.header, blank(listWidth, height - first.header.height, look.dark ? 33 : 255));
  let count = 0;
  for (const frames of [
    flicked(first, style, height),
    Array(rate / 2).fill(loading),
    flicked(sorted, style, height, true),
  ]) {
    for (const list of frames) {
      const pan = Math.round((height / 2) * (1 + Math.sin(count++ / rate)));
      yield sideBySide([list, rows(map, pan, height)], 0, width);
    }
  }
}

/** Cards under a map, swiped one at a time. The third swipe is held halfway. @type {Scene} */
export async function* carousel(page, { width, rate }, places, look) {
  const map = await drawMap(page, width, heightFor(width));
  const cards = [];
  for (const place of places) cards.push((await drawParts(page, [place], { ...look, width, photos: "beside" })).list);
  /** @param {number} position In cards. */
  const at = (position) => {
    const shown = sideBySide(cards, position * width, width);
    return stacked(rows(map, 0, map.height - shown.height), shown);
  };
  for (const index of cards.keys()) {
    const stops = index === 0 ? [] : index === 3 ? [-1, -0.6, 0] : [-1, 0];
    for (const [step, to] of [...stops.entries()].slice(1)) {
      const from = stops[step - 1];
      for (const share of easing(SWIPE_SECONDS * rate)) yield at(index + from + (to - from) * share);
      if (to < 0) yield* Array(rate / 2).fill(at(index + to));
    }
    yield* Array(rate / 2).fill(at(index));
  }
}
