import { LUNCH, expect, places, test } from "./app.js";

test("the lunch list, typed, reads 81.2% on the BOTE card and opens the same for a friend", async ({
  app,
  page,
  friend,
}) => {
  await app.names.first().click();
  await page.keyboard.type("Lettuce\n44109\nGreener\n4,615\nCare\n3.893");
  await app.hasNames("Lettuce", "Greener", "Care");
  await friend.open(await app.link());
  for (const each of [app, friend]) {
    await expect(each.card("bote")).toContainText("81.2% Lettuce over Greener");
    await expect(each.card("bote").locator(".number")).toHaveText(["0.113", "0.026", "0.017"]);
    await expect(each.verdict).toHaveAttribute("data-safe", "Lettuce");
    await expect(each.verdict).toHaveAttribute("data-lucky", "Greener");
  }
  await app.press("Feeling Lucky");
  await expect(app.card("bote").locator(".number")).toHaveText(["0.0057", "0.0037", "0.0000"]);
  await expect(app.card("ebs")).toContainText("50.4% Greener over Lettuce");
});

test("four unnamed places take one tap and 22 keys", async ({ app, page }) => {
  await app.stars.first().tap();
  await page.keyboard.type("46500\n4775\n42900\n4912");
  await expect(app.reviews).toHaveCount(5);
  await expect(app.card("average").locator(".number")).toHaveText(["4.900", "4.700", "4.600", "4.200"]);
  await expect(app.verdict).toHaveAttribute("data-lucky", "D");
});

test("the caret and the field stay put while errors, rows and the verdict come and go", async ({ app, page }) => {
  const field = app.reviews.first();
  await app.stars.first().fill("4.6");
  const top = (await field.boundingBox()).y;
  const isAt = async (caret) => {
    await expect(field).toBeFocused();
    expect(await field.evaluate((input) => input.selectionStart)).toBe(caret);
    expect(Math.abs((await field.boundingBox()).y - top)).toBeLessThan(1.5);
  };
  await page.keyboard.type("120");
  await expect(app.verdict).toBeAttached();
  await isAt(3);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("x");
  await expect(page.getByText("Reviews are a whole number")).toBeVisible();
  await expect(app.verdict).not.toBeAttached();
  await isAt(3);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("5");
  await expect(field).toHaveValue("1250");
  await isAt(3);

  await app.names.nth(1).pressSequentially("b");
  await expect(app.names).toHaveCount(3);
  await page.keyboard.press("Backspace");
  await expect(app.names).toHaveCount(2);
  await expect(app.names.nth(1)).toBeFocused();
});

test("a bad field keeps its text, says why, and leaves the rest ranked", async ({ app, page }) => {
  await app.paste(LUNCH);
  for (const [field, text, message] of [
    [app.stars, "5.7", "Stars run from 1 to 5"],
    [app.stars, "NaN", "Stars run from 1 to 5"],
    [app.reviews, "-3", "Reviews are a whole number"],
  ]) {
    await field.first().fill(text);
    await expect(page.locator(".rows > li").first()).toContainText(message);
    await expect(field.first()).toHaveValue(text);
    await expect(app.verdict).toHaveAttribute("data-safe", "Greener");
  }
  await app.names.first().fill("x".repeat(201));
  await expect(app.notice).toContainText("200 characters");
  await expect(app.names.first()).toHaveValue("Lettuce");
});

test("rule out, delete and clear can all be taken back", async ({ app }) => {
  await app.paste(LUNCH);
  await app.press("More for place A");
  await app.press("Rule out");
  await expect(app.verdict).toHaveAttribute("data-safe", "Greener");
  await app.press("Put back in");
  await app.press("Delete");
  await app.hasNames("Greener", "Care");
  await app.press("Clear");
  await app.hasNames();
  await app.press("Undo");
  await app.press("Undo delete");
  await app.hasNames("Lettuce", "Greener", "Care");
  await expect(app.verdict).toHaveAttribute("data-safe", "Lettuce");
});

