// The Models screen: its map, sliders, cards and tables.
import axe from "axe-core";
import { LUNCH, expect, places, test } from "./app.js";

const card = (page, model) => page.locator(`[data-model=${model}]`);
const openCard = (app, model) => app.press(card(app.page, model).getByRole("button", { name: "Details" }));
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const trialAt = (page) => page.getByTestId("trial").evaluate(({ dataset }) => `${dataset.stars} ${dataset.reviews}`);

async function showModels(app, list) {
  await app.add(list);
  await app.show("models");
  await expect(app.page.getByTestId("pick-map")).toBeVisible();
}

/** One finger, from a point by an offset. */
async function swipe(page, { x, y }, right, down) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let step = 1; step <= 10; step++) {
    await touch("touchMove", [{ x: x + (right * step) / 10, y: y + (down * step) / 10 }]);
  }
  await touch("touchEnd", []);
}

test("the keys move the trial dot, which says who would pick it", async ({ app, page }) => {
  await showModels(app, "Old 4.6 500");
  const trial = page.getByTestId("trial");
  await expect(trial).toHaveAttribute("data-picked-by", "ebs average bayes");
  await expect(trial).toHaveAttribute("aria-valuetext", /4.7 stars from 75 reviews. EBS, Average, and Bayes would/);
  await trial.focus();
  const scrolled = await page.evaluate(() => scrollY);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  expect([await trialAt(page), await page.evaluate(() => scrollY)]).toEqual(["4.5 94", scrolled]);
  await expect(trial).toHaveAttribute("data-picked-by", "");
  await expect(page.getByTestId("pick-map").getByRole("img")).toHaveAccessibleName(/Forecast’s line starts at 5.0/);
});

test("a finger drags the dot, a tap places it, and a swipe beside it scrolls the page", async ({ app, page }) => {
  await showModels(app, "Old 4.6 500");
  const map = await page.locator(".surface").boundingBox();
  await page.touchscreen.tap(map.x + map.width / 2, map.y + 0.8 * map.height);
  await expect.poll(() => trialAt(page)).toMatch(/^4.2 (9[89]|100)$/);
  const dot = centre(await page.getByTestId("trial").boundingBox());
  await swipe(page, dot, map.width, map.y + map.height / 2 - dot.y);
  await expect.poll(() => trialAt(page)).toBe("4.5 1000");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await swipe(page, { x: map.x + 20, y: map.y + map.height - 20 }, 0, -150);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await trialAt(page)).toBe("4.5 1000");
});

test("a mouse drags the dot from anywhere on the map, until it is let go", async ({ app, page }) => {
  await showModels(app, "Old 4.6 500");
  const map = await page.locator(".surface").boundingBox();
  await page.mouse.move(map.x + 5, map.y + map.height - 5);
  await page.mouse.down();
  await page.mouse.move(map.x + map.width + 9, map.y - 9, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(map.x + 50, map.y + 50);
  expect(await trialAt(page)).toBe("5.0 1000");
  await expect(page.getByTestId("trial")).toBeFocused();
  await expect(page.getByTestId("pick-map")).toContainText("Every model would make it the Safe pick.");
});

test("thirty places are labelled on a phone, and no label touches another", async ({ app, page }) => {
  await showModels(app, places(30));
  const boxes = await page.locator(".place-labels text").evaluateAll((all) =>
    all.map((text) => {
      const { x, y, width, height } = text.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width, size: parseFloat(getComputedStyle(text).fontSize) };
    }),
  );
  const touch = (a, b) => a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < a.size;
  expect(boxes).toHaveLength(30);
  expect(boxes.filter((a) => a.size < 11 || boxes.some((b) => touch(a, b)))).toEqual([]);
});

