import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import * as linkify from "linkify-it";
import { PNG } from "pngjs";
import { LUNCH, expect, places, test } from "./app.js";

const detect = (message) => new linkify.LinkifyIt().match(message).map((match) => match.raw);

test("a link detector finds the whole link, whatever surrounds it", async ({ app, friend }) => {
  await app.paste(`${places(12)}\nمطعم (النخلة) 4.9 4000`);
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
  await app.paste(LUNCH);
  const escaped = (await app.link()).replace("#", "%23");
  await (await friend.open()).paste(`try this ${escaped} ok?`);
  await friend.hasNames("Lettuce", "Greener", "Care");
  await friend.isOfflineReady();
  await friend.open(escaped);
  await friend.hasNames("Lettuce", "Greener", "Care");
});

test("a cut, changed or newer link says so and shows no list", async ({ app, host }) => {
  await app.paste(LUNCH);
  const link = await app.link();
  for (const [url, message] of [
    [link.slice(0, -3), "damaged"],
    [`${host.url}#v2-AAAAd87ea091`, "Update the app"],
    [link.replace(/(#.{20})./, "$1-"), "damaged"],
  ]) {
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

test("Back and Forward step between lists, not between keystrokes", async ({ app, page }) => {
  await app.press("Coffee example");
  await app.press("Clear");
  await app.names.first().pressSequentially("Mine");
  await page.goBack();
  await app.hasNames("Awaken", "Arrow", "Rock", "Mallard");
  await page.goForward();
  await app.hasNames("Mine");
  await page.reload();
  await app.hasNames("Mine");
});

test("Share copies the link, and its QR code decodes from a screenshot", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.paste(places(10));
  const link = await app.link();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);
});

test("copying still works when the clipboard is refused", async ({ app, page }) => {
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await app.paste(LUNCH);
  await app.link();
  await expect(page.getByText("Link copied")).toBeVisible();
  await app.press("Clear");
  await app.quick.press("ControlOrMeta+v");
  await app.hasNames("Lettuce", "Greener", "Care");
});

test("the share sheet gets the URL alone, and cancelling it is no error", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.share = (data) => Promise.reject(new DOMException(((window.shared = data), "no"), "AbortError"));
  });
  await app.paste(LUNCH);
  const url = await app.link();
  await app.press("Send…");
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ url });
  await expect(page.locator("#failure")).toBeHidden();
});

test("a list too long for a link offers its top places or the CSV", async ({ app, page, friend }) => {
  await app.paste(places(500));
  const link = await app.link();
  expect(link.length).toBeLessThanOrEqual(2000);
  await expect(page.locator(".sharing")).toContainText(/holds its top \d\d places. The CSV has all 500/);
  await friend.open(link);
  for (const pick of ["data-safe", "data-lucky"]) {
    await expect(friend.verdict).toHaveAttribute(pick, await app.verdict.getAttribute(pick));
  }
});
