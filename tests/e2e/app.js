// The release build in a subfolder of its own host, and what a passenger does with it.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { phone } from "../../scripts/chromium.js";
import { startHost } from "../../scripts/host.js";

export { expect };
/** The second download. */
export const LATER = /later-\w+\.wasm$/;
export const LUNCH = "Lettuce 4.4 109\nGreener 4.6 15\nCare 3.8 93";

export const places = (count) =>
  Array.from({ length: count }, (_, i) => `Place number ${i} 4.${i % 10} ${5 + ((i * 37) % 900)}`).join("\n");

export class App {
  constructor(page, host) {
    Object.assign(this, { page, host });
    for (const id of ["quick", "notice", "stars", "reviews", "verdict"]) this[id] = page.getByTestId(id);
    this.names = page.locator(".rows .place");
    this.recents = page.locator("#recent li");
  }

  async open(url = this.host.url) {
    await this.page.goto(url);
    await this.started();
    return this;
  }

  /** Delays matching requests until the function that it returns is called. */
  async hold(pattern) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await this.page.route(pattern, (route) => held.then(() => route.continue()));
    return release;
  }

  started() {
    return expect(this.page.getByTestId("import")).toBeAttached();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  card(model) {
    return this.page.locator(`[data-model=${model}]`);
  }

  paste(text, target = this.quick, type = "text/plain") {
    return target.evaluate(
      (element, [text, type]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData(type, text);
        return element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      },
      [text, type],
    );
  }

  import(content, name = "places.csv") {
    return this.page
      .getByTestId("import")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async export() {
    const download = this.page.waitForEvent("download");
    await this.page.getByTestId("export").click();
    return readFileSync(await (await download).path(), "utf8");
  }

  async link() {
    const link = this.page.getByTestId("share-link");
    if (!(await link.isVisible())) await this.page.getByTestId("share").click();
    return link.inputValue();
  }

  /** The rows are these, and then the blank one. */
  hasNames(...names) {
    return expect.poll(() => this.names.evaluateAll((all) => all.map((input) => input.value))).toEqual([...names, ""]);
  }

  isOfflineReady() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost("dist", { folder: "/trips/forkcast/" });
    await use(host);
    host.close();
  },
  /** Not yet opened, for tests that must prepare the page first. */
  unopened: ({ page, host }, use) => use(new App(page, host)),
  /** With both downloads. Any error on the page, or breach of its security policy, fails the test. */
  app: async ({ unopened, page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await page.addInitScript(() => addEventListener("forkcast:whole", () => (window.isWhole = true)));
    await unopened.open();
    await page.waitForFunction(() => window.isWhole);
    await use(unopened);
    expect(errors).toEqual([]);
  },
  /** Another person's phone. */
  friend: async ({ browser, host }, use) => {
    const context = await browser.newContext(phone);
    await use(new App(await context.newPage(), host));
    await context.close();
  },
});
