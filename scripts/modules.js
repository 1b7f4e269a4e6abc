// Divides the compiled app into the two files that a browser downloads, and makes them small.
// The division must come between cargo and wasm-bindgen, where Trunk has no hook, so wasm-bindgen is run again here.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const OPTIMISE = [
  ...FEATURES.map((feature) => `--enable-${feature}`),
  ...["--strip-producers", "--strip-target-features", "--low-memory-unused", "--zero-filled-memory"],
  ...["--one-caller-inline-max-function-size=30", "--flatten", "--rereloop", "-Oz", "-Oz"],
];

/**
 * @param {string} program
 * @param {string[]} options
 */
const run = (program, ...options) =>
  execFileSync(program, options, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

/**
 * wasm-bindgen puts a hash in the name of every function that JavaScript and the module share. Those do not compress.
 * @param {string} wasm Rewritten as text, which wasm-opt reads too.
 * @param {string} glue
 */
function shortenSharedNames(wasm, glue) {
  const module = new WebAssembly.Module(readFileSync(wasm));
  const names = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)]
    .map(({ name }) => name)
    .filter((name) => /[0-9a-f]{15}/.test(name));
  const pattern = new RegExp(`\\b(${names.join("|")})\\b`, "g");
  /** @param {string} text */
  const shorten = (text) => text.replaceAll(pattern, (name) => `$${names.indexOf(name)}`);
  writeFileSync(glue, shorten(readFileSync(glue, "utf8")));
  writeFileSync(wasm, shorten(run("wasm-dis", wasm)));
}

/**
 * Streaming fails on a host that gives `.wasm` the wrong media type, and the splitter's script has no other way.
 * @param {string} script
 */
function loadWithoutStreaming(script) {
  const whole = "WebAssembly.instantiate(await (await src).arrayBuffer(), ";
  writeFileSync(script, readFileSync(script, "utf8").replace("WebAssembly.instantiateStreaming(src, ", whole));
}

/**
 * @param {string} profile Cargo's folder for it: `debug` or `release`.
 * @returns {{ first: string, later: string, glue: string }} The paths of both modules and of the script that runs them.
 */
export function buildModules(profile) {
  const { target_directory: target } = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1"));
  const compiled = join(target, "wasm32-unknown-unknown", profile);
  const folder = join(compiled, "split");
  const [first, later, glue] = ["forkcast_bg.wasm", "split_later.wasm", "forkcast.js"].map((name) =>
    join(folder, name),
  );

  run("wasm-split-cli", join(compiled, "forkcast.wasm"), folder, "--out-name=forkcast");
  run("wasm-bindgen", join(folder, "forkcast.wasm"), "--target=web", "--keep-lld-exports", `--out-dir=${folder}`);
  loadWithoutStreaming(join(folder, "__wasm_split.js"));
  if (profile === "release") {
    shortenSharedNames(first, glue);
    for (const wasm of [first, later]) run("wasm-opt", wasm, ...OPTIMISE, "-o", wasm);
  }
  return { first, later, glue };
}
