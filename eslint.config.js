import js from "@eslint/js";
import globals from "globals";

const FROM_THE_BUILD = ["SCRIPTS", "MESSAGE_FILES", "FIRST_MESSAGES", "LANGUAGE_NAMES"];
const FROM_THE_HEAD = ["pageModule", "messageFile", "earlyDatabase"];
const builtIn = Object.fromEntries([...FROM_THE_BUILD, ...FROM_THE_HEAD].map((name) => [name, "readonly"]));

export default [
  { ignores: ["**/dist/", "**/target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  // The names in capitals are filled in by the build.
  { files: ["static/*.js"], languageOptions: { globals: { ...globals.browser, ...builtIn } } },
  { files: ["static/sw.js"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: false } } },
  { files: ["static/worker.js"], languageOptions: { globals: { ...globals.worker, WASM: false } } },
  { files: ["static/multiscript.js"], languageOptions: { globals: { MULTISCRIPT_NETWORK: false } } },
  {
    files: ["static/models-program.js"],
    languageOptions: { globals: { WASM: false, MODELS_MESSAGES: false, MODELS_STYLES: false } },
  },
  { files: ["*.js", "scripts/**"], languageOptions: { globals: globals.node } },
  // These run in Node, and send functions to the page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
