import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import * as linkify from "linkify-it";
import { PNG } from "pngjs";
import { phone } from "../../scripts/chromium.js";
import { App, LUNCH, expect, places, test } from "./app.js";

const detect = (message) => new linkify.LinkifyIt().match(message).map((match) => match.raw);

test("a link detector finds the whole link, whatever surrounds it", async ({ app, friend }) => {
  await app.add(`${places(12)}\nمطعم (النخلة) 4.9 4000`);
  const link = await app.link();
  for (const message of [`${link}.`, `Here (${link}), ok?`, `"${link}"`, `[${link}]`, `${link}!\nBye`]) {
    expect(detect(message)).toEqual([link]);
  }
  expect(link).toMatch(/#[\w-]{300,}[a-z0-9]$/);
  expect(link.split("#")[1]).not.toMatch(/\w{100}/);
  const [page, fragment] = link.split("#");
  for (const changed of [
    `${page}?fbclid=Iw1#${fragment}`,
    `${link}?fbclid=Iw1`,
    `${link}&s=1`,
    `${link}.`,
    `${link})`,
  ]) {
    await friend.page.goto("about:blank");
    await friend.open(changed);
    await expect(friend.verdict).toHaveAttribute("data-safe", "مطعم (النخلة)");
    expect(await friend.link()).toBe(link);
  }
});

test("a link whose # became %23 opens from the quick box, and by itself once installed", async ({ app, friend }) => {
  await app.add(LUNCH);
  const escaped = (await app.link()).replace("#", "%23");
  await (await friend.open()).paste(`try this ${escaped} ok?`);
  await friend.hasNames("Lettuce", "Greener", "Care");
  await friend.isOfflineReady();
  await friend.open(escaped);
  await friend.hasNames("Lettuce", "Greener", "Care");
});

test("a cut, changed or newer link says so and shows no list", async ({ app, host }) => {
  await app.add(LUNCH);
  const link = await app.link();
  for (const [url, message] of [
    [link.slice(0, -3), "damaged"],
    [`${host.url}#v3-AAAA13227334`, "Update the app"],
    [link.replace(/(#.{20})./, "$1-"), "damaged"],
  ]) {
    await app.page.goto("about:blank");
    await app.open(url);
    await expect(app.notice).toContainText(message);
    await app.hasNames();
  }
});

test("released links open", async ({ app, host }) => {
  for (const { fragment, list } of JSON.parse(readFileSync("tests/fixtures/released/links.json"))) {
    await app.open(`${host.url}#${fragment}`);
    await app.hasNames(...list.rows.map(([texts]) => texts.split("|")[0]));
  }
});

test("Back and Forward step between screens and lists, not between keystrokes", async ({ app, page }) => {
  await app.press("Coffee");
  await app.choose("New list");
  await app.names.first().pressSequentially("Mine");
  await app.show("lists");
  await page.goBack();
  await expect(app.names.first()).toBeVisible();
  await page.goBack();
  await app.hasNames("Awaken", "Arrow", "Rock", "Mallard");
  await expect(page).toHaveTitle("Coffee · Forkcast");
  await page.goForward();
  await page.reload();
  await app.hasNames("Mine");
});

test("Send copies the answer with the link, and its QR code decodes from a screenshot", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.add(places(10));
  const link = await app.link();
  await app.press("Copy");
  await expect(app.notice).toContainText("Copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    expect.stringMatching(/^Place number \d, 4\.\d★/),
    link,
  ]);
  await app.press("Dismiss");
  await app.press("QR code");
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);
});

test("copying still works when the clipboard is refused", async ({ app, page }) => {
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await app.add(LUNCH);
  await app.link();
  await app.press("Copy");
  await expect(app.notice).toContainText("Copied");
  await app.choose("New list");
  await app.quick.press("ControlOrMeta+v");
  await app.hasNames("Lettuce", "Greener", "Care");
});

test("the share sheet gets the message, and in an installed iPhone app the CSV", async ({ unopened: app, page }) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = (data) => Promise.reject(new DOMException(((window.shared = data), "no"), "AbortError"));
  });
  await (await app.open()).press("Lunch");
  await app.press("Send");
  expect(await page.evaluate(() => window.shared.text)).toMatch(
    /^Lunch: Lettuce, 4\.4★ \(109\)\. Feeling lucky: Greener\.\nhttp\S+#v2-\S+$/,
  );
  await expect(page.getByRole("button", { name: "QR code" })).toBeVisible();
  await app.choose("Export CSV");
  expect(await page.evaluate(() => window.shared.files[0].text())).toContain("Lettuce,4.4,109");
  await expect(page.locator("#failure")).toBeHidden();
});

test("three people and an offline phone agree on lunch through links alone", async ({ app, browser, host }) => {
  await app.add(LUNCH);
  const invitation = await app.link();
  const friends = [];
  while (friends.length < 3) friends.push(new App(await (await browser.newContext(phone)).newPage(), host));
  const [ana, ben, offline] = friends;
  await (await offline.open()).isOfflineReady();
  await offline.page.context().setOffline(true);
  await offline.page.goto("about:blank");
  for (const friend of friends) await friend.open(invitation);
  for (const friend of [ana, ben, offline]) {
    await friend.add("Owl Cafe 4.2 300");
    await friend.press(friend.heart.nth(friend === ben ? 1 : 3));
  }
  await ben.press(ben.page.getByTestId("not-this-one"));
  await ana.link();
  await ana.page.getByLabel("Your name").fill("Ana");
  for (const friend of [offline, ben, ana, offline]) await app.open(await friend.link());
  await expect(app.notice).toContainText("nothing new");
  await offline.open(await app.link());
  for (const each of [app, offline]) {
    await each.hasNames("Lettuce", "Greener", "Care", "Owl Cafe");
    await expect(each.verdict).toHaveAttribute("data-group", "Owl Cafe");
    await expect(each.verdict).toContainText("2 of 3 want Owl Cafe. Safe pick: Greener.");
  }
  await expect(offline.row.last()).toContainText("You, Ana");
  for (const friend of friends) await friend.page.context().close();
});

test("several lists go in one link", async ({ app, friend }) => {
  for (const text of [LUNCH, "Owl 4.5 90"]) {
    await app.add(text);
    await app.choose("New list");
  }
  await app.show("lists");
  for (const tick of await app.page.locator(".tick").all()) await app.press(tick);
  await app.press("Send 2 lists");
  await friend.open(await app.link());
  await expect(friend.lists).toContainText(["Owl", "Lettuce"]);
});
