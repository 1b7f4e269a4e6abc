// Runs before the WebAssembly arrives, and still works if it never does.
import { keepEarlyEntries } from "./early-entries.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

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
  keepEarlyEntries(/** @type {HTMLTextAreaElement} */ (byId("quick")), byId("quick-add"), byId("early"));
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
