// The photos cut from a screenshot stay on the device, for as long as their places do.
import { drawScreen, inventPlaces } from "../../scripts/cards.js";
import { expect, test as base } from "./app.js";

const PLACES = inventPlaces(3).map((place) => ({ ...place, status: "Open 24 hours" }));

const test = base.extend({
  screenshot: async ({ browser }, use) => {
    const page = await browser.newPage({ isMobile: false, deviceScaleFactor: 1 });
    const { bytes } = await drawScreen(page, { places: PLACES });
    await page.close();
    await use(bytes);
  },
});

const showsPhotos = (app, count) =>
  expect.poll(() => app.photo.evaluateAll((all) => all.filter((img) => img.naturalWidth > 0).length)).toBe(count);

/** Runs in the page. */
async function countStored() {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await settled(indexedDB.open("forkcast"));
  return settled(database.transaction("clippings").objectStore("clippings").count());
}
const stores = ({ page }, count) => expect.poll(() => page.evaluate(countStored)).toBe(count);

test("photos last over a reload and offline, are never sent, and go with their place or list", async ({
  app,
  page,
  context,
  host,
  friend,
  screenshot,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await app.import(screenshot, "results.png");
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
  await app.press("Delete");
  await app.press("Undo");
  await showsPhotos(app, 3);
  await app.choose("Redo");
  // Until the page is closed, Undo could bring the place back.
  await page.reload();
  await stores(app, 2);
  await app.show("lists");
  await showsPhotos(app, 1);
  await app.press(page.getByRole("button", { name: /^Delete / }));
  await page.reload();
  await stores(app, 0);
});

test("where IndexedDB is refused, photos last for the visit and the list is still saved", async ({
  app,
  page,
  screenshot,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await page.reload();
  await app.import(screenshot, "results.png");
  await showsPhotos(app, 3);
  await expect(page.getByTestId("save-warning")).toBeHidden();
  await page.goto("about:blank");
  await (await app.open()).hasNames(...PLACES.map(({ name }) => name));
});
