// The photos cut from a screenshot stay on the device, for as long as their places do.
import { PNG } from "pngjs";
import { drawScreen, inventPlaces, seeded } from "../../scripts/cards.js";
import { expect, test as base } from "./app.js";
import { isPhotoOf } from "./recording.js";

const PLACES = inventPlaces(3).map((place) => ({ ...place, kind: "Thai", status: "Open 24 hours" }));

const test = base.extend({
  draw: async ({ browser }, use) => {
    const page = await browser.newPage({ isMobile: false, deviceScaleFactor: 1 });
    await use(async (options) => (await drawScreen(page, options)).bytes);
    await page.close();
  },
  results: async ({ draw }, use) => use(await draw({ places: PLACES })),
});

/** This many places have a photo on the screen. */
const showsPhotos = (app, count) =>
  expect
    .poll(() =>
      app.photo.evaluateAll((all) => new Set(all.filter((img) => img.naturalWidth).map((img) => img.parentNode)).size),
    )
    .toBe(count);

/** Runs in the page. */
async function storedSizes() {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await settled(indexedDB.open("forkcast"));
  const stored = await settled(database.transaction("clippings").objectStore("clippings").getAll());
  return stored.map((pieces) => pieces.filter(Boolean).map((piece) => piece.length));
}
const stores = ({ page }, count) => expect.poll(() => page.evaluate(storedSizes)).toHaveLength(count);

test("photos last over a reload and offline, are never sent, and go with their place or list", async ({
  app,
  page,
  context,
  host,
  friend,
  results,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await app.import(results, "results.png");
  await showsPhotos(app, 3);
  await stores(app, 3);
  await friend.open(await app.link());
  await expect(friend.cards).toHaveCount(2);
  await expect(friend.photo).toHaveCount(0);
  await app.press("Close");
  await app.isOfflineReady();
  const carriesData = (request) => request.postData() || request.url().length > host.url.length + 60;
  expect(requests.filter(carriesData).map((request) => request.url())).toEqual([]);

  host.close();
  await page.reload();
  await showsPhotos(app, 3);
  await app.press(app.cards.first().locator(".summary"));
  await app.press(page.locator(".further summary"));
  await app.press("Delete");
  await stores(app, 2);
  await app.press("Undo");
  await showsPhotos(app, 3);
  await stores(app, 3);
  await app.choose("Redo");
  await stores(app, 2);
  await page.reload();
  await app.show("lists");
  await showsPhotos(app, 1);
  await app.press(page.getByRole("button", { name: /^Delete / }));
  await stores(app, 0);
});

test("where IndexedDB is refused, photos last for the visit and the list is still saved", async ({
  app,
  page,
  results,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await page.reload();
  await app.import(results, "results.png");
  await showsPhotos(app, 3);
  await expect(page.getByTestId("save-warning")).toBeHidden();
  await page.goto("about:blank");
  await (await app.open()).hasNames(...PLACES.map(({ name }) => name));
});

test("photos that come while the connection to IndexedDB is lost are stored once it is back", async ({
  app,
  page,
  results,
}) => {
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.refusals = 0;
    window.reconnect = () => (IDBDatabase.prototype.transaction = transaction);
    IDBDatabase.prototype.transaction = () => {
      window.refusals++;
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await app.import(results, "results.png");
  await showsPhotos(app, 3);
  await expect.poll(() => page.evaluate(() => window.refusals)).toBeGreaterThan(5);
  await page.evaluate(() => void window.reconnect());
  await stores(app, 3);
  await page.reload();
  await showsPhotos(app, 3);
});

test("a newer picture's photos replace an older one's, even if they are smaller", async ({ app, page, draw }) => {
  const [older, newer] = [PLACES[0], { ...PLACES[0], photo: [215, 50, 160] }];
  await app.import(await draw({ places: [older] }), "older.png");
  await expect(app.photo).toHaveCount(3);
  await app.import(await draw({ places: [newer], width: 540, photos: "beside" }), "newer.png");
  await expect(app.photo).toHaveCount(1);
  expect(await isPhotoOf(app.photo, newer)).toBe(true);
  await expect.poll(async () => (await page.evaluate(storedSizes)).flat().length).toBe(2);
  await page.reload();
  await expect(app.photo).toHaveCount(1);
  expect(await isPhotoOf(app.photo, newer)).toBe(true);
});

test("three busy photos and the card's text fit in a three-hundredth of 15 MB", async ({ app, page, results }) => {
  const picture = PNG.sync.read(results);
  const random = seeded(1);
  for (let at = 0; at < picture.data.length; at += 4) {
    const [red, green, blue] = picture.data.subarray(at, at + 3);
    const isPhoto = Math.max(red, green, blue) - Math.min(red, green, blue) > 60 && at < picture.data.length / 5;
    if (isPhoto) picture.data[at + 1] = Math.min(Math.max(green + 160 * (random() - 0.5), 0), 255);
  }
  await app.import(PNG.sync.write(picture), "busy.png");
  await showsPhotos(app, 3);
  await stores(app, 3);
  for (const sizes of await page.evaluate(storedSizes)) {
    expect(sizes).toHaveLength(4);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(15e6 / 300);
  }
});
