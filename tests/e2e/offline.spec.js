import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LUNCH, expect, test } from "./app.js";

const integrity = (text) => createHash("sha256").update(text).digest("base64");

/** A copy of the build with one more tag, as the next release. */
function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  const [page, worker] = ["index.html", "sw.js"].map((name) => readFileSync(join(folder, name), "utf8"));
  const next = page.replace("<title>", '<meta name="next"><title>');
  writeFileSync(join(folder, "index.html"), next);
  writeFileSync(
    join(folder, "sw.js"),
    worker.replace(integrity(page), integrity(next)).replace(/(version:")/, "$1next"),
  );
  return folder;
}

/** Looks for an update, and gives the state in which it settles. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? "redundant";
  });

for (const [name, cut] of Object.entries({ gone: (host) => host.close(), stalled: (host) => (host.stalled = /./) })) {
  test(`after one visit, a new link opens with the server ${name}`, async ({ app, page, friend, host }) => {
    await (await friend.open()).add(LUNCH);
    const link = await friend.link();
    await app.isOfflineReady();
    cut(host);
    await page.goto("about:blank");
    await app.open(link.replace("#", "index.html?fbclid=1#"));
    await expect(app.verdict).toHaveAttribute("data-safe", "Lettuce");
  });
}

for (const [part, dropped, claim] of [
  ["the page", /icon-512/, "none"],
  ["a worker", /picture.*wasm/, "page"],
]) {
  test(`a dropped request for ${part} is tried again, and only then is the app said to be ready`, async ({
    unopened: app,
    host,
    page,
  }) => {
    host.missing = dropped;
    await app.open();
    await expect.poll(() => host.requests.filter((request) => dropped.test(request)).length).toBeGreaterThan(1);
    await expect(page.locator("#offline")).toHaveAttribute("data-offline", claim);
    host.missing = null;
    await app.isOfflineReady();
  });
}

test("a new release waits for the user, keeps the list and leaves other caches alone", async ({
  app,
  page,
  host,
}, info) => {
  await app.isOfflineReady();
  const others = ["another app", `forkcast ${host.url}nested/ 1`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  host.root = nextRelease(info.outputPath("next"));
  expect(await update(page)).toBe("installed");
  await page.reload();
  await expect(page.locator("meta[name=next]")).toHaveCount(0);
  await app.names.first().pressSequentially("Kept");
  await app.press("Update");
  await expect(page.locator("meta[name=next]")).toHaveCount(1);
  await app.hasNames("Kept");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([...others, expect.stringMatching(/ next\w+$/)]);
});

test("an interrupted or half-uploaded release is not installed", async ({ app, page, host }, info) => {
  await app.add(LUNCH);
  await app.isOfflineReady();
  host.root = nextRelease(info.outputPath("next"));
  host.missing = /wasm$/;
  expect(await update(page)).toBe("redundant");
  host.missing = null;
  cpSync("dist/index.html", join(host.root, "index.html"));
  expect(await update(page)).toBe("redundant");
  host.close();
  await page.reload();
  await app.hasNames("Lettuce", "Greener", "Care");
  await expect(page.locator("#update")).toBeHidden();
});

test("text shared from Android joins the current list and never reaches the host", async ({ app, page, host }) => {
  await app.add(LUNCH);
  await app.isOfflineReady();
  const { share_target: target } = JSON.parse(readFileSync("dist/manifest.webmanifest"));
  await page.goto("about:blank");
  await page.setContent(`<form method="${target.method}" enctype="${target.enctype}" action="${host.url}${target.action}">
    <input name="${target.params.title}" value="Secret Skillet">
    <input name="${target.params.text}" value="https://maps.app.goo.gl/Xx0"><button>Share</button></form>`);
  await app.press("Share");
  await app.hasNames("Lettuce", "Greener", "Care", "Secret Skillet");
  expect(host.requests.join()).not.toMatch(/POST|Secret/);
  await page.reload();
  await app.hasNames("Lettuce", "Greener", "Care", "Secret Skillet");
});

test("a share that arrives empty says so", async ({ app, page, host }) => {
  await app.isOfflineReady();
  await page.goto("about:blank");
  await page.setContent(
    `<form method="post" enctype="multipart/form-data" action="${host.url}share"><button>Share</button></form>`,
  );
  await app.press("Share");
  await expect(app.notice).toContainText("The share arrived empty");
});

test("Chromium finds the manifest and icons fit to install", async ({ app, page, context, host }) => {
  await app.isOfflineReady();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(host.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
