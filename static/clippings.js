// Keeps each place's photos and other clippings in IndexedDB. Where that is refused, they last until the page is closed.
import { STORE, openDatabase } from "./clippings-database.js";
import { nextPaint, nextTask } from "./tasks.js";

/**
 * @typedef {(Uint8Array<ArrayBuffer> | undefined)[]} Pieces JPEG files, in the order of `Clipping` in
 *   src/browser/page/clippings.rs: the first photo, the card, the name, and two more photos.
 */

/** The indices of the pieces that are replaced together: the photos, the card, and the name. */
const GROUPS = [[0, 3, 4], [1], [2]];
/** Safari cuts a background tab's connection, and mostly refuses another at once. So a use is tried for a minute. */
const RETRY_MILLISECONDS = 500;
const MOST_TRIES = 120;
/** How long the rest of a list waits for the photos above it. */
const PATIENCE_MILLISECONDS = 300;

/** @type {Map<string, { pieces: Pieces, urls: (string | undefined)[] }>} Those that have been asked for or stored. */
const loaded = new Map();
/** @type {Set<string>} The keys of deleted places. Only this tab's Undo can bring them back, so they are in memory alone. */
const setAside = new Set();
/** @type {string[]} */
const toLoad = [];
/** @type {string[]} */
const toSave = [];
let database = earlyDatabase;
/** The latest read from storage. */
let loading = Promise.resolve();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} use
 */
async function transact(mode, use) {
  database ??= openDatabase();
  const transaction = (await database).transaction(STORE, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([use(transaction.objectStore(STORE)), committed]);
  return result;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} use It may be called again, with a new connection.
 * @returns {Promise<T | undefined>} Nothing if storage kept refusing.
 */
async function withStore(mode, use) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      return await transact(mode, use);
    } catch {
      database = undefined;
    }
    if (document.hidden) await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

/**
 * Newer pieces replace those in memory, and older ones only fill gaps.
 * @param {string} key
 * @param {Pieces} pieces
 * @param {"newer" | "older"} age
 */
function remember(key, pieces, age) {
  const known = loaded.get(key) ?? { pieces: [], urls: [] };
  for (const group of GROUPS) {
    const [first] = group;
    if (!pieces[first] || (age === "older" && known.pieces[first])) continue;
    for (const index of group) {
      URL.revokeObjectURL(known.urls[index] ?? "");
      known.urls[index] = undefined;
      known.pieces[index] = pieces[index];
    }
  }
  loaded.set(key, known);
  return known;
}

async function load() {
  const keys = toLoad.splice(0);
  const found = await withStore("readonly", (store) => Promise.all(keys.map((key) => settled(store.get(key)))));
  found?.forEach((pieces, index) => remember(keys[index], pieces ?? [], "older"));
  if (found?.some(Boolean)) dispatchEvent(new Event("clippings"));
}

/**
 * @param {string} key
 * @param {number} index Of the piece.
 * @returns {string | undefined} Nothing until it has been loaded, when the window gets a `clippings` event.
 */
export function clippingUrl(key, index) {
  if (!loaded.has(key) && toLoad.push(key) === 1) loading = Promise.resolve().then(load);
  const { pieces, urls } = remember(key, [], "older");
  const piece = pieces[index];
  return piece && (urls[index] ??= URL.createObjectURL(new Blob([piece], { type: "image/jpeg" })));
}

/** Resolves once the page has been painted with the photos that it asked for, or those have taken too long. */
export async function photosShown() {
  await nextPaint();
  const awaited = () => [...document.images].filter((image) => !image.complete);
  const decoded = () => Promise.allSettled(awaited().map((image) => image.decode()));
  const shown = loading.then(nextTask).then(decoded);
  await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
}

/**
 * Brings storage into line with memory. It looks at memory when it runs, so a late retry undoes no later change.
 * @param {string[]} keys
 */
function save(keys) {
  withStore("readwrite", async (store) => {
    const storedKeys = new Set(await settled(store.getAllKeys()));
    for (const key of keys.filter((key) => storedKeys.has(key) || loaded.get(key)?.pieces.some(Boolean))) {
      const { pieces } = remember(key, (await settled(store.get(key))) ?? [], "older");
      if (setAside.has(key)) store.delete(key);
      else store.put(pieces, key);
    }
  });
}

/**
 * @param {string} key
 * @param {Pieces} pieces
 */
export function storeClippings(key, pieces) {
  remember(key, pieces, "newer");
  setAside.delete(key);
  if (toSave.push(key) === 1) queueMicrotask(() => save(toSave.splice(0)));
}

/** @param {string[]} keys */
export function setClippingsAside(keys) {
  keys.forEach((key) => setAside.add(key));
  save(keys);
}

/** @param {string[]} keys */
export function restoreClippings(keys) {
  const restored = keys.filter((key) => setAside.delete(key));
  if (restored.length > 0) save(restored);
}

/**
 * @param {string} from A list's id, which starts the keys of its places.
 * @param {string} to
 */
export async function copyClippings(from, to) {
  const range = IDBKeyRange.bound(`${from} `, `${from} ~`);
  const found = await withStore("readonly", (store) =>
    Promise.all([settled(store.getAllKeys(range)), settled(store.getAll(range))]),
  );
  found?.[0].forEach((key, index) => remember(String(key), found[1][index], "older"));
  for (const [key, { pieces }] of [...loaded]) {
    if (range.includes(key) && pieces.some(Boolean)) storeClippings(to + key.slice(from.length), pieces);
  }
  dispatchEvent(new Event("clippings"));
}
