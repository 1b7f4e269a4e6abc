// The page's side of the service worker: installing, updating, and taking what Android shares.

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 60_000;

/**
 * @param {ServiceWorker} worker
 * @param {string} question
 * @returns {Promise<any>}
 */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** A planned trip must outlast the browser's clearing of storage, and the browser may or may not agree. */
export function persistStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @returns {Promise<File[]>} */
export async function sharedFiles() {
  const worker = navigator.serviceWorker?.controller;
  return worker ? ask(worker, "shared") : [];
}

/**
 * One try at the offline copy. Gives whether it is whole.
 * @param {HTMLElement} status
 */
async function install(status) {
  const registration = await navigator.serviceWorker.register("sw.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker?.state !== "activated") return false;
  status.dataset.offline = "page";
  // The browser stops a service worker whose download has stalled, and then no answer comes.
  return Promise.race([
    ask(worker, "complete"),
    new Promise((resolve) => setTimeout(resolve, LONGEST_RETRY_MS, false)),
  ]);
}

/**
 * Keeps trying until the whole app is on the device, and says so only then.
 * @param {HTMLElement} status
 */
export async function workOffline(status) {
  for (
    let wait = FIRST_RETRY_MS;
    !(await install(status).catch(() => false));
    wait = Math.min(2 * wait, LONGEST_RETRY_MS)
  ) {
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { once: true });
    });
  }
  status.dataset.offline = "all";
}

/**
 * Offers a newer release once all of it has arrived.
 * @param {HTMLElement} banner
 */
export async function offerUpdates(banner) {
  const workers = navigator.serviceWorker;
  const registration = await workers.ready;
  const offer = () => (banner.hidden = !registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  banner.querySelector("button")?.addEventListener("click", () => {
    // Another tab may have accepted it already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("activate");
  });
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
