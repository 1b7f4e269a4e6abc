// Runs before the WebAssembly arrives, and still works if it never does.
import { offerUpdates, sharedFiles, workOffline } from "./offline.js";
import * as workers from "./workers.js";

const QUICK_KEY = "forkcast:quick";
/** A view this short, while a field has the caret, is what a keyboard has left. */
const KEYBOARD_VIEW_PX = 480;
/** @type {Record<string, string>} What the keyboard may be up for. */
const FIELDS = { row: ".row form input", details: ".details input", quick: "#quick", other: "[type=text]" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** Nothing typed from now on could be kept, so nothing more is taken. */
function stop() {
  byId("failure").hidden = false;
  byId("app").inert = true;
  byId("reload").focus();
}

/** The quick box keeps its text over a reload, where the browser allows that. */
function keepQuickBox() {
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

/** On iOS the keyboard covers the page without resizing it, so the styles are told what is left in view. */
function trackKeyboard() {
  const view = visualViewport;
  if (!view) return;
  const track = () => {
    const typedIn = Object.keys(FIELDS).find((kind) => document.activeElement?.matches(FIELDS[kind]));
    const isUp = typedIn && view.height * view.scale < KEYBOARD_VIEW_PX;
    const [top, bottom] =
      isUp && view.scale < 1.01 ? [view.offsetTop, innerHeight - view.offsetTop - view.height] : [0, 0];
    if (isUp) document.documentElement.dataset.keyboard = typedIn;
    else delete document.documentElement.dataset.keyboard;
    document.body.style.setProperty("--covered-top", `${top}px`);
    document.body.style.setProperty("--covered-bottom", `${Math.max(bottom, 0)}px`);
  };
  view.addEventListener("resize", track);
  view.addEventListener("scroll", track);
  addEventListener("focusin", track);
  // After the tap that took the caret away, so that nothing moves under it.
  addEventListener("focusout", () => setTimeout(track, 150));
}

/** Files from the share sheet go the way of chosen ones. */
async function takeSharedFiles() {
  const transfer = new DataTransfer();
  for (const file of await sharedFiles()) transfer.items.add(file);
  byId("pictures").files = transfer.files;
  byId("pictures").dispatchEvent(new Event("change", { bubbles: true }));
}

async function start() {
  const isShared = location.hash.startsWith("#text=");
  document.body.classList.toggle("linked", location.hash.length > 1);
  keepQuickBox();
  trackKeyboard();
  byId("reload").addEventListener("click", () => location.reload());
  for (const button of document.querySelectorAll(".add-pictures"))
    button.addEventListener("click", () => byId("pictures").click());
  // In-app browsers inject scripts that throw too, so only errors from the WebAssembly count.
  /** @param {unknown} error */
  const onError = (error) => error instanceof Error && /wasm/.test(error.stack ?? "") && stop();
  addEventListener("error", ({ error }) => onError(error));
  addEventListener("unhandledrejection", ({ reason }) => onError(reason));
  Object.assign(globalThis, { forkcastWorkers: workers });
  try {
    await (await import(new URL(SCRIPTS.page, location.href).href)).default({ module_or_path: pageModule });
  } catch {
    return stop();
  }
  if (isShared) takeSharedFiles();
  // The rest waits until the answer has been painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  workers.start("text");
  // Without a service worker, as on plain HTTP, the app still runs.
  if (navigator.serviceWorker) {
    workOffline(byId("offline"));
    offerUpdates(byId("update"));
  }
}

start();
