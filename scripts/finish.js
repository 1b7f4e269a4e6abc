// Trunk's post-build hook. It names the app's files by their final bytes, inlines the styles and loader,
// writes the security policy that allows exactly those, and lists the release for the service worker.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { buildSync } from "esbuild";
import { readLanguages } from "./locales.js";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
const target = ["safari16.4", "chrome111", "firefox121"];

/** @param {string} name */
const read = (name) => readFileSync(join(stage, name));
/** @param {string | Uint8Array} bytes */
const integrity = (bytes) => `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
/** @param {string | Uint8Array} bytes */
const shortHash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [more]
 */
function bundle(entry, more = {}) {
  const options = { entryPoints: [entry], bundle: true, format: "esm", minify: true, target, write: false, ...more };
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
    ...["connect", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
    "img-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Replaces Trunk's two files for a program with copies named by their bytes.
 * @param {string} name
 * @param {(glue: string, wasm: string) => string} script Makes its script from the glue's path and the module's name.
 */
function addProgram(name, script) {
  const wasm = addByContent(`${name}.wasm`, read(`${name}_bg.wasm`));
  const js = addByContent(`${name}.js`, script(resolve(stage, `${name}.js`), wasm));
  for (const original of [`${name}_bg.wasm`, `${name}.js`]) rmSync(join(stage, original));
  return { js, wasm };
}

const multiscript = addByContent("multiscript.onnx", readFileSync("src/picture/multiscript/model.onnx"));

/** @param {string} name */
const addWorker = (name) =>
  addProgram(name, (glue, wasm) =>
    bundle("static/worker.js", {
      alias: {
        program: glue,
        recording: resolve("static/recording.js"),
        multiscript: resolve("static/multiscript.js"),
      },
      define: { WASM: JSON.stringify(wasm), MULTISCRIPT_NETWORK: JSON.stringify(multiscript) },
      format: "iife",
      logOverride: { "empty-import-meta": "silent" },
    }),
  );

const languages = readLanguages();
/** @param {(language: import("./locales.js").Language) => string} value */
const byLanguage = (value) => JSON.stringify(Object.fromEntries(languages.map((each) => [each.tag, value(each)])));

const models = addProgram("models", (glue, wasm) =>
  bundle("static/models-program.js", {
    alias: { program: glue },
    charset: "utf8",
    define: {
      WASM: JSON.stringify(wasm),
      MODELS_STYLES: JSON.stringify(bundle("static/styles/models.css")),
      MODELS_MESSAGES: byLanguage((language) => language.models),
    },
  }),
);
const program = addProgram("page", (glue) => bundle(glue));
// In the order in which they join the offline copy.
const workers = Object.fromEntries(["text", "picture", "files"].map((name) => [name, addWorker(name)]));
const scripts = Object.fromEntries(
  Object.entries({ page: program, models, ...workers }).map(([name, { js }]) => [name, js]),
);
const define = {
  SCRIPTS: JSON.stringify(scripts),
  // Hosts compress a file that ends in .txt, and may not know .ftl.
  MESSAGE_FILES: byLanguage(({ tag, rest }) => addByContent(`messages-${tag}.txt`, rest)),
  FIRST_MESSAGES: byLanguage(({ first }) => first),
  LANGUAGE_NAMES: byLanguage(({ name }) => name),
};
const page = read("index.html")
  .toString()
  .replaceAll(/\n\s*/g, "\n")
  .replace("%SITE_URL%", () => process.env.SITE_URL ?? "")
  .replace('"page.js"', () => `"${program.js}"`)
  // Safari would fetch a preloaded module twice, so one fetch is started here and handed over.
  .replace("%FETCH%", () => `pageModule=fetch("${program.wasm}")`)
  .replace("%HEAD%", () => bundle("static/head.js", { define, format: "iife" }))
  .replace("%STYLES%", () => bundle("static/styles/main.css"))
  .replace("%LOADER%", () => bundle("static/loader.js", { define, charset: "utf8" }));
writeFileSync(join(stage, "index.html"), page.replace("%POLICY%", policy(page)));

// Some hosts redirect `index.html` to its folder, and a redirected response cannot answer a navigation.
const files = Object.fromEntries(
  readdirSync(stage).map((name) => [name === "index.html" ? "./" : name, integrity(read(name))]),
);
const later = [...[...Object.values(workers), models].flatMap(Object.values), multiscript];
const release = JSON.stringify({ version: shortHash(JSON.stringify(files)), files, later });
writeFileSync(join(stage, "sw.js"), bundle("static/sw.js", { define: { RELEASE: release } }));
