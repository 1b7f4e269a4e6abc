// What Pick and Models show, and how few taps it takes.
import { devices } from "@playwright/test";
import { useFont } from "../../scripts/fonts.js";
import { LUNCH, NOON, THIRTY, expect, isUncovered, mapsCard, namesOf, places, test } from "./app.js";

const FIVE = [
  "Rosa's Old Taqueria\n4.6(812) · $10–20\nMexican restaurant · 1.2 mi",
  "The Green Fork\n4.9(18) · $\nVegan · 3.4 mi",
  "Tandoor House Gallup\n4.6(704) · $20–30\nIndian · 2.0 mi",
  "Big Sky Smoke\n4.3(310)\nBarbecue\nClosed ⋅ Opens 4 PM",
  "Owl Cafe\n4.1(96)\nCafe · 0.4 mi",
].join("\n\n");

test.beforeEach(({ context }) => context.clock.setFixedTime(NOON));

const top = async (locator) => (await locator.boundingBox()).y;

for (const font of ["DejaVu Sans", "Roboto"]) {
  test(`after thirty cards, the answer in 45 words, another card and the notice are in view, in ${font}`, async ({
    app,
    page,
  }) => {
    await useFont(page, font);
    await app.add(THIRTY);
    await expect(app.cards.first()).toContainText("Feeling Lucky");
    for (const part of [app.verdict, page.getByTestId("go"), app.cards.first(), app.notice]) await isUncovered(part);
    for (let turn = 0; turn < 4; turn++) {
      const text = await app.verdict.innerText();
      expect(text.split(/\s+/).length).toBeLessThanOrEqual(45);
      expect(text).not.toContain("%");
      await app.tap("not-this-one");
    }
  });
}

test("a link to five places shows the title, both picks and Go, and Not this one keeps its place", async ({
  app,
  friend,
}) => {
  await friend.page.clock.setFixedTime(NOON);
  await app.add(FIVE);
  await app.tap("meal");
  await app.page.getByLabel("Title").fill("Lunch, Gallup");
  const { page, verdict, cards } = await friend.open(await app.link());
  await expect(page.getByTestId("meal")).toHaveText("Lunch, Gallup");
  await expect(verdict).toHaveAttribute("data-toss-up", "true");
  await expect(verdict).toHaveAttribute("data-lucky", "The Green Fork");
  await friend.ranks("Rosa's Old Taqueria", "The Green Fork", "Tandoor House Gallup", "Owl Cafe");
  await isUncovered(cards.first());
  await expect(page.getByTestId("go")).toHaveAttribute("href", /google\.com\/maps.*Old%20Taqueria/);
  await expect(cards.first().getByRole("link", { name: /^Go/ })).toHaveAttribute("href", /Green%20Fork/);
  const before = await top(page.getByTestId("not-this-one"));
  for (const name of ["Tandoor House Gallup", "The Green Fork", "Owl Cafe", "Big Sky Smoke"]) {
    await friend.press("Not this one");
    await friend.leads(name);
    // Descriptions and reasons differ in length, but a finger on the button's middle stays on the button.
    expect(Math.abs((await top(page.getByTestId("not-this-one"))) - before)).toBeLessThan(22);
  }
});

test("a price or a kind is filtered in three taps, and the answer is in view after them", async ({ app, page }) => {
  await app.add(THIRTY);
  for (const [chip, choice, pick] of [
    ["Price", /^Up to \$20/, /\$10–20|\$(?!\d)/],
    ["Food", /^Leave out Mexican/, /^(?!.*Mexican)/],
  ]) {
    await expect(app.verdict).not.toContainText(pick);
    await app.press(chip);
    await isUncovered(page.locator(".filter"));
    await app.press(page.getByRole("button", { name: choice }));
    await expect(app.verdict).toContainText(pick);
    await expect(page.getByTestId("go")).toBeInViewport();
  }
  await expect(page.locator(".filters .is-on")).toHaveText(["Up to $20", "Not Mexican"]);
});

test("a tap chooses a family of food, and its second control leaves the family out", async ({ app, page }) => {
  const kinds = ["Pizzeria", "Pizza delivery", "Pizza restaurant", "Korean restaurant", "Diner"];
  await app.add(
    kinds.map((kind, i) => mapsCard({ name: `Spot ${i}`, rating: `4.${8 - 2 * i}(900)`, kind })).join("\n"),
  );
  await app.tap("filter-kind");
  await app.press("Korean 1");
  await app.ranks("Spot 3");
  await expect(page.getByTestId("filter-kind")).toHaveText("Korean");
  await app.press("Any");
  await app.tap("filter-kind");
  await app.press(page.getByTestId("filter-option").first());
  await app.ranks("Spot 3", "Spot 4");
});

