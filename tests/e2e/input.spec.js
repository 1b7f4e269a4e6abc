import { readFileSync } from "node:fs";
import { LUNCH, expect, places, test } from "./app.js";

const CARD = "Juniper Flats Diner\n4.6(1,284) · $10–20\nDiner · 418 Quarry Rd\nOpen ⋅ Closes 10 PM";

test("the quick box adds a typed line, and keeps one that it cannot read over a reload", async ({ app, page }) => {
  await app.quick.pressSequentially("wok 5.7 120\n");
  await expect(app.notice).toContainText("outside 1 to 5");
  await page.keyboard.type("joes 4.8 23\nhalf a li");
  await app.hasNames("joes");
  await page.reload();
  await expect(app.quick).toHaveValue("wok 5.7 120\nhalf a li");
});

test("one real paste gives a verdict; a second adds nothing; undo takes it back", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), LUNCH);
  await app.quick.press("ControlOrMeta+v");
  await app.leads("Lettuce");
  await app.tap("add");
  await app.quick.press("ControlOrMeta+v");
  await expect(app.notice).toHaveText("3 places are already on the list.");
  await app.choose("Undo");
  await app.hasNames();
  await app.choose("Redo");
  await app.hasNames("Lettuce", "Greener", "Care");
});

test("pastes are read anywhere, but a piece of a field is left to the field", async ({ app, page }) => {
  await app.paste(CARD, app.names.first());
  await expect(app.verdict).toBeInViewport();
  await app.paste("Owl 4.1 60", page.locator("body"));
  await app.paste("https://maps.apple.com/?q=Pie%20Hut&ll=39.2,-111.3", app.quick, "text/uri-list");
  await app.hasNames("Juniper Flats Diner", "Owl", "Pie Hut");
  await app.tap("done");
  await expect(app.cards.last()).toContainText("Needs a rating");
  await app.edit();
  await app.paste("4.4 (1,002)", app.stars.nth(2));
  await expect(app.reviews.nth(2)).toHaveValue("1002");
  for (const [piece, field] of [
    ["Cafe 4.0", app.names.nth(3)],
    ["1,234", app.reviews.nth(3)],
  ]) {
    await field.focus();
    await app.paste(piece, field);
    await expect(field).toHaveValue(piece);
  }
  await app.hasNames("Juniper Flats Diner", "Owl", "Pie Hut", "Cafe 4.0");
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
    await expect(app.reviews.first()).toHaveValue(String(rows[0].count ?? ""));
    await expect(app.stars.first()).toHaveValue(rows[0].rating?.toFixed(1) ?? "");
    await app.choose("New list");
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

test("Excel's files are read, and a workbook with two sheets of places asks which", async ({ app, page }) => {
  await app.import(Buffer.from("name,stars,reviews\r\nRosa\x92s Caf\xe9 Cr\xe8me,4.5,12", "latin1"));
  await app.hasNames("Rosa’s Café Crème");
  await app.import(readFileSync("tests/fixtures/files/two-sheets.xlsx"), "trip");
  await expect(page.locator(".choice")).toHaveCount(2);
  const first = await page.locator(".choice bdi").last().textContent();
  await app.press(page.locator(".choice").last());
  await expect(app.row.and(page.locator(`[data-name="${first}"]`))).toBeVisible();
});

test("a workbook that crashes its library is called damaged, and the next file is read", async ({ app }) => {
  const workbook = readFileSync("tests/fixtures/files/trip.xls");
  const [hundredIterations, mergedCells] = [Buffer.from([0x0c, 0, 2, 0, 100, 0]), 0xe5];
  // The record now promises a hundred merged ranges, and holds none.
  workbook[workbook.indexOf(hundredIterations)] = mergedCells;
  await app.chooseFiles([
    { name: "trip.xls", mimeType: "application/vnd.ms-excel", buffer: workbook },
    { name: "lunch.txt", mimeType: "text/plain", buffer: Buffer.from(LUNCH) },
  ]);
  await expect(app.notice).toContainText("trip.xls: That workbook is damaged");
  await app.hasNames("Lettuce", "Greener", "Care");
});

test("an export restores the list, and names stay text", async ({ app, page, friend }) => {
  await app.import("name,stars,reviews,minutes\n<b>Bold</b>,4.6,500,12\n=1+1,4.7,75,\nHalf,4.2,,\n");
  await expect(app.verdict).toContainText("<b>Bold</b>");
  await expect(page.locator("b", { hasText: "Bold" })).toHaveCount(0);
  const csv = await app.export();
  await (await friend.open()).import(csv);
  await friend.hasNames("<b>Bold</b>", "=1+1", "Half");
  expect(await friend.export()).toBe(csv);
});

test("past a limit, a file or a paste is refused and the list is as it was", async ({ app }) => {
  await app.add(LUNCH);
  for (const [content, message] of [
    [places(5001), "at most 5,000"],
    ["a".repeat(10_000_001), "10 MB"],
    [Buffer.from([0, 1, 2, 3, 0, 255, 0, 7]), "not a picture, a spreadsheet or text"],
  ]) {
    await app.import(content);
    await expect(app.notice).toContainText(message);
  }
  await app.edit();
  await app.names.first().focus();
  await app.paste("a".repeat(201), app.names.first());
  await expect(app.notice).toContainText("at most 200 characters");
  await app.paste("a".repeat(10_000_001));
  await expect(app.notice).toContainText("10 MB");
  await app.hasNames("Lettuce", "Greener", "Care");
});