test("the card and the line follow a slider, and the drag is one step of Undo", async ({ app, page }) => {
  await showModels(app, LUNCH);
  await openCard(app, "bote");
  const [bote, line] = [card(page, "bote"), page.getByTestId("pick-map").locator(".surface .m1 path")];
  const [slider, before] = [bote.getByRole("slider").first(), await line.getAttribute("d")];
  await expect(slider).toBeInViewport();
  await slider.hover();
  const track = await slider.boundingBox();
  await page.mouse.down();
  await page.mouse.move(track.x + track.width, centre(track).y, { steps: 8 });
  await expect(bote).toContainText("Greener over Lettuce");
  await expect(line).not.toHaveAttribute("d", before);
  await page.mouse.up();
  await expect(bote.getByRole("textbox", { name: "M, Safe" })).toHaveValue("50");
  await openCard(app, "bote");
  await expect(bote).toContainText("Changed: M, Safe = 50");
  await expect(bote).toContainText("Not tested with your settings.");
  await page.getByTestId("undo").dispatchEvent("click");
  await expect(bote).toContainText(/81.2%\s*Lettuce over Greener/);
  await expect(line).toHaveAttribute("d", before);
});

test("a swipe that starts on a slider scrolls the page, and only a drag along it moves it", async ({ app, page }) => {
  await showModels(app, LUNCH);
  await openCard(app, "bote");
  const [slider, field] = ["slider", "textbox"].map((role) => page.getByRole(role, { name: "M, Safe" }));
  const start = async () => {
    await slider.evaluate((slider) => slider.scrollIntoView({ block: "center" }));
    return centre(await slider.boundingBox());
  };
  const from = await start();
  const [scrolled, position] = [await page.evaluate(() => scrollY), await slider.inputValue()];
  await swipe(page, from, 4, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled - 50);
  await expect(slider).toHaveValue(position);
  await expect(field).toHaveValue("");
  await swipe(page, await start(), 200, 0);
  await expect(field).toHaveValue("50");
});

test("Models is fetched when it is opened, and says so if it cannot be", async ({ unopened: app, page, host }) => {
  host.missing = /models-/;
  await (await app.open()).add(LUNCH);
  await app.show("models");
  await expect(page.getByText("Models could not be loaded.")).toBeVisible();
  host.missing = null;
  await app.press("Try again");
  await expect(page.getByTestId("model-card")).toHaveCount(2);
  await app.show("pick");
  await expect(page.getByTestId("model-card")).toHaveCount(0);
});

test("Models that failed to load is fetched again on reopening, and not at each edit", async ({
  unopened: app,
  page,
  host,
}) => {
  const failure = page.getByText("Models could not be loaded.");
  host.missing = /models-|sw\.js/;
  await page.setViewportSize({ width: 1280, height: 800 });
  await (await app.open()).add(LUNCH);
  await app.show("models");
  await expect(failure).toBeVisible();
  await app.paste("Owl 4.8 2000");
  await app.leads("Owl");
  await expect(failure).toBeVisible();
  expect(host.requests.filter((request) => request.includes("/models-"))).toHaveLength(1);
  host.missing = /sw\.js/;
  await app.show("lists");
  await app.show("models");
  await expect(page.getByTestId("model-card").first()).toBeVisible();
});

test("Models opens offline, though it was never opened before", async ({ app, page, context }) => {
  await app.add(LUNCH);
  await app.isOfflineReady();
  await context.setOffline(true);
  await page.reload();
  await app.started();
  await app.show("models");
  await expect(card(page, "bote")).toContainText("81.2%");
});

test("the table has ranks and whole names, and a sort goes back to its top", async ({ app, page }) => {
  await showModels(app, `${places(60)}\nThe Extraordinarily Long Named Kitchen 5.0 9000`);
  await app.press("Every place’s scores");
  const table = page.getByRole("region", { name: "Every place’s scores" });
  await table.evaluate((table) => table.scrollTo(0, 600));
  await table.getByRole("button", { name: "BOTE" }).click();
  await expect.poll(() => table.evaluate((table) => table.scrollTop)).toBe(0);
  await expect(table.locator(".rank").nth(2)).toHaveText("3");
  const name = table.getByText("The Extraordinarily Long Named Kitchen");
  expect(await name.evaluate((name) => name.scrollWidth <= name.clientWidth)).toBe(true);
});

