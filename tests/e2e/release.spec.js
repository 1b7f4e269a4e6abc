import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LUNCH, expect, test } from "./app.js";

// These keep each download from growing unnoticed. docs/performance.md says what takes the room.
for (const [program, files, kilobytes] of [
  ["page", /^(page-|index|messages-en-)/, 315],
  ["text worker", /^text-/, 220],
  ["Models screen", /^models-/, 200],
  ["picture worker", /^picture-/, 1000],
  ["file worker", /^files-/, 600],
]) {
  test(`the ${program} is at most ${kilobytes} KB gzipped`, () => {
    const names = readdirSync("dist").filter((name) => files.test(name));
    expect(names.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
    expect(names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0)).toBeLessThanOrEqual(
      1000 * kilobytes,
    );
  });
}

test("no request leaves the app's folder or carries the list", async ({ unopened: app, context, page, host }) => {
  const urls = [];
  context.on("request", (request) => urls.push(request.url()));
  await (await app.open()).add(`${LUNCH}\nhttps://maps.apple.com/?q=Pie%20Hut`);
  await app.link();
  await app.export();
  await app.isOfflineReady();
  await page.reload();
  await app.started();
  const files = ["", ...readdirSync("dist")];
  const isOurs = (url) => files.some((name) => url === host.url + name);
  expect(urls.filter((url) => !isOurs(url) && !url.startsWith("blob:"))).toEqual([]);
  expect(host.requests.filter((request) => !isOurs(new URL(request.split(" ")[1], host.url).href))).toEqual([]);
  expect(host.requests.join()).not.toMatch(/Lettuce|v4-/);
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
