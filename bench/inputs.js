// Made-up lists in each format. The seed changes with every run, so nothing can be tuned to them.

import { strToU8, zipSync } from "fflate";

export const seed = Number(process.env.SEED ?? Date.now() % 1e6);
let state = seed + 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

const WORDS = "Copper Heron Tin Sparrow Café Mesa Dumpling Grill Luna Taquería Oyster Pine Kettle 食堂".split(" ");
const PRICES = ["$10–20", "$20–30", "$$$"];
// One kind is no meal at any hour, so that the occasion chip is there to time. A coffee shop is a meal at breakfast.
const KINDS = ["Diner", "Ramen", "Pizza", "Mexican", "Seafood", "Ice cream shop", "Barbecue"];
const word = () => WORDS[Math.floor(random() * WORDS.length)];

/** @typedef {{ name: string, stars: string, reviews: number, minutes: number }} Place */

/**
 * @param {number} count
 * @returns {Place[]}
 */
export function places(count) {
  return Array.from({ length: count }, (_, index) => ({
    name: `${word()} ${word()} no${index}`,
    stars: (5 - 2 * random() ** 1.5).toFixed(1),
    reviews: Math.ceil(8000 ** random()),
    // Spread out, since a few random places can lie too close together to have a road.
    minutes: 1 + ((17 * index) % 40),
  }));
}

/** @type {Record<string, (places: Place[]) => string>} */
export const formats = {
  typed: (list) => list.map((p) => `${p.name} ${p.stars} ${p.reviews}, ${p.minutes} min`).join("\n"),
  maps: (list) =>
    list
      .map(
        (p, i) =>
          `${p.name}\n${p.stars}(${p.reviews.toLocaleString("en")}) · ${p.minutes} mi · ${PRICES[i % PRICES.length]}\n${KINDS[i % KINDS.length]} · ${i + 1} Quarry Rd\nOpen 24 hours\n"Worth the 40 min."\n`,
      )
      .join("\n"),
  csv: (list) => ["name,stars,reviews,minutes", ...list.map((p) => Object.values(p))].join("\n"),
  tsv: (list) => list.map((p) => [p.name, p.stars, p.reviews].join("\t")).join("\n"),
  json: (list) =>
    JSON.stringify({
      results: list.map((p) => ({
        name: p.name,
        rating: Number(p.stars),
        user_ratings_total: p.reviews,
        business_status: "OPERATIONAL",
        geometry: { location: { lat: 41.1, lng: -100.7 }, viewport: { northeast: { lat: 41.2, lng: -100.6 } } },
        icon: "restaurant-71.png",
        opening_hours: { open_now: true },
        photos: [{ height: 3024, photo_reference: "x".repeat(200), width: 4032 }],
        place_id: "ChIJexample",
        price_level: 2,
        types: ["restaurant", "food"],
        vicinity: "5 Ash St",
      })),
    }),
};

/** @param {Place[]} list */
export function workbook(list) {
  /** @param {string | number} value */
  const cell = (value) =>
    Number.isNaN(Number(value)) ? `<c t="inlineStr"><is><t>${value}</t></is></c>` : `<c><v>${value}</v></c>`;
  const rows = [Object.keys(list[0]), ...list.map(Object.values)].map((row) => `<row>${row.map(cell).join("")}</row>`);
  /** @type {(type: string, target: string) => string} */
  const link = (type, target) =>
    `<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
  const parts = {
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="Places" sheetId="1" r:id="r1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
