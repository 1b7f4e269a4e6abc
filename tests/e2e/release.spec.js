import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LATER, LUNCH, expect, test } from "./app.js";

test("the whole app is at most 200 KB gzipped, and a shared link's verdict needs at most 130", async ({
  app,
  friend,
  host,
}) => {
  await app.paste(LUNCH);
  const fetched = new Set();
  friend.page.on("request", (request) => fetched.add(request.url().slice(host.url.length) || "index.html"));
  const release = await friend.hold(LATER);
  await friend.open(await app.link());
  await expect(friend.verdict).toBeVisible();
  release();
  await expect(friend.card("bote")).toBeVisible();
  const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  expect([...fetched].filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(gzipped([...fetched])).toBeLessThanOrEqual(200_000);
  expect(gzipped([...fetched].filter((name) => !LATER.test(name)))).toBeLessThanOrEqual(130_000);
});

test("no request leaves the app's folder or carries the list", async ({ unopened: app, context, page, host }) => {
  const urls = [];
  context.on("request", (request) => urls.push(request.url()));
  await (await app.open()).paste(`${LUNCH}\nhttps://maps.apple.com/?q=Pie%20Hut`);
  await app.link();
  await app.export();
  await app.isOfflineReady();
  await page.reload();
  await app.started();
  const files = ["", ...readdirSync("dist")];
  const isOurs = (url) => files.some((name) => url === host.url + name);
  expect(urls.filter((url) => !isOurs(url) && !url.startsWith("blob:"))).toEqual([]);
  expect(host.requests.filter((request) => !isOurs(new URL(request.split(" ")[1], host.url).href))).toEqual([]);
  expect(host.requests.join()).not.toMatch(/Lettuce|v1-/);
  for (const link of await page.getByRole("link").all()) await expect(link).toHaveAttribute("rel", /noreferrer/);
  await expect(page.locator("meta[name=referrer]")).toHaveAttribute("content", "no-referrer");
});

test("the security policy refuses other origins and injected script", async ({ unopened: app, page, host }) => {
  await app.open();
  const otherOrigin = host.url.replace("localhost", "127.0.0.1");
  await page.evaluate((url) => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return fetch(url, { mode: "no-cors" }).catch(() => {});
  }, otherOrigin);
  await expect.poll(() => page.evaluate(() => window.refused.sort())).toEqual(["connect-src", "script-src-elem"]);
});
