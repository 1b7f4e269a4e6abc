// The Models screen's script. It brings the screen's styles and messages, so that the page need not carry them.
import instantiate, * as program from "program";

/** @param {(text: string) => void} addMessages */
export async function start(addMessages) {
  await instantiate({ module_or_path: WASM });
  addMessages(MODELS_MESSAGES[document.documentElement.lang]);
  const styles = new CSSStyleSheet();
  styles.replaceSync(MODELS_STYLES);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
  return program;
}