test("coffee is a toss-up until one place is closer", async ({ app, page }) => {
  await app.press("Coffee example");
  await expect(app.card("bote").locator(".number")).toHaveText(["0.262", "0.227", "0.169", "0.097"]);
  await expect(app.verdict).toHaveAttribute("data-toss-up", "true");
  await expect(app.verdict).toContainText("pick whichever is convenient");
  for (const letter of "ABCD") {
    await app.press(`More for place ${letter}`);
    await page.getByLabel(`Minutes away, place ${letter}`).fill(letter === "A" ? "5" : "15");
  }
  await expect(page.locator(".compact")).toBeInViewport();
  await expect(app.verdict).toContainText("take the closest of them: Awaken, 5 min away");
});

test("the verdict answers the next questions", async ({ app, page }) => {
  await app.paste("Far 4.8 200 17 min\nNear 4.5 3000 5 min\nNew 5.0 2 30 min");
  await expect(app.verdict).toContainText("New has more stars, but from only 2 reviews");
  await expect(app.verdict).toContainText("12 more minutes for about 0.2 stars");
  await expect(app.verdict).toContainText(/\d of the 7 other models agree/);
  await expect(page.getByText("BOTE favours a place with more reviews")).toBeVisible();
  await app.press("What would change the pick?");
  await expect(app.verdict).toContainText(/Near would become the Safe pick at 4\.\d stars\. At 4\.5, no number/);
  await expect(app.verdict.getByRole("link", { name: "Directions to Far in Apple Maps" })).toHaveAttribute(
    "href",
    "https://maps.apple.com/?q=Far",
  );
});

test("a card's settings travel in the link, and can be reset", async ({ app, page, friend }) => {
  await app.paste("A 4.6 500\nB 4.9 75\nC 3.7 1000");
  await app.card("bote").getByRole("button").click();
  await page.getByLabel("M, Safe").fill("10");
  await expect(app.card("bote").locator(".formula")).toContainText("(75/1575) · (4.9/5)^(10 · log₁₀ 1575)");
  await expect(app.card("bote").locator("tbody tr")).toHaveCount(3);
  await page.getByLabel("Ratings are from").selectOption("Yelp");
  await friend.open(await app.link());
  await expect(friend.card("bote").locator(".number")).toHaveText(["0.025", "0.022", "0.000"]);
  await expect(friend.page.getByLabel("Ratings are from")).toHaveValue("Yelp");
  await page.getByLabel("M, Safe").fill("99");
  await expect(app.card("bote")).toContainText("M runs from 0.01 to 50");
  await app.press("Reset");
  await expect(app.card("bote").locator(".number")).toHaveText(["0.084", "0.034", "0.005"]);
  await app.press("Clear");
  await expect(page.getByLabel("Ratings are from")).toHaveValue("Google");
});

test("a long list shows its top rows, and a table to sort and filter", async ({ app, page }) => {
  await app.paste(places(120));
  await expect(app.names).toHaveCount(21);
  await page.locator("#places").getByRole("button", { name: "Show more" }).click();
  await expect(app.names).toHaveCount(71);
  await expect(app.card("bayes")).toContainText("This list has 60.0%, all and all.");
  await app.press("All 120 places in a table");
  await app.press("Average");
  await page.getByLabel("Filter by name").fill("NUMBER 11");
  await expect(page.locator(".all tbody tr")).toHaveCount(11);
  await expect(page.locator(".all tbody tr").first()).toContainText("Place number 119");
});

test("on a slow phone, the field being typed in stays put as the chart above it grows", async ({
  app,
  page,
  context,
}) => {
  await app.paste(LUNCH);
  await expect(app.card("bote")).toBeAttached();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const top = (field) => field.evaluate((element) => Math.round(element.getBoundingClientRect().top));
  for (const [field, keys, name] of [
    [app.quick, "Owl 4.1 60\n", "Owl"],
    [app.names.nth(4), "Elk\n4290", "Elk"],
  ]) {
    await field.focus();
    await field.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 100));
    await page.keyboard.type(keys);
    await expect(page.locator(".plot")).toContainText(name);
    expect(Math.abs((await top(field)) - 100)).toBeLessThanOrEqual(2);
  }
});

test("keys that pile up on a slow phone each reach their own field", async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await app.stars.first().tap();
  const press = (key) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", ...(key === "\n" ? { key: "Enter" } : { text: key }) });
  await Promise.all([..."46500\n4775\n42900\n4912"].map(press));
  await expect
    .poll(() => app.reviews.evaluateAll((all) => all.map((input) => input.value)))
    .toEqual(["500", "75", "900", "12", ""]);
});
