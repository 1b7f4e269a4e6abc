import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", "**/target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["static/loader.js", "static/early-entries.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["*.js", "scripts/**"], languageOptions: { globals: globals.node } },
  // These run in Node, and send functions to the page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