test("the road shows what waiting would get, and a tap or a key takes it", async ({ app, page }) => {
  await app.add("Near 4.2 900 5 min\nMiddle 4.6 900 40 min\nFar 4.9 900 85 min\nFurthest 4.0 900 130 min");
  const marks = page.locator(".road").getByRole("button");
  await expect(marks).toHaveText([/12:05\sPM4.2★Near/, /12:40\sPM4.6★Middle/, /1:25\sPM4.9★Far/]);
  await expect(page.locator(".road .end")).toHaveText(/2:10\sPMNo better/);
  await expect(page.getByTestId("go")).toHaveText("Go 40 min");
  await expect(page.getByTestId("wait-for")).toHaveAccessibleName(/^1:25\sPM 4.9★ Far Hold on until then, for Far/);
  await app.tap("wait-for");
  await app.leads("Far");
  await marks.first().press("Enter");
  await app.leads("Near");
  await expect(marks.first()).toBeFocused();
  await expect(page.getByTestId("wait-for")).toHaveCount(2);
});

test("only certain hours are green, and an estimated drive is worded as one", async ({ app, page }) => {
  await app.add(mapsCard({ name: "Owl", rating: "4.6(500)", hours: "Open ⋅ Closes 9 PM" }));
  await expect(app.verdict.locator(".is-open")).toHaveText(/Open until 9\sPM/);
  await expect(page.getByTestId("go")).toContainText("about 4 min");
  await app.plan("2027-03-02T12:30");
  await expect(app.verdict).toContainText("Probably open");
  await expect(app.verdict.locator(".is-open")).toHaveCount(0);
});

test("an opened card is about the place, and a friend cannot delete it", async ({ app, friend }) => {
  const about = "Grain bowls and slow soups from the garden out back, with a long porch and plenty for children.";
  await app.import(`name,stars,reviews,description\nRosa,4.6,812,Street tacos.\nFork,4.9,18,"${about}"`);
  await expect(app.verdict).toContainText("Street tacos.");
  await friend.open(await app.link());
  for (const [each, deletes] of [
    [app, 1],
    [friend, 0],
  ]) {
    const card = each.cards.first();
    await each.press(card.locator(".summary"));
    await isUncovered(card.getByText(about));
    await expect(card.getByRole("link", { name: "Photos and menu" })).toHaveAttribute("href", /google.*Fork$/);
    await expect(card.getByRole("button", { name: "Edit" })).toBeHidden();
    await each.press(card.locator("summary"));
    await isUncovered(card.getByRole("button", { name: "Edit" }));
    await expect(card.getByRole("button", { name: "Delete" })).toHaveCount(deletes);
  }
});

test("Go offers a way on for a place with no name", async ({ app, page }) => {
  await app.stars.first().pressSequentially("46500");
  await app.tap("done");
  await app.tap("go");
  await expect(page.getByRole("link", { name: "Look for it in Maps" })).toHaveAttribute("href", /google.*restaurants/);
  await app.press("Type its name");
  await isUncovered(app.names.first());
});

test("Undo is offered again after Undo, and leftovers can be cleared", async ({ app }) => {
  await app.add(`${LUNCH}\nleft over`);
  await app.press("Clear");
  await expect(app.quick).toHaveValue("");
  for (const button of ["Not this one", "Not this one", "Undo", "Undo"]) await app.press(button);
  await app.leads("Lettuce");
});

test("Undo after Not this one keeps the answer in view, and a heart moves no card", async ({ app, page }) => {
  await app.add(THIRTY);
  await app.tap("not-this-one");
  await app.press("Undo");
  await app.leads("Rosalind's Kitchen & Bar");
  await isUncovered(app.verdict);
  await expect(page.getByRole("button", { name: "Redo" })).toBeHidden();
  const card = page.locator(`[data-name="${(await namesOf(app.cards))[9]}"]`);
  await card.evaluate((card) => card.scrollIntoView({ block: "center" }));
  const [order, before] = [await namesOf(app.cards), await top(card)];
  await app.press(card.getByTestId("heart"));
  await expect(card.getByTestId("heart")).toHaveAttribute("aria-pressed", "true");
  expect([await namesOf(app.cards), await top(card)]).toEqual([order, before]);
});

test("typing in the quick box, or tabbing through the bars, scrolls nothing", async ({ app, page }) => {
  await app.add(THIRTY);
  await app.edit();
  await page.evaluate(() => scrollTo(0, 300));
  await app.quick.focus();
  await page.keyboard.type("joes 4.8");
  for (const hook of ["tab-lists", "done"]) await page.getByTestId(hook).focus();
  expect(await page.evaluate(() => scrollY)).toBe(300);
});

