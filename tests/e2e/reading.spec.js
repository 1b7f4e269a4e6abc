// Text that is waiting for the reader, as on a slow first visit.
import { expect, test } from "./app.js";

const READER = /text-\w+\.wasm$/;

test("a line that waits for the reader leaves the caret's row alone", async ({ unopened: app, page, host }) => {
  host.missing = /sw\.js/;
  const release = await app.hold(READER);
  await (await app.open()).quick.pressSequentially("joes 4.8 23\n");
  await expect(page.getByText("Reading…")).toBeVisible();
  await expect(app.quick).toHaveValue("joes 4.8 23\n");
  await app.names.first().tap();
  release();
  await app.hasNames("joes");
  await page.keyboard.type("Mine");
  await app.hasNames("joes", "Mine");
  await expect(app.quick).toHaveValue("");
});

test("a reader that fails to load says so, and is tried again", async ({ unopened: app, host }) => {
  host.missing = READER;
  await (await app.open()).add("joes 4.8 23");
  await expect(app.notice).toContainText("could not be loaded");
  host.missing = null;
  await app.press("Add");
  await app.hasNames("joes");
});

test("when an earlier line finishes, the caret stays and a composed word is not doubled", async ({
  unopened: app,
  page,
  context,
  host,
}) => {
  host.missing = /sw\.js/;
  const [release, keyboard] = [await app.hold(READER), await context.newCDPSession(page)];
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await (await app.open()).quick.pressSequentially("joes 4.8 23\n 4.5 90");
  await page.keyboard.press("Home");
  await compose("Gre");
  release();
  await app.hasNames("joes");
  await compose("Green");
  await keyboard.send("Input.insertText", { text: "Green" });
  await expect(app.quick).toHaveValue("Green 4.5 90");
  await page.keyboard.type(" Fork\n");
  await app.hasNames("joes", "Green Fork");
});

for (const [name, missing] of Object.entries({ "with no": /sw\.js/, "under the": null })) {
  test(`a stalled download can be cancelled and tried again, ${name} service worker`, async ({
    unopened: app,
    page,
    host,
  }) => {
    Object.assign(host, { missing, stalled: READER });
    await app.open();
    if (!missing) {
      await expect(page.locator("#offline")).toHaveAttribute("data-offline", "page");
      await page.reload();
      await app.started();
    }
    await app.quick.pressSequentially("joes 4.8 23\n");
    await expect(page.getByText("Reading…")).toBeVisible();
    await app.press("Cancel");
    await expect(app.quick).toHaveValue("joes 4.8 23\n");
    host.stalled = null;
    await app.press("Add");
    await app.hasNames("joes");
  });
}
