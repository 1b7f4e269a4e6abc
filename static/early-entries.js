// Until the reader arrives, lists what is entered under the quick box. Session storage carries the list over a reload.

const KEY = "forkcast:early";

/** @param {() => void} use */
function ifStorageAllows(use) {
  try {
    use();
  } catch {
    // The page itself still has the entries.
  }
}

/**
 * @param {HTMLTextAreaElement} quick
 * @param {HTMLElement} add Its button.
 * @param {HTMLElement} list Where the reader finds the entries.
 */
export function keepEarlyEntries(quick, add, list) {
  /** @type {string[]} */
  const entries = [];
  /** @param {string} text */
  const keep = (text) => {
    if (!text.trim()) return;
    const item = list.appendChild(document.createElement("li"));
    item.textContent = text.trim().slice(0, 100);
    item.dataset.text = text;
    item.scrollIntoView({ block: "nearest" });
    entries.push(text);
    ifStorageAllows(() => sessionStorage.setItem(KEY, JSON.stringify(entries)));
  };
  /** @param {Event} event */
  const enter = (event) => {
    event.preventDefault();
    keep(quick.value);
    quick.value = "";
  };
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isMidField = event.target === quick ? quick.selectionStart > 0 : event.target instanceof HTMLInputElement;
    if (!text || (isMidField && !text.trim().includes("\n"))) return;
    event.preventDefault();
    keep(text);
  };
  /** @param {InputEvent} event */
  const input = (event) => /LineBreak|Paragraph/.test(event.inputType) && enter(event);

  const early = new AbortController();
  const { signal } = early;
  add.addEventListener("click", enter, { signal });
  quick.addEventListener("beforeinput", input, { signal });
  document.addEventListener("paste", paste, { signal });
  addEventListener("forkcast:whole", () => {
    early.abort();
    ifStorageAllows(() => sessionStorage.removeItem(KEY));
  });
  ifStorageAllows(() => JSON.parse(sessionStorage.getItem(KEY) ?? "[]").forEach(keep));
}