test("a typed setting travels in the link, and can be reset", async ({ app, page, friend }) => {
  await showModels(app, LUNCH);
  await openCard(app, "bote");
  await page.getByRole("textbox", { name: "M, Safe" }).fill("15");
  await expect(page.getByRole("slider", { name: "M, Safe" })).toHaveAttribute("aria-valuetext", "15");
  await app.press("Reset");
  await expect(card(page, "bote")).toContainText("81.2%");
  await page.getByRole("textbox", { name: "M, Safe" }).fill("15");
  await (await friend.open(await app.link())).show("models");
  await expect(card(friend.page, "bote")).toContainText("60.5%");
});

test("cards keep to even rows, with an open card's details under its row", async ({ app, page }) => {
  const faces = async () => Promise.all((await page.locator(".face").all()).map((face) => face.boundingBox()));
  await showModels(app, LUNCH);
  await page.getByLabel("Left card").selectOption("BOTE");
  await page.getByLabel("Right card").selectOption("EBS");
  await openCard(app, "ebs");
  const [left, right] = await faces();
  expect([left.y === right.y, left.x + left.width <= right.x, right.x + right.width <= 360]).not.toContain(false);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByTestId("model-card")).toHaveCount(8);
  const [all, details] = [await faces(), await page.locator(".model-details").boundingBox()];
  expect(all.map(({ y, height }) => y + height)).toEqual(all.map((_, n) => all[n & 4].y + all[n & 4].height));
  expect(details.x).toBeCloseTo(all[0].x, 0);
  expect(details.x + details.width).toBeCloseTo(all[3].x + all[3].width, 0);
  expect([details.y > all[0].y + all[0].height, details.y + details.height < all[4].y]).not.toContain(false);
});

test("a closer look can be had at any place of a long list", async ({ app, page }) => {
  await showModels(app, places(250));
  await openCard(app, "forecast");
  await page.getByLabel("Find a place by name").fill("number 249");
  await page.getByLabel("A closer look at").selectOption("IP: Place number 249 4.9★ (218)");
  await expect(page.locator(".formula")).toContainText("218/(218");
});

test("the table of scores keeps its headings in view, and says when nothing matches", async ({ app, page }) => {
  await showModels(app, `${places(120)}\nRosa’s Taquería 4.0 50`);
  await app.press("Every place’s scores");
  const table = page.getByRole("region", { name: "Every place’s scores" });
  await table.evaluate((table) => (table.scrollIntoView({ block: "center" }), table.scrollTo(0, 900)));
  await expect(table.getByRole("button", { name: "Forecast" })).toBeInViewport();
  await page.getByLabel("Filter by name").fill("ROSA'S taqueria");
  await expect(table.getByRole("row")).toHaveCount(2);
  await page.getByLabel("Filter by name").fill("nowhere");
  await expect(page.locator(".all-scores")).toContainText("No place’s name matches that.");
});

test("with no places, the screen offers the articles' examples", async ({ app, page }) => {
  await app.show("models");
  await expect(page.locator("#models")).toContainText("A Mathematician Walks into a Restaurant");
  await app.press("Coffee example");
  await expect(card(page, "bote")).toContainText(/53.6%\s*Rock over Awaken/);
});

for (const [width, text, colorScheme] of [
  [320, 100, "light"],
  [360, 200, "dark"],
  [1280, 100, "dark"],
]) {
  test(`all open at ${width} px and ${text}% text, it fits and axe finds nothing`, async ({ app, page }) => {
    await showModels(app, places(30));
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme });
    await page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
    await expect(page.getByTestId("model-card")).toHaveCount(width > 1000 ? 8 : 2);
    for (const button of await page.locator("#models .disclosure").all()) await button.dispatchEvent("click");
    await page.getByRole("slider", { name: "M, Safe" }).first().press("ArrowRight");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run("#models", { preload: false }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}
