// A first visit, while the app's two downloads are slow or fail.
import { LATER, LUNCH, expect, test } from "./app.js";

test("what is entered before the WebAssembly arrives is not lost", async ({ unopened: app, page, host }) => {
  const release = await app.hold(/\.wasm$/);
  await page.goto(host.url, { waitUntil: "commit" });
  await page.waitForFunction(() => document.readyState !== "loading");
  await app.quick.pressSequentially("joes 4.8 23\nmoose 4.5 19");
  release();
  await app.hasNames("joes");
  await page.keyboard.type("00\n");
  await expect(app.reviews.nth(1)).toHaveValue("1900");
});

test("if the WebAssembly does not load, the page says so and keeps the link", async ({ app, friend, host }) => {
  await app.paste(LUNCH);
  await app.isOfflineReady();
  host.missing = /wasm$/;
  await friend.page.goto(await app.link());
  await expect(friend.page.getByText("Forkcast could not run")).toBeVisible();
  host.missing = null;
  await friend.press("Reload");
  await friend.hasNames("Lettuce", "Greener", "Care");
});

test("the form, its verdict and saving work before the second download", async ({ unopened: app, page }) => {
  await app.hold(LATER);
  await app.open();
  await app.press("Lunch example");
  await app.stars.last().tap();
  await page.keyboard.type("492000");
  await expect(app.verdict).toHaveAttribute("data-safe", "D");
  await app.press("What would change the pick?");
  await expect(app.verdict).toContainText("would become the Safe pick");
  await app.press("More for place A");
  await app.press("Delete");
  await page.reload();
  await app.hasNames("Greener", "Care", "");
});

test("what needs the second download waits for it, and is then done in order", async ({ unopened: app, page }) => {
  const release = await app.hold(LATER);
  await app.open();
  await app.quick.pressSequentially("joes 4.8 23\nElk 4.2 90\nmoose 4.5 19");
  await expect(page.getByText("still loading")).toBeInViewport();
  await app.paste(LUNCH, page.locator("body"));
  await app.import("name,stars,reviews\nOwl,4.1,60");
  await expect(app.quick).toHaveValue("joes 4.8 23\nElk 4.2 90\nmoose 4.5 19");
  release();
  await app.hasNames("joes", "Elk", "Lettuce", "Greener", "Care", "Owl");
  await expect(app.quick).toHaveValue("moose 4.5 19");
  await expect(page.getByText("still loading")).toBeHidden();
});

test("a failed second download says so, and is tried again", async ({ unopened: app, page, host }) => {
  host.missing = LATER;
  await app.open();
  await app.press("Lunch example");
  await page.getByTestId("share").click();
  await expect(page.getByText("Part of Forkcast has not arrived")).toBeInViewport();
  await expect(page.locator("#failure")).toBeHidden();
  host.missing = null;
  await expect(page.getByTestId("share-link")).toHaveValue(/#v1-/);
  await expect(page.getByText("Part of Forkcast has not arrived")).toBeHidden();
  await app.isOfflineReady();
});

test("both downloads run from a host that does not know WebAssembly's media type", async ({ unopened: app, page }) => {
  await page.route(/\.wasm$/, async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }),
  );
  await (await app.open()).paste(LUNCH);
  await expect(app.card("bote")).toContainText("81.2%");
});
