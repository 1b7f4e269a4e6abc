// Draws invented screenshots of a maps app's results with the browser, and says what each one shows.
import { fontFaces, screen } from "./screens.js";

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {number} stars
 * @property {number} reviews
 * @property {string} [distance] Such as "0.8 mi".
 * @property {string} [kind]
 * @property {string} [price]
 * @property {string} [status] Such as "Open", "Closes soon" or "Closed".
 * @property {string[]} [hours] The coloured word and the rest of the line, for a status in another language.
 * @property {string} [detour] Such as "+4 min".
 * @property {string} [description]
 * @property {boolean} [sponsored]
 * @property {number[]} [photo] The red, green and blue at the middle of its first photo.
 */

/**
 * Lengths are in the picture's pixels.
 * @typedef {object} Look
 * @property {"google" | "one-star" | "chip" | "yelp" | "tripadvisor"} [layout]
 * @property {boolean} [dark]
 * @property {"above" | "below" | "beside" | false} [photos]
 * @property {string} [starColour]
 * @property {boolean} [divider] Under the heading. Without it, nothing shows where the list is cut.
 * @property {string} [font] One of `FONTS` in screens.js.
 * @property {string[]} [fallbackFonts] CSS sources of fonts for other scripts. A page keeps those that it first drew with.
 * @property {400 | 500} [nameWeight]
 * @property {string} [locale] For the separators in numbers.
 * @property {number} [width]
 * @property {number} [textSize] By default, that of a phone as wide as the picture.
 * @property {number} [height] By default, enough for every place, as in a long scrolling screenshot.
 * @property {number} [scroll] How far the list has gone up under its heading.
 * @property {number} [jpeg] Its quality, from 1 to 100. By default the picture is a PNG.
 */

/**
 * Numbers from 0 to 1, the same for the same seed: a Weyl sequence through a 32-bit hash.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** @type {<T>(random: () => number, choices: T[]) => T} */
export const pick = (random, choices) => choices[Math.floor(random() * choices.length)];

const STARTS = "Bal Cor Dun Fen Gal Har Ist Jun Kel Lum Mar Nol Os Pel Quin Ros Sil Tam Ul Ver Wil Yar Zan".split(" ");
const ENDS = "a o ina etto wick ford ara umi ora ley ón ée by illa ax itz ego's ström".split(" ");
const TRADES = "Kitchen,Grill,Café,Noodle Bar,Bistro,& Sons,Pizzeria,Tea House,BBQ,Canteen 27,Oyster Room".split(",");

/**
 * Places with different names.
 * @param {number} count
 * @param {() => number} [random]
 * @returns {Place[]}
 */
export function inventPlaces(count, random = seeded(1)) {
  const word = () => pick(random, STARTS) + pick(random, ENDS);
  const names = new Set();
  while (names.size < count) {
    const words = Array.from({ length: pick(random, [1, 1, 1, 2, 2, 5]) }, word);
    names.add([...words, pick(random, TRADES)].join(" "));
  }
  return [...names].map((name, index) => ({
    name,
    stars: Math.round(random() < 0.85 ? 35 + 15 * random() : 10 + 25 * random()) / 10,
    reviews: Math.ceil(10 ** (4.7 * random())),
    distance: `${(0.1 + 9 * random()).toFixed(1)} ${pick(random, ["mi", "km"])}`,
    kind: pick(random, ["Italian", "Thai", "Seafood", "Bakery", "Indian", "Tapas"]),
    price: pick(random, ["$", "$$", "$10–20", "€20–30", "££"]),
    status: pick(random, ["Open", "Open", "Open", "Closes soon", "Closed", "Open 24 hours"]),
    sponsored: random() < 0.1,
    photo: [1, 4, 16].map((digit) => 50 + 55 * (Math.floor(index / digit) % 4)),
  }));
}

/** Runs in the page. For each place, how much of its name, rating, details and photo shows: from 0 to 1. */
async function arrange({ markup, height, scroll }) {
  const { document } = globalThis;
  document.body.innerHTML = markup;
  document.querySelector("#screen").style.height = height ? `${height}px` : "";
  await Promise.all([...document.fonts].map((font) => font.load()));
  const list = document.querySelector("main");
  list.scrollTop = scroll;
  const view = list.getBoundingClientRect();
  const shown = (element) => {
    if (!element) return 0;
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > top ? Math.max(Math.min(bottom, view.bottom) - Math.max(top, view.top), 0) / (bottom - top) : 1;
  };
  return [...list.children].map((card) => [...card.querySelectorAll("h2, p"), card.querySelector(".photo")].map(shown));
}

/**
 * Takes over a Playwright page of Chromium's, which should have no mobile emulation. `places` are those whose name and
 * rating show in full, without a status or photo that is hidden; `cut` are the others whose rating shows at all.
 * @param {import("@playwright/test").Page} page
 * @param {Look & { places: Place[] }} options
 * @returns {Promise<{ bytes: Buffer, mimeType: string, places: Place[], cut: Place[] }>}
 */
export async function drawScreen(page, { places, width = 1080, height = 0, scroll = 0, jpeg = 0, ...rest }) {
  const usual = { layout: "google", dark: false, photos: "above", font: "google-sans", nameWeight: 400, locale: "en" };
  const look = { ...usual, divider: true, fallbackFonts: [], textSize: Math.round(width / 29), width, ...rest };
  if ((await page.title()) !== "Cards")
    await page.setContent(`<!doctype html><title>Cards</title><style>${fontFaces(look.fallbackFonts)}</style>`);
  const shown = await page.evaluate(arrange, { markup: screen(places, look), height, scroll });
  const format = jpeg ? { type: "jpeg", quality: jpeg } : { type: "png" };
  const clip = await page.locator("#screen").boundingBox();
  const bytes = await page.screenshot({ ...format, clip, fullPage: true, scale: "css" });

  const drawn = { bytes, mimeType: `image/${format.type}`, places: [], cut: [] };
  shown.forEach(([name, rating, , hours, photo], index) => {
    const place = places[index];
    const hidden = { ...(hours < 1 && { status: undefined }), ...(photo < 1 && { photo: undefined }) };
    if (name === 1 && rating === 1) drawn.places.push({ ...place, ...hidden });
    else if (rating > 0) drawn.cut.push(place);
  });
  return drawn;
}
