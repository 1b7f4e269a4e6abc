// Serves one whole release from the device, so that the network is never waited for.

/** Each file's name and integrity hash, and a hash of them all. scripts/finish.js writes it in. */
const release = /** @type {{ version: string, files: Record<string, string> }} */ (JSON.parse("%RELEASE%"));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, share the origin's caches.
const prefix = `forkcast ${scope} `;
const cacheName = prefix + release.version;

/** The hashes make this fail, storing nothing, if any file is missing or belongs to another release. */
async function install() {
  const requests = Object.entries(release.files).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Hands text from Android's share sheet to the page in the fragment, which never reaches the host.
 * @param {Request} request
 */
async function receiveShare(request) {
  const form = new URLSearchParams(await request.text());
  const [title, text, url] = ["title", "text", "url"].map((name) => form.get(name) ?? "");
  const parts = [text.includes(title) ? "" : title, text, text.includes(url) ? "" : url];
  return Response.redirect(`${scope}#text=${encodeURIComponent(parts.filter(Boolean).join("\n"))}`, 303);
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function fromCache(name, request) {
  return (await caches.match(name, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const name = path === "" || path === "index.html" ? "./" : path;
  if (request.method === "POST" && path === "share") {
    event.respondWith(receiveShare(request));
  } else if (path.startsWith("%23")) {
    // A messenger has escaped the link's `#`.
    event.respondWith(Response.redirect(`${scope}#${path.slice(3)}`));
  } else if (Object.hasOwn(release.files, name)) {
    event.respondWith(fromCache(name, request));
  }
});

export {};
