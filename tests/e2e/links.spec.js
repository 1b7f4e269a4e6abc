import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import * as linkify from "linkify-it";
import { PNG } from "pngjs";
import { LUNCH, expect, isUncovered, places, test } from "./app.js";

/** A whole link, with its checksum, in a format that is yet to come. */
const NEWER = "v5-AAAAc57b9029";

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
    [`${host.url}#${NEWER}`, "Update the app"],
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
  await app.openExample("Coffee");
  await app.choose("New list");
  await app.names.first().pressSequentially("Mine");
  await app.show("lists");
  await page.goBack();
  await expect(app.names.first()).toBeVisible();
  await page.goBack();
  await app.leads("Rock");
  await expect(page).toHaveTitle("Coffee · Forkcast");
  await page.goForward();
  await page.reload();
  await app.hasNames("Mine");
});

test("Send copies the answer with the link, and its QR code opens in view on a short screen and decodes", async ({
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
    expect.stringMatching(/^\w+, \w+day: Place number \d, 4\.\d★/),
    link,
  ]);
  await app.press("Dismiss");
  await page.setViewportSize({ width: 360, height: 480 });
  await app.press("QR code");
  await isUncovered(page.locator(".qr"));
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

test("when all copying is refused, the link is selected to be copied by hand", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
  });
  await app.add(LUNCH);
  const link = await app.link();
  await app.press("Copy");
  await expect(app.notice).toContainText("copy it by hand");
  await isUncovered(page.getByTestId("share-link"));
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);
});

test("the share sheet gets the message, and in an installed iPhone app the CSV", async ({ unopened: app, page }) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = (data) => Promise.reject(new DOMException(((window.shared = data), "no"), "AbortError"));
  });
  await (await app.open()).openExample("Lunch");
  await app.press("Send");
  expect(await page.evaluate(() => window.shared.text)).toMatch(
    /^Lunch: Lettuce, 4\.4★ \(109\), the best of 3\. Feeling lucky: Greener\. Or heart another:\nhttp\S+#v4-\S+$/,
  );
  await expect(page.getByRole("button", { name: "QR code" })).toBeVisible();
  await app.choose("Export CSV");
  await expect.poll(() => page.evaluate(() => window.shared.files?.[0].text())).toContain("Lettuce,4.4,109");
  await expect(page.locator("#failure")).toBeHidden();
});

test("several lists go in one link", async ({ app, friend }) => {
  for (const text of [LUNCH, "Owl 4.5 90"]) {
    await app.add(text);
    await app.choose("New list");
  }
  await app.show("lists");
  await app.press("Choose lists to send");
  for (const tick of await app.page.locator(".tick").all()) await app.press(tick);
  await app.press("Send 2 lists");
  await friend.open(await app.link());
  await friend.show("lists");
  await expect(friend.lists).toContainText(["Owl", "Lettuce"]);
});
