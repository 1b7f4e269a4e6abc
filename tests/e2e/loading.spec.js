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

test("entries wait for the reader, each by itself, and leave the caret alone", async ({ unopened: app, page }) => {
  const release = await app.hold(LATER);
  await app.open();
  await app.quick.fill("joes 4.8 23");
  await app.press("Add");
  await app.quick.pressSequentially("7 Seas 4.2 90");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("\nWok 5.7 120\n");
  await app.paste("reviews,stars,name\n109,4.4,Lettuce\n15,4.6,Greener", page.locator("body"));
  await expect(page.getByText("Waiting to be added")).toBeVisible();
  await expect(page.locator("#early li")).toHaveCount(4);
  await page.keyboard.type("moose ");
  expect(await app.paste("4.5")).toBe(true);
  await page.keyboard.type("4.");
  release();
  await app.hasNames("joes", "7 Seas", "Lettuce", "Greener");
  await expect(app.reviews.nth(0)).toHaveValue("23");
  await expect(app.reviews.nth(1)).toHaveValue("90");
  await expect(app.notice).toContainText("outside 1 to 5");
  await expect(page.getByText("Waiting to be added")).toBeHidden();
  await page.keyboard.type("5 19");
  await expect(app.quick).toHaveValue("Wok 5.7 120\nmoose 4.5 19");
});

test("a waiting paste too long to keep does not take other unread lines with it", async ({ unopened: app }) => {
  const release = await app.hold(LATER);
  await (await app.open()).quick.pressSequentially("Wok 5.7 120\n");
  await app.paste("lorem ipsum ".repeat(5000));
  await app.quick.pressSequentially("Dune Diner 4 5\n");
  release();
  await expect(app.quick).toHaveValue("Wok 5.7 120\nDune Diner 4 5");
});

test("waiting entries outlast a reload, and are read only once", async ({ unopened: app, page, host }) => {
  host.missing = LATER;
  await (await app.open()).paste(LUNCH);
  await app.quick.pressSequentially("<b>joes</b> 4.8 23\n");
  await page.reload();
  await expect(page.getByText("<b>joes</b> 4.8 23")).toBeVisible();
  host.missing = null;
  await expect(app.names).toHaveCount(5);
  await app.press("Clear");
  await page.reload();
  await app.paste("Owl 4.1 60");
  await app.hasNames("Owl");
});

test("a file that waited for the reader does not take the caret from a row", async ({ unopened: app, page }) => {
  const release = await app.hold(LATER);
  await (await app.open()).import("name,stars,reviews\nOwl,4.1,60");
  await expect(page.getByText("One moment: still loading")).toBeInViewport();
  await app.names.first().pressSequentially("Taco");
  release();
  await app.hasNames("Taco", "Owl");
  await page.keyboard.type(" Vista");
  await app.hasNames("Taco Vista", "Owl");
  await expect(page.getByText("One moment: still loading")).toBeHidden();
});

test("taps that wait count once, and only for the list they were meant for", async ({ unopened: app, page }) => {
  const release = await app.hold(LATER);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await app.open();
  for (const name of ["Lunch example", "Export CSV", "Clear", "Coffee example", "Share", "Share"])
    await app.press(name);
  release();
  await expect(page.getByTestId("share-link")).toBeVisible();
  await app.export();
  expect(downloads).toHaveLength(1);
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
