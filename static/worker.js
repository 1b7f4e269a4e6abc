// Every worker's script. It answers requests in turn, each on the port that came with it. Progress goes
// to the same port as an array, and the answer as bytes.
import start, { handle } from "program";

/** @type {Promise<unknown>} */
let turn = start({ module_or_path: WASM }).then(() => self.postMessage("loaded"));

self.addEventListener("message", (event) => {
  const { data, ports } = /** @type {MessageEvent} */ (event);
  // A message with no port is news of the page, for static/recording.js.
  if (ports.length === 0) return;
  turn = turn.then(async () => {
    const answer = await handle(data, (progress) => ports[0].postMessage(progress));
    ports[0].postMessage(answer, [answer.buffer]);
  });
});

// The page then replaces this worker. A trap in an asynchronous call reaches it as an error by itself.
self.addEventListener("unhandledrejection", () => self.postMessage("failed"));
