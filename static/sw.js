// Serves one whole release from the device, so that the network is never waited for.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, share the origin's caches.
const prefix = `forkcast ${scope} `;
const cacheName = prefix + RELEASE.version;

/** How long files from the share sheet wait, in memory only, for the page to ask for them. */
const SHARE_MS = 30_000;
/** @type {File[]} */
let sharedFiles = [];

/**
 * Its hash makes the request fail if the file is missing or belongs to another release.
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
const checked = (name, signal) =>
  new Request(name, { signal, integrity: RELEASE.files[name], cache: /-\w{12}\./.test(name) ? "default" : "no-cache" });

/** All or nothing. A first visit leaves the workers for later, but an update must not take any offline part away. */
async function install() {
  const names = Object.keys(RELEASE.files).filter(
    (name) => worker.registration.active || !RELEASE.later.includes(name),
  );
  await (await caches.open(cacheName)).addAll(names.map((name) => checked(name)));
}

/** @type {Map<string, { done: Promise<void>, download: AbortController, isAskedFor: boolean }>} */
const fetching = new Map();

/**
 * The stored copy of a file, which is fetched first if it is not there yet. The offline copy and the page share one
 * download, but the page asks twice only after giving up on it, so that starts another.
 * @param {string} name
 * @param {boolean} [isForPage]
 */
async function stored(name, isForPage = false) {
  const response = await caches.match(name, { cacheName });
  if (response) return response;
  let current = fetching.get(name);
  if (!current || (isForPage && current.isAskedFor)) {
    current?.download.abort();
    const download = new AbortController();
    const add = async () => (await caches.open(cacheName)).add(checked(name, download.signal));
    const forget = () => fetching.get(name)?.download === download && fetching.delete(name);
    current = { done: add().finally(forget), download, isAskedFor: false };
    fetching.set(name, current);
  }
  current.isAskedFor ||= isForPage;
  await current.done;
  return caches.match(name, { cacheName });
}

/** Gives whether the offline copy is now whole. */
async function complete() {
  try {
    for (const name of [...RELEASE.later, ...Object.keys(RELEASE.files)]) await stored(name);
    return true;
  } catch {
    return false;
  }
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Hands text from Android's share sheet to the page in the fragment, which never reaches the host, and holds any files.
 * @param {Request} request
 */
async function receiveShare(request) {
  const form = await request.formData().catch(() => new FormData());
  sharedFiles = form
    .getAll("files")
    .filter((file) => file instanceof File)
    .filter((file) => file.size > 0);
  const [title, text, url] = ["title", "text", "url"].map((name) =>
    sharedFiles.length > 0 ? "" : String(form.get(name) ?? ""),
  );
  const parts = [text.includes(title) ? "" : title, text, text.includes(url) ? "" : url];
  const shared = parts.filter(Boolean).join("\n");
  // Chrome on Android has been known to post an empty form.
  const fragment = shared || sharedFiles.length > 0 ? `text=${encodeURIComponent(shared)}` : "empty-share";
  return Response.redirect(`${scope}#${fragment}`, 303);
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function fromCache(name, request) {
  return (await stored(name, true).catch(() => {})) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  if (event.data === "activate") worker.skipWaiting();
  if (event.data === "shared") port.postMessage(sharedFiles.splice(0));
  if (event.data === "complete") event.waitUntil(complete().then((isWhole) => port.postMessage(isWhole)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const name = path === "" || path === "index.html" ? "./" : path;
  if (request.method === "POST" && path === "share") {
    event.respondWith(receiveShare(request));
    event.waitUntil(new Promise((resolve) => setTimeout(resolve, SHARE_MS)));
  } else if (path.startsWith("%23")) {
    // A messenger has escaped the link's `#`.
    event.respondWith(Response.redirect(`${scope}#${path.slice(3)}`));
  } else if (Object.hasOwn(RELEASE.files, name)) {
    event.respondWith(fromCache(name, request));
  }
});

export {};
