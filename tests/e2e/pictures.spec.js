// Screenshots, drawn by the browser from invented places.
import { drawScreen, inventPlaces } from "../../scripts/cards.js";
import { STYLES, record } from "../../scripts/record.js";
import { fontSource } from "../../scripts/screens.js";
import { expect, test as base } from "./app.js";

const PLACES = inventPlaces(8);
const NAMES = PLACES.map(({ name }) => name);

const test = base.extend({
  draw: async ({ browser }, use) => {
    const page = await browser.newPage({ isMobile: false, deviceScaleFactor: 1 });
    await use(async (look) => {
      const { bytes, mimeType } = await drawScreen(page, { places: PLACES, ...look });
      return { name: "screenshot", mimeType, buffer: bytes };
    });
    await page.close();
  },
});

test("on first use with no network, four overlapping screenshots give each place once", async ({
  app,
  page,
  host,
  draw,
}) => {
  const whole = (await draw({})).buffer.readUInt32BE(20);
  const files = [];
  for (const step of [0, 1, 2, 3])
    files.push(await draw({ dark: true, jpeg: 85, height: 2340, scroll: Math.round((step * (whole - 2340)) / 3) }));
  await app.isOfflineReady();
  host.close();
  await page.reload();
  await app.chooseFiles(files);
  await expect(app.notice).toContainText("Added 8 places");
  await expect(app.verdict.getByTestId("photo")).toHaveCount(3);
  await app.hasPlaces(PLACES);
});

test("a wrapped name that a header has cut joins the whole one", async ({ app, draw }) => {
  const places = [{ ...PLACES[0], name: "Harwick & Sons Oyster Room and Canteen at Silford Quay", sponsored: false }];
  const look = { places: [...places, ...PLACES.slice(1, 3)], photos: false, height: 800 };
  const files = [];
  for (const scroll of [55, 65, 75, 95, 115, 125, 135, 0]) files.push(await draw({ ...look, scroll }));
  await app.chooseFiles(files);
  await app.hasNames(places[0].name, NAMES[1]);
});

const ABROAD = "tests/fixtures/pictures/abroad.png";
const NAMES_ABROAD = [
  "三日月ラーメン 麺屋",
  "东来涮羊肉(人民路店)",
  "阿財蚵仔煎",
  "뜰안채 숯불갈비",
  "Шашлычный двор",
  "ΤΟ ΣΤΕΚΙ ΤΟΥ ΗΛΙΑ",
  "Bar 月",
];
const NETWORK = /multiscript-\w+\.onnx/;

test("the network for other scripts joins the offline copy last, and then reads with no connection", async ({
  app,
  page,
  host,
}) => {
  await app.isOfflineReady();
  expect(host.requests.filter((request) => /-\w{12}\./.test(request)).at(-1)).toMatch(NETWORK);
  host.close();
  await page.reload();
  await app.chooseFiles(ABROAD);
  await app.hasNames(...NAMES_ABROAD);
});

test("only a list in another script fetches that network, and tries again if it did not come", async ({
  unopened: app,
  host,
  draw,
}) => {
  const description = "Snug eatery turning out hand-pulled noodles & dumplings.";
  host.missing = /sw\.js|multiscript/;
  await app.open();
  await app.chooseFiles(await draw({ places: [{ ...PLACES[0], description }] }));
  await expect(app.verdict).toContainText(description);
  expect(host.requests.join()).not.toMatch(NETWORK);

  await app.chooseFiles(ABROAD);
  await expect(app.notice).toContainText("7 names could not be read");
  host.missing = /sw\.js/;
  await app.chooseFiles(ABROAD);
  await app.hasNames(NAMES[0], ...NAMES_ABROAD);
});

test("Send shows the names that are only pictures, and a tap opens one for typing", async ({
  unopened: app,
  page,
  host,
}) => {
  host.missing = /sw\.js|multiscript/;
  await app.open();
  await app.chooseFiles(ABROAD);
  await expect(app.notice).toContainText("7 names could not be read");
  await app.tap("share");
  await expect(page.locator(".pictured-names")).toContainText("These 7 names are only pictures, and will not be sent");
  await app.press(page.locator(".pictured-name").nth(1));
  await expect(app.names.nth(1)).toBeFocused();
});

test("a recording that comes to another script fetches the network and loses no place", async ({
  app,
  browser,
}, info) => {
  const names = [...NAMES.slice(0, 3), "Чайхана Самарканд", "Блинная Масленица"];
  const places = names.map((name, index) => ({ ...PLACES[index], name }));
  const font = import.meta.resolve("@fontsource/roboto/files/roboto-cyrillic-400-normal.woff2");
  const page = await browser.newPage({ isMobile: false, deviceScaleFactor: 1 });
  const file = info.outputPath("abroad.mp4");
  await record(
    page,
    file,
    { ...STYLES.steady, width: 540, rate: 30 },
    { places, fallbackFonts: [fontSource(new URL(font))] },
  );
  await page.close();
  await app.chooseFiles(file);
  await app.hasNames(...names);
});

test("a browser that scrambles a canvas is named as the cause", async ({ unopened: app, page, host, draw }) => {
  host.missing = /sw\.js/;
  const scramble = `OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
    new ImageData(new Uint8ClampedArray(4 * width * height).map((_, index) => index * 89 % 256), width);`;
  await page.route(/picture-\w+\.js/, async (route) =>
    route.fulfill({ contentType: "text/javascript", body: scramble + (await (await route.fetch()).text()) }),
  );
  await app.open();
  await app.chooseFiles(await draw({ height: 2340 }));
  await expect(app.notice).toContainText("scrambles pictures");
});

test("one long screenshot is read when pasted", async ({ app, page, draw }) => {
  await page.evaluate(
    (base64) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "pasted"));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    (await draw({})).buffer.toString("base64"),
  );
  await app.hasNames(...NAMES);
});

test("a picture shared from Android is read, and reaches neither the host nor a cache", async ({
  app,
  page,
  host,
  draw,
}) => {
  await app.isOfflineReady();
  await page.goto("about:blank");
  await page.setContent(
    `<form method="post" enctype="multipart/form-data" action="${host.url}share"><input type="file" name="files"><button>Share</button></form>`,
  );
  await page.locator("input").setInputFiles(await draw({ places: PLACES.slice(0, 2) }));
  await app.press("Share");
  await app.hasNames(...NAMES.slice(0, 2));
  expect(host.requests.join()).not.toContain("POST");
  const cached = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  expect(cached.join()).not.toMatch(/share|screenshot/);
});

test("an empty, damaged or oversized picture gets a message that says what to do", async ({ app, draw }) => {
  const { buffer } = await draw({ places: [], height: 800 });
  const huge = Buffer.from(buffer);
  huge.writeUInt32BE(50_000, 20);
  for (const [bytes, message] of [
    [buffer, "No rating found in the picture"],
    [buffer.subarray(0, 40), "damaged"],
    [huge, "40 megapixels"],
  ]) {
    await app.chooseFiles({ name: "picture", mimeType: "image/png", buffer: bytes });
    await expect(app.notice).toContainText(message);
  }
});

test("reading shows its progress and can be cancelled", async ({ unopened: app, page, host, draw }) => {
  host.missing = /sw\.js/;
  const release = await app.hold(/picture-\w+\.wasm/);
  const file = await draw({ height: 2340 });
  await app.open();
  await app.chooseFiles([file, file]);
  await expect(page.getByText("Reading 1 of 2…")).toBeVisible();
  await app.press("Cancel");
  release();
  await app.chooseFiles([await draw({ places: PLACES.slice(7) })]);
  await app.hasNames(NAMES[7]);
});
