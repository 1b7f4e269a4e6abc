// Typing and tapping in the rows.
import { LUNCH, expect, isUncovered, places, test } from "./app.js";

const numbers = (app) =>
  app.page.locator("[name=stars], [name=reviews]").evaluateAll((all) => all.map((input) => input.value).join());

for (const [keys, expected] of [
  [["4.6", "Enter", "312"], "4.6,312,,"],
  [["46312"], "4.6,312,,"],
  [["4.4", "Backspace", "5"], "4.5,,,"],
  [["443", "Backspace", "Backspace", "5", "Enter", "9"], "4.5,9,,"],
  [["4.65"], "4.65,,,"],
]) {
  test(`${keys.join(", ")} gives ${expected}`, async ({ app, page }) => {
    await app.stars.first().tap();
    for (const key of keys) await (/^\d/.test(key) ? page.keyboard.type(key) : page.keyboard.press(key));
    expect(await numbers(app)).toBe(expected);
  });
}

test("keys that pile up on a slow phone each reach their own field", async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await app.stars.first().tap();
  const press = (key) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", ...(key === "\n" ? { key: "Enter" } : { text: key }) });
  await Promise.all([..."46500\n4775\n42900\n4912"].map(press));
  await expect.poll(() => numbers(app)).toBe("4.6,500,4.7,75,4.2,900,4.9,12,,");
});

/** A keyboard makes the page shorter, on Android and on a recent iPhone. */
const KEYBOARDS = { "a small phone": [360, 664, 350], "a large phone": [430, 839, 542] };

for (const [phone, [width, height, withKeyboard]] of Object.entries(KEYBOARDS)) {
  test(`with the keyboard of ${phone} up, both picks are in view, the bar is hidden and Next needs no Enter`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.add(places(14));
    await app.edit();
    await app.stars.last().tap();
    await page.setViewportSize({ width, height: withKeyboard });
    await page.keyboard.type("4.9");
    await page.getByRole("button", { name: "Next" }).tap();
    await page.keyboard.type("5000");
    await app.leads("O");
    for (const pick of await app.verdict.locator("bdi").all()) await isUncovered(pick);
    const [lucky, next] = await Promise.all([".picks .lucky", ".next"].map((part) => page.locator(part).boundingBox()));
    expect(lucky.x + lucky.width).toBeLessThanOrEqual(next.x);
    expect((await app.verdict.boundingBox()).height).toBeLessThan(60);
    await expect(page.getByTestId("tab-models")).toBeHidden();
    await page.getByRole("button", { name: "Next" }).tap();
    await expect(app.stars.nth(15)).toBeFocused();
    await isUncovered(app.stars.nth(15));
  });
}

test("typing in the quick box, with the keyboard up, shows the form and then the picks", async ({ app, page }) => {
  await app.quick.tap();
  await page.setViewportSize({ width: 360, height: 350 });
  await page.keyboard.type("joes 4.8 23");
  for (const part of [page.getByRole("heading", { name: "Where should we eat?" }), app.names.first(), app.quick])
    await isUncovered(part);
  await page.keyboard.type("\nowl 4.6 900\n");
  await app.leads("owl");
  for (const part of [app.verdict, app.names.first(), app.names.nth(1), app.quick]) await isUncovered(part);
  await expect(app.quick).toBeFocused();
});

test("the caret and its row stay put while errors, rows and the answer come and go", async ({ app, page }) => {
  await app.names.first().tap();
  const top = async () => (await app.names.first().boundingBox()).y;
  const before = await top();
  for (const keys of ["Owl\n", "5.7", "\b\b\b", "36800", "\nElk\n371", "\n"]) {
    for (const key of keys) await (key === "\b" ? page.keyboard.press("Backspace") : page.keyboard.type(key));
    expect(await top(), keys).toBe(before);
  }
  await expect(app.verdict).toBeInViewport();
  await app.names.first().evaluate((input) => (input.focus(), input.setSelectionRange(1, 1)));
  await page.keyboard.type("ab");
  await app.hasNames("Oabwl", "Elk");
  await app.tap("done");
  await expect(app.verdict).toContainText("A gamble: it has only 1 review.");
});

test("a bad field keeps its text, says why, and leaves the rest ranked", async ({ app }) => {
  await app.add(LUNCH);
  await app.edit();
  await app.stars.first().fill("5.7");
  await expect(app.row.first()).toContainText("Stars run from 1 to 5");
  await app.leads("Greener");
});

test("a double tap does what one tap does", async ({ app, page }) => {
  const doubleTap = async (target) => {
    await page.waitForTimeout(500);
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await app.add(LUNCH);
  await doubleTap(page.getByTestId("not-this-one"));
  await expect(app.notice).toHaveText("Ruled out Lettuce.");
  await doubleTap(page.getByRole("button", { name: "Undo" }));
  await expect(app.notice).toHaveText("Undone: Ruled out Lettuce.");
  await doubleTap(app.heart.first());
  await expect(app.heart.first()).toHaveAttribute("aria-pressed", "true");
  await doubleTap(page.getByTestId("edit"));
  await app.press("Details of Lettuce");
  await doubleTap(page.getByRole("button", { name: "Delete" }));
  await app.hasNames("Greener", "Care");
  await expect(app.row.first().getByLabel("Stars of Greener")).toBeVisible();
  await doubleTap(page.getByTestId("done"));
  await app.ranks("Greener", "Care");
  await expect(page.locator("#sheet, .menu").locator("button:visible")).toHaveCount(0);
});
