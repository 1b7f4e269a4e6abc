import { readFileSync } from "node:fs";
import { LUNCH, expect, places, test } from "./app.js";

const CARD = "Juniper Flats Diner\n4.6(1,284) · $10–20\nDiner · 418 Quarry Rd\nOpen ⋅ Closes 10 PM";

test("the quick box adds a typed line, and keeps one that it cannot read", async ({ app, page }) => {
  await expect(app.notice).toBeEmpty();
  const liveRegion = await app.notice.elementHandle();
  await app.quick.click();
  await page.keyboard.type("joes 4.8 23\n");
  await expect(app.notice).toHaveText("Added 1 place.");
  expect(await liveRegion.evaluate((region) => region.isConnected)).toBe(true);
  await expect(app.quick).toBeFocused();
  await expect(app.quick).toBeInViewport();
  await page.keyboard.type("Dune Diner 4 5\n");
  await expect(app.notice).toContainText("Cannot tell the stars from the reviews");
  await expect(app.quick).toHaveValue("Dune Diner 4 5");
  await app.hasNames("joes");
});

test("one real paste gives a verdict; a second adds nothing; undo takes it back", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${LUNCH}\nWok 5.7 120`);
  await app.quick.press("ControlOrMeta+v");
  await expect(app.notice).toContainText("Added 3 places. Skipped “Wok 5.7 120”. The rating is outside 1 to 5");
  await expect(app.quick).toHaveValue("Wok 5.7 120");
  await app.paste(LUNCH);
  await expect(app.notice).toHaveText("Nothing added. Skipped 3 places already on the list.");
  await app.press("Undo add");
  await app.hasNames();
});

test("pastes are read anywhere, but a piece of a field is left to the field", async ({ app, page }) => {
  await app.paste(CARD, app.names.first());
  await expect(app.verdict).toBeInViewport();
  await app.paste("Owl 4.1 60", page.locator("body"));
  await app.paste("https://maps.apple.com/?q=Pie%20Hut&ll=39.2,-111.3", app.quick, "text/uri-list");
  await expect(page.getByText("Add its stars and number of reviews.")).toBeVisible();
  await app.quick.fill("Thistle\n45\n(139)");
  await expect(page.getByText("Guess: the stars had no decimal point")).toBeVisible();
  expect(await app.paste("Cafe 4.0", app.names.last())).toBe(true);
  expect(await app.paste("1,234", app.reviews.last())).toBe(true);
  await app.hasNames("Juniper Flats Diner", "Owl", "Pie Hut", "Thistle");
});

test("every JSON fixture reads the same through the browser's parser", async ({ app }) => {
  const lines = ["kinds", "variants"].flatMap((file) =>
    readFileSync(`tests/fixtures/paste/${file}.jsonl`, "utf8").trim().split("\n"),
  );
  const cases = lines.map((line) => JSON.parse(line)).filter(({ input, expect }) => /^[[{]/.test(input) && expect);
  expect(cases.length).toBeGreaterThan(8);
  for (const { input, expect: rows } of cases) {
    await app.import(input, "export.txt");
    await app.hasNames(...rows.map((row) => row.name));
    await expect(app.reviews.first()).toHaveValue(String(rows[0].count));
    await expect(app.stars.first()).toHaveValue(rows[0].rating.toFixed(1));
    await app.press("Clear");
  }
});

test("a dropped file is read", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["name;stars;reviews\nCafé;4,7;1.250"], "a.csv"));
    return data;
  });
  await page.dispatchEvent("footer", "drop", { dataTransfer });
  await app.hasNames("Café");
});

test("an export restores the list, and names stay text", async ({ app, page, friend }) => {
  await app.import("name,stars,reviews,minutes\n<b>Bold</b>,4.6,500,12\n=1+1,4.7,75,\nHalf,4.2,,\n");
  await expect(app.verdict).toContainText("<b>Bold</b>");
  await expect(page.locator("b", { hasText: "Bold" })).toHaveCount(0);
  await app.press("More for place B");
  await app.press("Rule out");
  const csv = await app.export();
  expect(csv).toContain("\n'=1+1,4.7,75,,,,,,,,true,google,");
  await (await friend.open()).import(csv);
  await friend.hasNames("<b>Bold</b>", "=1+1", "Half");
  expect(await friend.export()).toBe(csv);
});

test("past a limit, or in another encoding, a file is refused and the list is as it was", async ({ app }) => {
  await app.paste(LUNCH);
  for (const [content, cause] of [
    [places(4998), "at most 5,000"],
    ["a".repeat(10_000_001), "10 MB"],
    ["[".repeat(2_000_000), "nested too deeply"],
    [Buffer.from("name,stars,reviews\nCaf\xe9,4.5,12", "latin1"), "not UTF-8"],
  ]) {
    await app.import(content);
    await expect(app.notice).toContainText(cause);
    await app.hasNames("Lettuce", "Greener", "Care");
  }
});
