// What Pick and Models show, and how few taps it takes.
import { devices } from "@playwright/test";
import { App, LUNCH, expect, places, test } from "./app.js";

const FIVE = [
  "Rosa's Old Taqueria\n4.6(812) · $10–20\nMexican restaurant · 1.2 mi",
  "The Green Fork\n4.9(18) · $\nVegan · 3.4 mi",
  "Tandoor House Gallup\n4.6(704) · $20–30\nIndian · 2.0 mi",
  "Big Sky Smoke\n4.3(310)\nBarbecue\nClosed ⋅ Opens 4 PM",
  "Owl Cafe\n4.1(96)\nCafe · 0.4 mi",
].join("\n\n");

test("a link to five places shows the title, both picks, Go and three rows, in 45 words", async ({ app, friend }) => {
  await app.add(FIVE);
  await app.page.getByLabel("List’s title").fill("Lunch, Gallup");
  const { page, verdict, row } = await friend.open(await app.link());
  await expect(page.getByLabel("List’s title")).toHaveValue("Lunch, Gallup");
  await expect(verdict).toHaveAttribute("data-toss-up", "true");
  await expect(verdict).toHaveAttribute("data-lucky", "The Green Fork");
  const third = await row.nth(2).boundingBox();
  expect(third.y + third.height).toBeLessThanOrEqual((await page.locator("footer").boundingBox()).y);
  const text = await verdict.innerText();
  expect(text.split(/\s+/).length).toBeLessThanOrEqual(45);
  expect(text).not.toContain("%");
  await expect(page.getByTestId("go")).toHaveAttribute("href", /google\.com\/maps.*Old%20Taqueria/);
  await expect(verdict.getByRole("link", { name: /Go to C/ })).toHaveAttribute("href", /Tandoor/);
  const { height } = await verdict.boundingBox();
  for (const name of ["Tandoor House Gallup", "The Green Fork", "Owl Cafe", "Big Sky Smoke"]) {
    await friend.press("Not this one");
    await friend.leads(name);
    expect((await verdict.boundingBox()).height).toBe(height);
  }
});

test("a closed winner is named, and one tap counts it", async ({ app, friend }) => {
  await app.add("Smoke\n4.8(1,204)\nClosed ⋅ Opens 4 PM\n\nRosa\n4.4(812)\nOpen ⋅ Closes 9 PM");
  await expect(app.verdict).toContainText("Smoke would win, but is closed.");
  await app.press("Count closed");
  await (await friend.open(await app.link())).leads("Smoke");
});

test("Go opens Apple Maps on an iPhone, and the other choice is remembered", async ({ browser, host }) => {
  const context = await browser.newContext({ userAgent: devices["iPhone 13"].userAgent });
  const app = await new App(await context.newPage(), host).open();
  await app.press("Lunch");
  await expect(app.page.getByTestId("go")).toHaveAttribute("href", "https://maps.apple.com/?q=Lettuce");
  await app.press("More");
  await app.page.getByLabel("Go opens").selectOption("Google Maps");
  await app.page.getByLabel("Town").fill("Gallup");
  await app.page.reload();
  await expect(app.page.getByTestId("go")).toHaveAttribute("href", /google.*Lettuce%2C%20Gallup$/);
  await context.close();
});

test("coffee is a toss-up until one place is closer, and Why? has the rest", async ({ app, page }) => {
  await app.press("Coffee");
  await app.leads("Rock");
  for (const [name, minutes] of [
    ["Awaken", "5"],
    ["Arrow", "15"],
    ["Rock", "15"],
    ["Mallard", "15"],
  ]) {
    await app.press(`More for ${name}`);
    await page.getByLabel("Minutes away").fill(minutes);
  }
  await app.leads("Awaken");
  await app.press("Why?");
  await expect(page.locator(".why")).toContainText("Rock has the highest forecast");
  await expect(page.locator(".ranges").getByRole("img")).toHaveCount(4);
});

test("a phone shows two cards abreast, of the user's choice, and a wide screen all eight", async ({ app, page }) => {
  await app.add(LUNCH);
  await app.show("models");
  await expect(page.getByRole("row", { name: "Average Greener" })).toBeInViewport();
  await expect(app.card("bote")).toContainText("81.2% Lettuce over Greener");
  await page.getByLabel("Left card").selectOption("BOTE");
  await page.getByLabel("Right card").selectOption("EBS");
  await expect(page.getByLabel("Left card")).toHaveValue("1");
  const [left, right] = [await app.card("bote").boundingBox(), await app.card("ebs").boundingBox()];
  expect([left.y === right.y, left.x + left.width <= right.x, right.x + right.width <= 360]).toEqual([
    true,
    true,
    true,
  ]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByTestId("model-card")).toHaveCount(8);
  await expect(app.verdict).toBeVisible();
});

test("a card's settings travel in the link, and can be reset", async ({ app, page, friend }) => {
  await app.add(LUNCH);
  await app.show("models");
  await app.press(app.card("bote").getByRole("button", { name: "Details" }));
  await page.getByLabel("M, Safe").fill("15");
  await (await friend.open(await app.link())).show("models");
  await expect(friend.card("bote")).toContainText("60.5% Lettuce over Greener");
  await app.press("Reset");
  await expect(app.card("bote")).toContainText("81.2%");
});

test("a long list is paged, and its table opens with scores in view and a forgiving filter", async ({ app, page }) => {
  await app.add(`${places(120)}\nRosa’s Taquería 4.0 50`);
  await expect(app.row).toHaveCount(20);
  await app.press("Show 50 more of 101");
  await expect(app.row).toHaveCount(70);
  await app.show("models");
  await app.press("Every place’s scores");
  await page.getByLabel("Filter by name").fill("ROSA'S taqueria");
  await expect(page.locator(".scores tbody tr")).toHaveCount(1);
  const score = await page.locator(".scores td").first().boundingBox();
  expect(score.x + score.width).toBeLessThan(360);
});
