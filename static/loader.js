// Runs before the WebAssembly arrives, and still works if it never does.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Until the reader arrives, lists what is entered under the quick box. Session storage carries the list over a reload.
 * @param {AbortSignal} signal Says that the reader has taken over.
 */
function keepEarlyEntries(signal) {
  const key = "forkcast:early";
  const quick = /** @type {HTMLTextAreaElement} */ (byId("quick"));
  /** @type {string[]} */
  const entries = [];
  /** @param {() => void} use */
  const ifStorageAllows = (use) => {
    try {
      use();
    } catch {
      // The page itself still has the entries.
    }
  };
  /** @param {string} text */
  const keep = (text) => {
    if (!text.trim()) return;
    const item = byId("early").appendChild(document.createElement("li"));
    item.textContent = text.trim().slice(0, 100);
    item.dataset.text = text;
    item.scrollIntoView({ block: "nearest" });
    entries.push(text);
    ifStorageAllows(() => sessionStorage.setItem(key, JSON.stringify(entries)));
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
  byId("quick-add").addEventListener("click", enter, { signal });
  quick.addEventListener("beforeinput", (event) => /LineBreak|Paragraph/.test(event.inputType) && enter(event), {
    signal,
  });
  document.addEventListener("paste", paste, { signal });
  signal.addEventListener("abort", () => ifStorageAllows(() => sessionStorage.removeItem(key)));
  ifStorageAllows(() => JSON.parse(sessionStorage.getItem(key) ?? "[]").forEach(keep));
}

function showFailure() {
  byId("failure").hidden = false;
}

/** On iOS the keyboard covers the page without resizing it, so the styles are told what is left in view. */
function trackKeyboard() {
  const view = visualViewport;
  if (!view) return;
  const track = () => {
    const [top, bottom] = view.scale > 1.01 ? [0, 0] : [view.offsetTop, innerHeight - view.offsetTop - view.height];
    document.body.style.setProperty("--covered-top", `${top}px`);
    document.body.style.setProperty("--covered-bottom", `${Math.max(bottom, 0)}px`);
  };
  view.addEventListener("resize", track);
  view.addEventListener("scroll", track);
}

/** Installs the offline copy, and offers a newer one once all of it has arrived. */
async function workOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js");
  const offer = () => (byId("update").hidden = !(registration.waiting && registration.active));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  byId("update")
    .querySelector("button")
    ?.addEventListener("click", () => {
      // Another tab may have accepted it already.
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("activate");
    });
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

async function start() {
  const early = new AbortController();
  keepEarlyEntries(early.signal);
  addEventListener("forkcast:whole", () => early.abort());
  byId("reload").addEventListener("click", () => location.reload());
  // In-app browsers inject scripts that throw too, so only errors from the WebAssembly count.
  /** @param {unknown} error */
  const onError = (error) => error instanceof Error && /wasm/.test(error.stack ?? "") && showFailure();
  addEventListener("error", ({ error }) => onError(error));
  addEventListener("unhandledrejection", ({ reason }) => onError(reason));
  // The offline copy would compete with the second download. Without one, as on plain HTTP, the app still runs.
  addEventListener("forkcast:whole", () => workOffline().catch(() => {}));
  trackKeyboard();
  try {
    const [glue, wasm] = ["./forkcast.js", "./forkcast_bg.wasm"];
    await (await import(glue)).default({ module_or_path: wasm });
  } catch {
    showFailure();
  }
}

start();

export {};
