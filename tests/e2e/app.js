// The release build in a subfolder of its own host, and what a passenger does with it.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { phone } from "../../scripts/chromium.js";
import { startHost } from "../../scripts/host.js";

export { expect };
export const LUNCH = "Lettuce 4.4 109\nGreener 4.6 15\nCare 3.8 93";

export const places = (count) =>
  Array.from({ length: count }, (_, i) => `Place number ${i} 4.${i % 10} ${5 + ((i * 37) % 900)}`).join("\n");

/** A card as it is copied from Google Maps. */
export const mapsCard = ({
  name,
  rating,
  price = "$10–20",
  kind = "Diner",
  away = "1.2 mi",
  hours = "Open 24 hours",
}) => `${name}\n${rating} · ${price}\n${kind} · ${away}\n${hours}\n`;

/** Thirty such cards, with long names. The first is the Safe pick, and the second is Feeling Lucky. */
export const THIRTY = Array.from({ length: 30 }, (_, i) =>
  mapsCard({
    name: `${["Rosalind's", "Golden Heron", "Old Juniper", "Copper Mesa", "Blue Sparrow"][i % 5]} ${["Kitchen & Bar", "Noodle House", "Family Table", "Corner Bistro", "Supper Club", "Smokehouse"][i % 6]}`,
    rating: ["4.7(2,140)", "4.9(38)"][i] ?? `4.${i % 6}(${(40 + 53 * i).toLocaleString("en")})`,
    price: ["$20–30", "$10–20", "$", "$30–50"][i % 4],
    kind: ["Ramen", "Mexican", "Barbecue", "Pizza", "Seafood", "Cafe", "Vietnamese"][i % 7],
    away: `${(0.4 + ((i * 7) % 30) / 5).toFixed(1)} mi`,
    hours: i % 10 === 9 ? "Closed ⋅ Opens 5 PM" : "Open ⋅ Closes 9:30 PM",
  }),
).join("\n");

/** A Monday, for tests in which opening hours matter. */
export const NOON = new Date("2027-03-01T12:00");

const DOUBLE_TAP_MS = 420;

export const namesOf = (locator) => locator.evaluateAll((all) => all.map(({ dataset }) => dataset.name));

/** The whole element is on the screen, with nothing drawn over its top, middle or bottom. */
export async function isUncovered(locator) {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  const covering = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const found = [2, height / 2, height - 2].map((down) => document.elementFromPoint(x + width / 2, y + down));
    return found.filter((other) => !element.contains(other)).map((other) => other?.outerHTML.slice(0, 200));
  };
  await expect.poll(() => locator.evaluate(covering)).toEqual([]);
}

export class App {
  constructor(page, host) {
    Object.assign(this, { page, host });
    for (const id of ["quick", "notice", "stars", "reviews", "verdict", "row", "heart", "photo"])
      this[id] = page.getByTestId(id);
    this.names = page.locator(".row [name=name]");
    this.cards = page.getByTestId("card");
    this.lists = page.getByTestId("open-list");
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

  /** A button by its name, or any locator. It waits first, so as not to be the second half of a double tap. */
  async press(target) {
    await this.page.waitForTimeout(Math.max(0, (this.pressedAt ?? 0) + DOUBLE_TAP_MS - Date.now()));
    await (
      typeof target === "string" ? this.page.getByRole("button", { name: target, exact: true }).first() : target
    ).click();
    this.pressedAt = Date.now();
  }

  async choose(command) {
    await this.press("More");
    await this.press(this.page.locator(".menu").getByRole("button", { name: command, exact: true }));
  }

  show(screen) {
    return this.press(this.page.getByTestId(`tab-${screen}`));
  }

  tap(hook) {
    return this.press(this.page.getByTestId(hook).first());
  }

  /** Opens the form, unless it is open. */
  async edit() {
    if (await this.page.getByTestId("edit").isVisible()) await this.tap("edit");
  }

  /** Opens one of the articles' examples, which are under Models. */
  async openExample(name) {
    await this.show("models");
    await this.press(`${name} example`);
    await this.show("pick");
  }

  /** Gives the open list a time, such as `2027-03-02T08:00`, and a town. */
  async plan(time, town = "") {
    await this.tap("meal");
    await this.page.getByTestId("when").fill(time);
    await this.page.getByLabel("Town").fill(town);
    await this.page.keyboard.press("Escape");
  }

  /** Pastes, and waits until it has been read. */
  async add(text) {
    await this.paste(text);
    await expect(this.notice).not.toBeEmpty();
  }

  leads(name) {
    return expect(this.verdict).toHaveAttribute("data-safe", name);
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

  chooseFiles(files) {
    return this.page.getByTestId("import").setInputFiles(files);
  }

  import(content, name = "places.csv") {
    return this.chooseFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async export() {
    const download = this.page.waitForEvent("download");
    await this.page.getByTestId("export").dispatchEvent("click");
    return readFileSync(await (await download).path(), "utf8");
  }

  async link() {
    const link = this.page.getByTestId("share-link");
    if (!(await link.isVisible())) await this.press(this.page.getByTestId("share"));
    return link.inputValue();
  }

  /** The list's rows, in entry order. It opens the form to see them. */
  hasNames(...names) {
    return expect.poll(() => this.edit().then(() => namesOf(this.row))).toEqual(names);
  }

  /** The list's rows, in entry order, each with its stars and reviews. */
  async hasPlaces(places) {
    await this.hasNames(...places.map(({ name }) => name));
    for (const [index, { stars, reviews }] of places.entries()) {
      await expect(this.stars.nth(index)).toHaveValue(stars.toFixed(1));
      await expect(this.reviews.nth(index)).toHaveValue(String(reviews));
    }
  }

  /** The answer and the cards under it, in the order shown. */
  ranks(...names) {
    return expect.poll(() => namesOf(this.verdict.or(this.cards))).toEqual(names);
  }

  isOfflineReady() {
    return expect(this.page.locator("#offline")).toHaveAttribute("data-offline", "all");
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
  /** Any error on the page, or breach of its security policy, fails the test. */
  app: async ({ unopened, page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await unopened.open();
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
