// Ways to let the browser get on with its own work.

/** Lets the browser paint and take input. Unlike a timer, this is not held back in a hidden tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

export const nextPaint = () => new Promise((resolve) => requestAnimationFrame(resolve)).then(nextTask);
