// Keeps the workers for the page. One that fails is dropped, and is started afresh when it is next needed.

/** @typedef {{ worker: Worker, hasLoaded: boolean, waiting: Set<(hasLoaded: boolean) => void> }} Running */

/** @type {Map<string, Running>} */
const running = new Map();

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * While pictures are read in a visible page, the screen is kept on, since a phone that locks suspends the page.
 * The picture worker also learns whether the page is hidden, which is when a phone takes its decoder away.
 */
function followPictureReading() {
  const reader = running.get("picture");
  reader?.worker.postMessage(document.visibilityState);
  if (reader?.waiting.size && document.visibilityState === "visible") {
    // A phone that is saving its battery may refuse.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

document.addEventListener("visibilitychange", followPictureReading);

/**
 * Ends a worker, and fails whatever it was asked.
 * @param {string} name
 * @param {Running} each
 */
function stop(name, each) {
  each.worker.terminate();
  running.delete(name);
  each.waiting.forEach((fail) => fail(each.hasLoaded));
  followPictureReading();
}

/** @param {string} name */
export function startWorker(name) {
  const found = running.get(name);
  if (found) return found;
  const started = { worker: new Worker(SCRIPTS[name]), hasLoaded: false, waiting: new Set() };
  started.worker.onmessage = ({ data }) => (data === "loaded" ? (started.hasLoaded = true) : stop(name, started));
  started.worker.onerror = (event) => {
    event.preventDefault();
    stop(name, started);
  };
  running.set(name, started);
  return started;
}

/** A worker whose download has stalled would otherwise hold up every later reading. */
export function stopBusyWorkers() {
  for (const [name, each] of running) if (each.waiting.size > 0) stop(name, each);
}

/**
 * @param {string} name
 * @param {unknown} request
 * @param {(...progress: number[]) => void} onProgress
 * @returns {Promise<Uint8Array>} Rejects with whether the worker had loaded.
 */
export function askWorker(name, request, onProgress) {
  return new Promise((resolve, reject) => {
    const { worker, waiting } = startWorker(name);
    const { port1, port2 } = new MessageChannel();
    /** @param {boolean} hasLoaded */
    const fail = (hasLoaded) => {
      port1.close();
      reject(hasLoaded);
    };
    waiting.add(fail);
    port1.onmessage = ({ data }) => {
      if (Array.isArray(data)) return onProgress(...data);
      waiting.delete(fail);
      followPictureReading();
      resolve(data);
    };
    followPictureReading();
    worker.postMessage(request, [port2]);
  });
}
