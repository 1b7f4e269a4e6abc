// Runs before the WebAssembly arrives, and still works if it never does.
import { offerTabRecording } from "./capture.js";
import * as clippings from "./clippings.js";
import { byId, collectEarlyInput, handOver, keepQuickBox } from "./early.js";
import * as files from "./files.js";
import { trackKeyboard } from "./keyboard.js";
import * as language from "./language.js";
import * as models from "./models.js";
import { offerUpdates, persistStorage, sharedFiles, workOffline } from "./offline.js";
import { nextTask } from "./tasks.js";
import * as workers from "./workers.js";

/** Nothing typed from now on could be kept, so nothing more is taken. */
function stop() {
  byId("failure").dataset.cause = "WebAssembly" in globalThis ? "other" : "no-wasm";
  byId("failure").hidden = false;
  byId("app").inert = true;
  byId("reload").focus();
}

async function start() {
  const messages = language.loadMessages();
  const isShared = location.hash.startsWith("#text=");
  document.body.classList.toggle("linked", location.hash.length > 1);
  document.body.classList.toggle("can-paste", Boolean(navigator.clipboard?.read));
  keepQuickBox();
  trackKeyboard();
  offerTabRecording(handOver);
  const handOverEarlyInput = collectEarlyInput();
  byId("reload").addEventListener("click", () => location.reload());
  for (const button of document.querySelectorAll(".add-pictures"))
    button.addEventListener("click", () => byId("pictures").click());
  // In-app browsers inject scripts that throw too, so only errors from the WebAssembly count.
  /** @param {unknown} error */
  const onError = (error) => error instanceof Error && /wasm/.test(error.stack ?? "") && stop();
  addEventListener("error", ({ error }) => onError(error));
  addEventListener("unhandledrejection", ({ reason }) => onError(reason));
  // What src/browser/page calls.
  Object.assign(globalThis, {
    forkcast: { ...workers, ...clippings, ...files, ...language, ...models, nextTask, persistStorage },
  });
  try {
    const [page] = await Promise.all([import(new URL(SCRIPTS.page, location.href).href), messages]);
    await page.default({ module_or_path: pageModule });
  } catch {
    return stop();
  }
  handOverEarlyInput();
  if (isShared) sharedFiles().then(handOver);
  // The rest waits until the answer has been painted.
  await clippings.photosShown();
  workers.startWorker("text");
  // Without a service worker, as on plain HTTP, the app still runs.
  if (navigator.serviceWorker) {
    workOffline(byId("offline"));
    offerUpdates(byId("update"));
  }
}

start();
