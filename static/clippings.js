// Keeps each place's photo and other clippings in IndexedDB. Where that is refused, they last until the page is closed.

/** @typedef {(Uint8Array<ArrayBuffer> | undefined)[]} Pieces The photo, the card and the name, each a JPEG file. */

const STORE = "clippings";

/** @type {Map<string, { pieces: Pieces, urls: (string | undefined)[] }>} Those that have been asked for or stored. */
const loaded = new Map();
/** @type {string[]} */
let toLoad = [];
/** @type {Promise<IDBDatabase> | undefined} */
let database;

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
 * @returns {Promise<T | undefined>} Nothing if storage refused.
 */
async function withStore(mode, use) {
  try {
    database ??= settled(Object.assign(indexedDB.open("forkcast"), { onupgradeneeded: createStore }));
    return await use((await database).transaction(STORE, mode).objectStore(STORE));
  } catch {
    // Safari closes the connection of a page that is left in the background, so the next use opens another.
    database = undefined;
  }
}

/** Opening the database takes a moment, which can pass while the app loads. */
export function openClippings() {
  withStore("readonly", async () => {});
}

/** @this {IDBOpenDBRequest} */
function createStore() {
  this.result.createObjectStore(STORE);
}

/**
 * Of two clippings of one thing, the larger file shows more of it.
 * @param {string} key
 * @param {Pieces} pieces
 */
function remember(key, pieces) {
  const known = loaded.get(key) ?? { pieces: [], urls: [] };
  pieces.forEach((piece, kind) => {
    if (!piece || piece.length <= (known.pieces[kind]?.length ?? 0)) return;
    URL.revokeObjectURL(known.urls[kind] ?? "");
    [known.pieces[kind], known.urls[kind]] = [piece, undefined];
  });
  loaded.set(key, known);
  return known;
}

async function load() {
  const keys = toLoad;
  toLoad = [];
  const found = await withStore("readonly", (store) => Promise.all(keys.map((key) => settled(store.get(key)))));
  found?.forEach((pieces, index) => remember(keys[index], pieces ?? []));
  if (found?.some(Boolean)) dispatchEvent(new Event("clippings"));
}

/**
 * @param {string} key
 * @param {number} kind
 * @returns {string | undefined} Nothing until it has been loaded, when the window gets a `clippings` event.
 */
export function clippingUrl(key, kind) {
  if (!loaded.has(key) && toLoad.push(key) === 1) queueMicrotask(load);
  const { pieces, urls } = remember(key, []);
  const piece = pieces[kind];
  return piece && (urls[kind] ??= URL.createObjectURL(new Blob([piece], { type: "image/jpeg" })));
}

/**
 * @param {string} key
 * @param {Pieces} pieces
 */
export function storeClippings(key, ...pieces) {
  remember(key, pieces);
  withStore("readwrite", async (store) => {
    const stored = await settled(store.get(key));
    await settled(store.put(remember(key, stored ?? []).pieces, key));
  });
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
  found?.[0].forEach((key, index) => storeClippings(to + String(key).slice(from.length), ...found[1][index]));
  dispatchEvent(new Event("clippings"));
}

export async function clippingKeys() {
  return (await withStore("readonly", (store) => settled(store.getAllKeys()))) ?? [];
}

/** @param {string} key */
export function deleteClippings(key) {
  loaded.get(key)?.urls.forEach((url) => URL.revokeObjectURL(url ?? ""));
  loaded.delete(key);
  withStore("readwrite", (store) => settled(store.delete(key)));
}
