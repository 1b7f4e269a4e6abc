// The markup of an invented list of results, in the manner of each app. It borrows no artwork.
import { readFileSync } from "node:fs";

/** @import { Place, Look } from "./cards.js" */

export const FONTS = ["google-sans", "roboto", "inter", "open-sans"];

const THEMES = {
  light: { page: "#fff", name: "#202124", text: "#70757a", rule: "#dadce0", open: "#188038", closed: "#d93025" },
  dark: { page: "#202124", name: "#e8eaed", text: "#9aa0a6", rule: "#4a4d51", open: "#6dd58c", closed: "#f28b82" },
};
const STAR = "M10 .6l2.8 6.5 7 .6-5.3 4.6 1.6 6.9L10 15.5l-6.1 3.7 1.6-6.9L.2 7.7l7-.6z";

/** @param {string | URL} file */
export const fontSource = (file) => `url(data:font/woff2;base64,${readFileSync(file, "base64")})`;

/** @param {string[]} fallbackFonts */
export function fontFaces(fallbackFonts) {
  const face = (font, weight) => {
    const file = import.meta.resolve(`@fontsource/${font}/files/${font}-latin-${weight}-normal.woff2`);
    return `@font-face { font-family: ${font}; font-weight: ${weight}; src: ${fontSource(new URL(file))} }`;
  };
  const fallback = (source, index) => `@font-face { font-family: fallback${index}; src: ${source} }`;
  return [...FONTS.flatMap((font) => [face(font, 400), face(font, 500)]), ...fallbackFonts.map(fallback)].join("\n");
}

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** `fill` is 0, 0.5 or 1. */
export function icon(layout, fill, rule, starColour = "#fbbc04") {
  const shapes = {
    yelp: (colour) => `<rect width="20" height="20" rx="4" fill="${colour}"/>
      <path d="${STAR}" fill="#fff" transform="translate(3 3) scale(.7)"/>`,
    tripadvisor: (colour) => `<circle cx="10" cy="10" r="9" fill="${colour}" stroke="#00aa6c" stroke-width="2"/>`,
  };
  const shape = shapes[layout] ?? ((colour) => `<path d="${STAR}" fill="${colour}"/>`);
  const [full, empty] = { yelp: ["#fb503c", rule], tripadvisor: ["#00aa6c", "none"] }[layout] ?? [starColour, rule];
  return `<svg viewBox="0 0 20 20">${shape(empty)}<svg width="${20 * fill}" height="20">${shape(full)}</svg></svg>`;
}

function ratingLine({ stars, reviews, distance, detour }, { layout, locale, starColour }, rule) {
  const rating = stars.toLocaleString(locale, { minimumFractionDigits: 1 });
  const count = reviews?.toLocaleString(locale);
  const fill = (index) => Math.min(Math.max(Math.round(stars * 2) / 2 - index, 0), 1);
  const five = [0, 1, 2, 3, 4].map((index) => icon(layout, fill(index), rule, starColour)).join("");
  const numbers = {
    google: `${rating} ${five} ${count ? `(${count})` : ""}`,
    "one-star": `${rating} ${icon(layout, 1, rule, starColour)} (${count})`,
    chip: `<span class="chip">${icon(layout, 1, rule, "#fff")} ${rating}</span> (${count})`,
    yelp: `${five} ${rating} (${count} reviews)`,
    tripadvisor: `${five} ${rating} &nbsp;<u>${count} reviews</u>`,
  };
  return dotted(numbers[layout], distance, detour);
}

function card(place, look, theme) {
  // Blotches of gold and red, like a photo of food, with a shop sign that is no place's rating.
  const photo = (hue, middle = "transparent") => `<div class="photo" style="background:
    radial-gradient(circle, ${middle} 16%, transparent 18%),
    radial-gradient(circle at 25% 70%, #fbbc04 9%, transparent 11%),
    repeating-conic-gradient(at 70% 30%, hsl(${hue} 70% 45%), hsl(${hue + 40} 80% 25%) 9%, #e9a23b 14%)">2.2 (99)</div>`;
  const hue = (place.reviews * 47) % 360;
  const first = photo(hue, place.photo && `rgb(${place.photo})`);
  const strip = `<div class="photos">${first}${photo(hue + 31)}${photo(hue + 62)}</div>`;
  const colour = place.status?.startsWith("Open") ? theme.open : theme.closed;
  const usualHours = { Open: "Closes 9 PM", "Closes soon": "10 PM", Closed: "Opens 11 AM" }[place.status];
  const [word, hours] = place.hours ?? [place.status, usualHours];
  const status = word && `<span style="color: ${colour}">${word}</span>`;
  return `<article class="${look.photos}">
    ${{ above: strip, beside: first }[look.photos] ?? ""}
    ${place.sponsored ? "<h3>Sponsored</h3>" : ""}
    <h2>${escaped(place.name)}</h2>
    <p class="rating">${ratingLine(place, look, theme.rule)}</p>
    <p>${dotted(place.kind, place.price)}</p>
    <p>${dotted(status, hours)}</p>
    ${place.description ? `<blockquote>${escaped(place.description)}</blockquote>` : ""}
    ${look.photos === "below" ? strip : ""}
    <nav><span>Directions</span><span>Call</span><span>Share</span></nav>
  </article>`;
}

/**
 * @param {Place[]} places
 * @param {Required<Look>} look
 */
export function screen(places, look) {
  const theme = look.dark ? THEMES.dark : THEMES.light;
  const iconSize = { yelp: 1.25, tripadvisor: 1 }[look.layout] ?? 0.9;
  const families = [look.font, ...look.fallbackFonts.map((_, index) => `fallback${index}`)].join();
  return `<style>
    body { margin: 0; background: ${theme.page}; color: ${theme.text}; font: ${look.textSize}px/1.43 ${families} }
    #screen { display: flex; flex-direction: column; width: ${look.width}px; overflow: hidden }
    header { padding: .7em; border-bottom: ${look.divider ? 1 : 0}px solid ${theme.rule};
      color: ${theme.name}; font-size: 1.4em }
    main { flex: 1 1 auto; min-height: 0; overflow: hidden }
    footer { flex: none; height: 1.5em; background: #000 }
    article { padding: 1em; border-bottom: .4em solid ${theme.rule} }
    h2 { margin: 0 0 .1em; color: ${theme.name}; font-size: 1.22em; font-weight: ${look.nameWeight}; line-height: 1.3 }
    h3 { margin: 0; color: ${theme.name}; font-size: .9em; font-weight: 500 }
    p { margin: 0 }
    blockquote { margin: .55em 0 0; line-height: 1.2 }
    p > svg, .chip > svg { width: ${iconSize}em; margin: 0 .04em; vertical-align: ${(0.72 - iconSize) / 2}em }
    .photos, nav { display: flex; gap: .5em }
    .photo { flex: none; box-sizing: border-box; width: 9.5em; height: 8em; margin-bottom: .8em; padding: 1em;
      border-radius: .8em; color: #fff }
    .below .photos { margin-top: .8em }
    .beside .photo { float: right; width: 6em; height: 6em; margin-left: 1em; padding: .3em }
    .chip { display: inline-block; margin: .1em 0; padding: .05em .5em; border-radius: .4em; background: #267e3e; color: #fff }
    nav span { margin-top: .8em; padding: .5em 1.2em; border: 1px solid ${theme.rule}; border-radius: 2em; color: #4285f4 }
  </style>
  <div id="screen">
    <header>Results</header>
    <main>${places.map((place) => card(place, look, theme)).join("")}</main>
    <footer></footer>
  </div>`;
}
