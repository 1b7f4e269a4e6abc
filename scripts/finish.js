// Trunk's post-build hook. It names the app's files by their final bytes, inlines the styles and loader,
// writes the security policy that allows exactly those, and lists the release for the service worker.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { buildSync } from "esbuild";
import { buildModules } from "./modules.js";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
const target = ["safari16.4", "chrome111", "firefox121"];

/** @param {string} name */
const read = (name) => readFileSync(join(stage, name));
/** @param {string | Uint8Array} bytes */
const integrity = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
/** @param {string | Uint8Array} bytes */
const shortHash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/** @param {string} entry */
function bundle(entry) {
  const options = { entryPoints: [entry], bundle: true, format: "esm", minify: true, target, write: false };
  return buildSync(options).outputFiles[0].text.trim();
}

/**
 * @param {string} name
 * @param {string | Uint8Array} bytes
 * @returns {string} Its name with a hash of those bytes.
 */
function addByContent(name, bytes) {
  const hashed = `${parse(name).name}-${shortHash(bytes)}${parse(name).ext}`;
  writeFileSync(join(stage, hashed), bytes);
  return hashed;
}

/** @param {string} html */
function policy(html) {
  /** @param {string} tag */
  const hashes = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))]
      .map(([, text]) => `'${integrity(text)}'`)
      .join(" ");
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes("script")}`,
    `style-src ${hashes("style")}`,
    ...["connect", "img", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

// Trunk's own copies are of the app in one piece.
for (const name of ["forkcast_bg.wasm", "forkcast.js"]) rmSync(join(stage, name));
const built = buildModules(process.env.TRUNK_PROFILE ?? "release");
const wasm = addByContent("forkcast.wasm", readFileSync(built.first));
const later = addByContent("later.wasm", readFileSync(built.later));
const glue = addByContent("forkcast.js", bundle(built.glue).replaceAll(parse(built.later).base, later));
const page = read("index.html")
  .toString()
  .replaceAll(/\n\s*/g, "\n")
  .replace("%SITE_URL%", () => process.env.SITE_URL ?? "")
  .replace("%STYLES%", () => bundle("static/styles/main.css"))
  .replace("%LOADER%", () => bundle("static/loader.js"))
  .replaceAll("forkcast_bg.wasm", wasm)
  .replaceAll("forkcast.js", glue);
writeFileSync(join(stage, "index.html"), page.replace("%POLICY%", policy(page)));

// Some hosts redirect `index.html` to its folder, and a redirected response cannot answer a navigation.
const files = Object.fromEntries(
  readdirSync(stage).map((name) => [name === "index.html" ? "./" : name, integrity(read(name))]),
);
const release = JSON.stringify({ version: shortHash(JSON.stringify(files)), files });
writeFileSync(join(stage, "sw.js"), bundle("static/sw.js").replace('"%RELEASE%"', JSON.stringify(release)));
