// Draws a plate of food from above, to stand for a photo in the README's picture.
import { pick } from "./cards.js";

const TABLES = ["#5b3a26", "#2f3a3f", "#b98a5a", "#7d2f28", "#33574c", "#d9cdb8"];
const PLATES = ["#fbf8f1", "#f1ece2", "#23272b", "#dce7ea"];

const slice = (colour) => `<circle r="6.5" fill="${colour}"/><circle r="4" fill="#fff" opacity=".2"/>`;
const leaf = (colour) => `<path d="M-8 0Q0-8 8 0Q0 8-8 0" fill="${colour}"/><path d="M-7 0H7" stroke="#fff3"/>`;
const chunk = (colour) => `<rect x="-5" y="-4" width="10" height="8" rx="2.5" fill="${colour}"/>`;
const noodle =
  '<path d="M-14 0q7-9 14 0t14 0" fill="none" stroke="#f7dc94" stroke-width="2.4" stroke-linecap="round"/>';
const egg = '<ellipse rx="10" ry="7.5" fill="#fffdf5"/><circle r="4.5" fill="#f7a51c"/>';
const herb = '<rect width="3" height="1.8" rx="1" fill="#3f8f2f"/>';

/** For each kind of food: its rim, its ground, and how many of each topping. */
const DISHES = {
  Pizza: [
    "#dfa55a",
    "#d5482a",
    [14, '<ellipse rx="9" ry="6" fill="#fbe6ad"/>'],
    [8, slice("#a3231b")],
    [5, leaf("#3c8a35")],
  ],
  Ramen: ["#a8642a", "#cf9040", [40, noodle], [3, slice("#d99a86")], [2, egg], [22, herb]],
  Vegan: ["#5c9c3c", "#3f7a2c", [40, leaf("#79b947")], [7, slice("#e0402a")], [7, chunk("#f6ecd0")]],
  Indian: ["#b5481a", "#dd7422", [13, chunk("#f0a653")], [3, noodle], [4, leaf("#3c8a35")], [16, herb]],
  Mexican: ["#f0cf85", "#f4dc9f", [26, chunk("#7b3a1c")], [9, chunk("#df3f28")], [6, leaf("#8cc04a")], [24, herb]],
  Barbecue: ["#4a2414", "#6b2d16", [24, chunk("#9a4420")], [6, chunk("#f2c443")], [4, slice("#6d8f2e")]],
};

export const KINDS = Object.keys(DISHES);

/**
 * @param {string} kind One of `KINDS`.
 * @param {() => number} random
 * @returns {string} The address of an SVG picture.
 */
export function dish(kind, random) {
  const [rim, ground, ...toppings] = DISHES[kind];
  // Along a sunflower's spiral, which spreads any number of things evenly over a disc.
  const scatter = ([count, shape]) => {
    const start = 360 * random();
    const put = (_, index) =>
      `<g transform="rotate(${start + 137.5 * index}) translate(${28 * Math.sqrt((index + 0.5) / count)}) rotate(${360 * random()})">${shape}</g>`;
    return Array.from({ length: count }, put).join("");
  };
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -50 120 100">
    <rect x="-60" y="-50" width="120" height="100" fill="${pick(random, TABLES)}"/>
    <circle cx="2" cy="3" r="48" fill="#0004"/><circle r="47" fill="${pick(random, PLATES)}"/>
    <circle r="36" fill="${ground}" stroke="${rim}" stroke-width="5"/>${toppings.map(scatter).join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
