// Runs in the page before anything else, and does the timing there.

export function probe() {
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  /** Resolves once the next frame is painted, with the time that was spent idle, waiting for it to begin. */
  async function frame() {
    let frameStart;
    const begun = new Promise((resolve) => requestAnimationFrame(() => resolve((frameStart = performance.now()))));
    await nextTask();
    const idleFrom = performance.now();
    await begun.then(nextTask);
    return Math.max(0, frameStart - idleFrom);
  }

  /** @param {() => unknown} isDone */
  const until = (isDone) =>
    new Promise((resolve) => {
      if (isDone()) return resolve();
      const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });

  /**
   * Milliseconds from an action to the end of the frame that shows its result.
   * @param {() => unknown} action
   * @param {() => unknown} [isDone]
   */
  window.time = async (action, isDone = () => true) => {
    const start = performance.now();
    await action();
    await until(isDone);
    const idle = await frame();
    return performance.measure("action", { start }).duration - idle;
  };

  addEventListener("beforeinput", () => (window.keystroke = window.time(() => {})), true);
  /**
   * @param {string} name
   * @param {string} selector
   */
  const painted = (name, selector) =>
    until(() => document.querySelector(selector))
      .then(frame)
      .then(() => performance.measure(name, { start: 0 }).duration);
  window.ready = painted("ready", "[data-testid=verdict], #bare");

  const notePhoto = ({ target }) =>
    target.dataset?.testid === "photo" &&
    frame().then(() => {
      window.lastPhoto = performance.now();
      if (target.closest("[data-testid=verdict]")) window.answerPhotos = window.lastPhoto;
    });
  document.addEventListener("load", notePhoto, true);

  window.longestBlock = 0;
  new PerformanceObserver((tasks) => {
    window.longestBlock = Math.max(window.longestBlock, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });

  // Chromium cannot slow a worker, so the time spent waiting for them is kept, to be scaled.
  window.workerTime = 0;
  Object.defineProperty(window, "forkcast", {
    configurable: true,
    set(loader) {
      const timed = async (...request) => {
        const answer = loader.askWorker(...request);
        const asked = performance.now();
        return answer.finally(() => (window.workerTime += performance.now() - asked));
      };
      Object.defineProperty(window, "forkcast", { value: { ...loader, askWorker: timed } });
    },
  });

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const result = await instantiate(...values);
    window.memory ??= result.instance.exports.memory;
    return result;
  };
}
