// Keeps what the user enters before the app has loaded, and hands it over once it has.
import { holdFile } from "./files.js";

const QUICK_KEY = "forkcast:quick";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** The quick box keeps its text over a reload, where the browser allows that. */
export function keepQuickBox() {
  const quick = byId("quick");
  try {
    const storage = sessionStorage;
    quick.value ||= storage.getItem(QUICK_KEY) ?? "";
    const keep = () => {
      // Removed first, so that a full store cannot leave old text to come back.
      storage.removeItem(QUICK_KEY);
      Promise.resolve(quick.value)
        .then((text) => text && storage.setItem(QUICK_KEY, text))
        .catch(() => {});
    };
    for (const event of ["input", "change"]) quick.addEventListener(event, keep);
  } catch {
    // Storage is blocked.
  }
}

/**
 * Gives files to the running app, as if they had just been chosen.
 * @param {File[]} files
 */
export function handOver(files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  byId("pictures").files = transfer.files;
  byId("pictures").dispatchEvent(new Event("change", { bubbles: true }));
}

/** @returns {() => Promise<void>} To be called once the app is running. */
export function collectEarlyInput() {
  const [quick, picker, waiting] = [byId("quick"), byId("pictures"), byId("waiting")];
  const listening = new AbortController();
  /** @type {Promise<File>[]} */
  const files = [];
  let added = "";
  const choose = () => {
    files.push(...[...(picker.files ?? [])].map((file) => holdFile(file).catch(() => file)));
    picker.value = "";
    waiting.hidden = false;
  };
  const add = () => {
    added = quick.value.trim();
    if (added) waiting.hidden = false;
  };
  // Enter ends the line by itself. Add must too, or the next place would run on from this one.
  const addAndEndLine = () => {
    add();
    if (!added) return;
    quick.value = `${added}\n`;
    quick.dispatchEvent(new Event("change"));
  };
  picker.addEventListener("change", choose, listening);
  byId("quick-add").addEventListener("click", addAndEndLine, listening);
  quick.addEventListener("keydown", ({ key }) => key === "Enter" && add(), listening);
  return async () => {
    listening.abort();
    waiting.hidden = true;
    // Text that has changed since is still being typed.
    if (added && added === quick.value.trim()) byId("quick-add").click();
    if (files.length > 0) handOver(await Promise.all(files));
  };
}
