import { LUNCH, expect, test } from "./app.js";

const PAGE = /page-\w+\.wasm$/;

test("what is typed before the page runs stays in the box, over a reload and under a friend's link", async ({
  app,
  friend,
}) => {
  await app.add(LUNCH);
  const release = await friend.hold(PAGE);
  await friend.page.goto(await app.link());
  await friend.quick.pressSequentially("joes 4.8 23\n");
  await friend.page.reload();
  await friend.quick.press("ControlOrMeta+End");
  await friend.page.keyboard.type("ow");
  release();
  await friend.leads("Lettuce");
  await friend.page.keyboard.type("l");
  await expect(friend.quick).toHaveValue("joes 4.8 23\nowl");
});

test("Add, and two choices of files, are taken before the page runs", async ({ unopened: app, page, host }) => {
  const release = await app.hold(PAGE);
  await page.goto(host.url);
  await app.quick.fill("joes 4.8 23");
  await app.press("Add");
  await expect(page.getByText("as soon as Forkcast has loaded")).toBeVisible();
  for (const name of ["Owl", "Elk"]) {
    const chooser = page.waitForEvent("filechooser");
    await app.press("Add screenshots or a screen recording");
    const buffer = Buffer.from(`name,stars,reviews\n${name},4.5,120`);
    await (await chooser).setFiles({ name: `${name}.csv`, mimeType: "text/csv", buffer });
  }
  release();
  await app.hasNames("joes", "Owl", "Elk");
  await expect(page.getByText("as soon as Forkcast has loaded")).toBeHidden();
});

test("two places added before the page runs stay two places", async ({ unopened: app, page, host }) => {
  const release = await app.hold(PAGE);
  await page.goto(host.url);
  for (const line of ["joes 4.8 23", "pho real 4.5 120"]) {
    await app.quick.focus();
    await page.keyboard.type(line);
    await app.press("Add");
  }
  release();
  await app.hasNames("joes", "pho real");
});

test("if the page's program does not load, the page says so and keeps the link", async ({ app, friend, host }) => {
  await app.add(LUNCH);
  const link = await app.link();
  host.missing = PAGE;
  await friend.page.goto(link);
  await expect(friend.page.getByText("Forkcast has stopped")).toBeVisible();
  host.missing = null;
  await friend.press("Reload");
  await friend.leads("Lettuce");
});

test("it runs from a host that does not know WebAssembly's media type", async ({ unopened: app, page, host }) => {
  host.missing = /sw\.js/;
  await page.route(/\.wasm$/, async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await (await app.open()).add(LUNCH);
  await app.leads("Lettuce");
});

test("a translated page stays right", async ({ app, page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
  await app.add(LUNCH);
  await app.press("Why?");
  await translate();
  await app.add("Owl 4.8 2000");
  await expect(app.verdict.getByRole("heading")).toHaveText("Owl");
  await expect(page.getByTestId("go")).toHaveAttribute("href", /Owl$/);
  await translate();
  await app.press("Not this one");
  await expect(app.verdict).not.toContainText("Owl");
  await expect(app.notice).toHaveText("Ruled out Owl.");
});
