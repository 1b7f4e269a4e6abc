// Keeps the workers for the page. One that fails is dropped, and is started afresh when it is next needed.

/** @type {Map<string, { worker: Worker, waiting: Set<() => void> }>} */
const running = new Map();

/** @param {string} name */
export function start(name) {
  const found = running.get(name);
  if (found) return found;
  const started = { worker: new Worker(SCRIPTS[name]), waiting: new Set() };
  started.worker.onerror = started.worker.onmessage = (/** @type {Event} */ event) => {
    event.preventDefault();
    started.worker.terminate();
    running.delete(name);
    started.waiting.forEach((fail) => fail());
  };
  running.set(name, started);
  return started;
}

/**
 * @param {string} name
 * @param {unknown} request
 * @returns {Promise<Uint8Array>}
 */
export function ask(name, request) {
  return new Promise((resolve, reject) => {
    const [{ worker, waiting }, { port1, port2 }] = [start(name), new MessageChannel()];
    waiting.add(reject);
    port1.onmessage = ({ data }) => {
      waiting.delete(reject);
      resolve(data);
    };
    worker.postMessage(request, [port2]);
  });
}
