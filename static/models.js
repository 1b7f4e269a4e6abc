// Fetches the Models screen when it is first opened, and hands it the open list. src/browser/page/models.rs calls it.
import { byId } from "./early.js";
import { addMessages } from "./language.js";

/** @typedef {[fragment: string, now: number, isWide: boolean, onEdit: (edit: Uint8Array) => void]} Shown */

/** @type {Shown | undefined} The list as it now is, while Models is the screen on show. */
let shown;
/** @type {{ show(...shown: Shown): void, hide(): void } | undefined} */
let program;
let isLoading = false;
let failures = 0;

async function load() {
  if (isLoading) return;
  isLoading = true;
  const [waiting, missing] = [byId("models-waiting"), byId("models-missing")];
  waiting.hidden = false;
  missing.hidden = true;
  // Chromium remembers that a module failed to load, so each new try has an address of its own.
  const address = new URL(SCRIPTS.models + (failures ? `?try=${failures}` : ""), location.href);
  try {
    program = await (await import(address.href)).start(addMessages);
  } catch {
    failures += 1;
    waiting.hidden = true;
    missing.hidden = false;
    byId("models-retry").onclick = load;
  }
  isLoading = false;
  if (shown) program?.show(...shown);
}

/** @param {Shown} list */
export function showModels(...list) {
  const isOpening = !shown;
  shown = list;
  byId("models").hidden = false;
  if (program) program.show(...list);
  // A new try at every change to the list would take "Try again" from under the thumb.
  else if (isOpening) load();
}

export function hideModels() {
  shown = undefined;
  byId("models").hidden = true;
  program?.hide();
}
