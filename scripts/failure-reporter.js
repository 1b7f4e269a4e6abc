// Ends a run of the browser tests with each failure's cause, for a log of which only the end is kept.
import { stripVTControlCharacters } from "node:util";

const LINE_LENGTH = 140;
/** A click that never ends says what it was waiting for in its last lines. */
const LAST_LINES = 3;
const RETRYING = /^- (retrying|waiting \d+ms)/;

/** @param {import("@playwright/test/reporter").TestError} error */
function cause({ message = "" }) {
  const lines = stripVTControlCharacters(message).split("\n");
  const [first = "", ...rest] = lines.map((line) => line.trim().slice(0, LINE_LENGTH)).filter(Boolean);
  return [first, ...rest.filter((line) => !RETRYING.test(line)).slice(-LAST_LINES)].join(" | ");
}

export default class FailureReporter {
  /** @type {string[]} */
  lines = [];

  /**
   * @param {import("@playwright/test/reporter").TestCase} test
   * @param {import("@playwright/test/reporter").TestResult} result
   */
  onTestEnd(test, { errors, duration }) {
    if (!test.ok()) this.lines.push(`${test.title} (${Math.round(duration / 1000)} s):`, ...errors.map(cause));
  }

  onEnd() {
    for (const line of this.lines) console.log(line);
  }
}