test("whatever is tapped opens in view, and Back and Escape close a sheet", async ({ app, page }) => {
  await app.add(THIRTY);
  const controls = ["meal", "share", "add", "filter-kind"].map((hook) => page.getByTestId(hook));
  const sheet = page.locator(".sheet, .filter, .menu, .adding").filter({ visible: true });
  for (const control of [...controls, page.getByRole("button", { name: "More", exact: true })]) {
    for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
      await app.cards.nth(9).scrollIntoViewIfNeeded();
      await app.press(control);
      await isUncovered(sheet);
      await close();
      await expect(sheet).toHaveCount(0);
      await expect(app.cards).toHaveCount(26);
    }
  }
  await app.press("3 passed over");
  await isUncovered(page.locator(".passed-over .place").first());
  await app.press(page.locator(".passed-over .summary").last());
  await isUncovered(page.locator(".details"));
  await app.tap("why");
  await isUncovered(page.locator(".why p").first());
});

test("a closed winner is named, and one tap counts it", async ({ app, friend }) => {
  await friend.page.clock.setFixedTime(NOON);
  await app.add("Smoke\n4.8(1,204)\nClosed ⋅ Opens 4 PM\n\nRosa\n4.4(812)\nOpen ⋅ Closes 9 PM");
  await expect(app.verdict).toContainText("Smoke would win, but is closed");
  await app.press("Rank closed places too");
  await (await friend.open(await app.link())).leads("Smoke");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("Go opens Apple Maps, the other app is one tap away, and that is remembered", async ({ app, page, context }) => {
    await context.route(/^https:/, (route) => route.fulfill({ body: "A stand-in for the maps app" }));
    const opens = async (hook) => {
      const [maps] = await Promise.all([context.waitForEvent("page"), app.tap(hook)]);
      await maps.waitForURL(/^https:/);
      await maps.close();
      return maps.url();
    };
    expect(await opens("open-maps")).toMatch(/google.*restaurants$/);
    await app.add(LUNCH);
    expect(await opens("look")).toMatch(/google.*Lettuce$/);
    expect(await opens("go")).toBe("https://maps.apple.com/?q=Lettuce");
    await app.tap("why");
    expect(await opens("go-other")).toMatch(/google.*Lettuce$/);
    await app.plan("", "Gallup");
    await page.reload();
    expect(await opens("go")).toMatch(/google.*Lettuce%2C%20Gallup$/);
    await app.choose("Settings");
    await page.getByLabel("Go opens").selectOption("Apple Maps");
    for (const hook of ["go", "look"]) await expect(page.getByTestId(hook)).toHaveAttribute("href", /apple/);
  });
});

test("coffee is a toss-up until one place is closer, and Why? has the rest", async ({ app, page }) => {
  await app.openExample("Coffee");
  await app.leads("Rock");
  await app.edit();
  for (const [name, minutes] of [
    ["Awaken", "5"],
    ["Arrow", "15"],
    ["Rock", "15"],
    ["Mallard", "15"],
  ]) {
    await app.press(`Details of ${name}`);
    await page.getByLabel("Drive, in minutes").fill(minutes);
  }
  await app.leads("Awaken");
  await app.tap("done");
  await app.press("Why?");
  await expect(page.locator(".why")).toContainText("Rock has the highest forecast");
  await expect(page.locator(".ranges").getByRole("img")).toHaveCount(4);
});

test("a phone shows two cards abreast, of the user's choice, and a wide screen all eight", async ({ app, page }) => {
  await app.add(LUNCH);
  await app.show("models");
  await expect(page.getByTestId("pick-map")).toBeInViewport();
  await expect(page.getByRole("rowheader", { name: /^Average.*Greener/ })).toBeVisible();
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
  await page.getByRole("textbox", { name: "M, Safe" }).fill("15");
  await (await friend.open(await app.link())).show("models");
  await expect(friend.card("bote")).toContainText("60.5% Lettuce over Greener");
  await app.press("Reset");
  await expect(app.card("bote")).toContainText("81.2%");
});

test("a long list is paged, and its table opens with scores in view and a forgiving filter", async ({ app, page }) => {
  await app.add(`${places(120)}\nRosa’s Taquería 4.0 50`);
  await expect(app.cards).toHaveCount(60);
  await app.press("Show 50 more of 60");
  await expect(app.cards).toHaveCount(110);
  await app.edit();
  await expect(app.row).toHaveCount(60);
  await app.press("Show 50 more of 61");
  await expect(app.row).toHaveCount(110);
  await app.show("models");
  await app.press("Every place’s scores");
  await page.getByLabel("Filter by name").fill("ROSA'S taqueria");
  await expect(page.locator(".scores tbody tr")).toHaveCount(1);
  const score = await page.locator(".scores td").first().boundingBox();
  expect(score.x + score.width).toBeLessThan(360);
});
