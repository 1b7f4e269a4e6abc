// Divides the spans that the probe timed among the kinds of work on the page's main thread.
import { browser } from "./phone.js";

const CATEGORIES = ["blink.user_timing", "devtools.timeline", "toplevel", "disabled-by-default-v8.wasm.detailed"];
const OTHER = "Other browser work";
const KINDS = {
  Script: /^(FunctionCall|RunMicrotasks|v8\.evaluateModule)$/,
  "Compiling WebAssembly": /^wasm\./,
  "Style and layout": /^(UpdateLayoutTree|Layout)$/,
  Painting: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** @typedef {{ name: string, ph: string, pid: number, tid: number, ts: number, dur: number }} TraceEvent */

/**
 * @param {TraceEvent[]} events Those of one thread, outermost first.
 * @param {number} from
 * @param {number} to
 * @returns {Record<string, number>} Milliseconds of each kind, less what is nested in it.
 */
function divide(events, from, to) {
  const times = Object.fromEntries([...Object.keys(KINDS), OTHER].map((kind) => [kind, 0]));
  const open = [];
  for (const { name, ts, dur } of events) {
    while (open.at(-1)?.end <= ts) open.pop();
    const outer = open.at(-1)?.kind;
    const kind = Object.keys(KINDS).find((kind) => KINDS[kind].test(name)) ?? outer ?? OTHER;
    const time = Math.max(0, Math.min(ts + dur, to) - Math.max(ts, from)) / 1000;
    times[kind] += time;
    if (outer) times[outer] -= time;
    open.push({ kind, end: ts + dur });
  }
  return times;
}

/**
 * @param {string} span The name that the probe gives it.
 * @param {() => Promise<unknown>} action
 * @returns {Promise<Record<string, number>[]>} One for each such span.
 */
export async function profile(span, action) {
  await browser.startTracing(undefined, { categories: CATEGORIES });
  await action();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  events.sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const [starts, ends] = ["b", "e"].map((phase) => events.filter(({ name, ph }) => name === span && ph === phase));
  return starts.map((start, index) => {
    const own = events.filter(({ ph, pid, tid }) => ph === "X" && pid === start.pid && tid === start.tid);
    return divide(own, start.ts, ends[index].ts);
  });
}
