// Meals that have a time.
import { LUNCH, NOON, expect, mapsCard, test } from "./app.js";

const MEALS = { Breakfast: "08:00", Lunch: "12:30", Dinner: "19:00" };
const TOWNS = ["Gallup", "Tucumcari", "Amarillo"];

/** Seen on Monday at 10 PM. Each meal has its own pick, though the stars are the same at every stop. */
const cardsIn = (town) =>
  [
    { name: `${town} Grill`, rating: "4.9(900)", hours: "Closed ⋅ Opens 5 PM Tue" },
    { name: `${town} Deli`, rating: "4.6(900)", hours: "Closed ⋅ Opens 11 AM Tue" },
    { name: `${town} Bakery`, rating: "4.3(900)", hours: "Closed ⋅ Opens 7 AM Tue" },
    { name: `${town} Truck Stop`, rating: "3.6(900)", hours: "Open 24 hours" },
  ]
    .map(mapsCard)
    .join("\n");
const PICKS = { Breakfast: "Bakery", Lunch: "Deli", Dinner: "Grill" };

const STOPS = TOWNS.flatMap((town, day) =>
  Object.entries(MEALS).map(([meal, time]) => ({
    town,
    time: `2027-03-0${2 + day}T${time}`,
    title: `${meal} · ${town}`,
    pick: `${town} ${PICKS[meal]}`,
  })),
);

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, isMobile: false, hasTouch: false });

  test("three days planned at night go in one link to a phone, which opens on each meal offline", async ({
    app,
    page,
    friend: phone,
    host,
  }) => {
    for (const each of [app, phone]) await each.page.clock.setFixedTime(new Date("2027-03-01T22:00"));
    // Planned out of order, so that only their times can sort them.
    for (const index of [4, 0, 8, 2, 6, 1, 7, 3, 5]) {
      const { town, time, pick } = STOPS[index];
      await app.add(cardsIn(town));
      await app.plan(time, town);
      await app.leads(pick);
      await app.choose("New list");
    }
    await app.show("lists");
    await expect(page.getByTestId("share")).toHaveText("Send all 9 stops");
    await (await phone.open(await app.link())).isOfflineReady();
    await phone.show("lists");
    await expect(phone.lists).toContainText(STOPS.map(({ title }) => title));
    host.close();
    await phone.page.context().setOffline(true);

    for (const { town, time, title, pick } of STOPS) {
      await phone.page.goto("about:blank");
      await phone.page.clock.setFixedTime(new Date(time).getTime() - 20 * 60_000);
      await phone.open();
      await expect(phone.page.getByTestId("meal")).toContainText(title);
      await phone.leads(pick);
      await expect(phone.page.getByTestId("go")).toHaveAttribute("href", new RegExp(`%2C%20${town}$`));
    }
    await phone.show("lists");
    await expect(phone.lists).toHaveCount(9);
    await expect(phone.lists.first()).toContainText("Next stopDinner · Amarillo");
  });
});

test("an answer for now is brought up to date when the page comes back into view", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.add("Deli\n4.8(900)\nOpen ⋅ Closes 2 PM\n\nDiner\n4.3(900)\nOpen ⋅ Closes 9 PM");
  await app.leads("Deli");
  await page.clock.setFixedTime(new Date("2027-03-01T13:45"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.leads("Diner");
  await expect(app.verdict).toContainText("Deli would win");
});

test("persistent storage is asked for once a stop is planned, and not before", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await page.evaluate(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  await app.add(LUNCH);
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await app.plan("2027-03-02T08:00", "Gallup");
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test("the row of stops marks the next one, and a tap opens a stop", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T22:00"));
  const [breakfast, lunch] = STOPS;
  await app.add(cardsIn(breakfast.town));
  await app.plan(breakfast.time, breakfast.town);
  await app.choose("New list");
  await app.add(cardsIn(lunch.town));
  await app.plan(lunch.time, lunch.town);
  const stops = page.getByRole("navigation", { name: "Your trip" }).getByRole("button");
  await expect(stops).toContainText([`Next${breakfast.title}`, lunch.title]);
  await expect(stops.last()).toHaveAttribute("aria-pressed", "true");
  await expect(stops.last()).toBeInViewport({ ratio: 0.99 });
  await app.press(stops.first());
  await app.leads(breakfast.pick);
  await expect(stops.first()).toHaveAttribute("aria-pressed", "true");
});

test("a moving car leaves a place behind, until a tap says that it has not moved", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.add(
    [
      mapsCard({ name: "Near Deli", rating: "4.8(900)", away: "3 mi · 2 min detour" }),
      mapsCard({ name: "Far Diner", rating: "4.3(900)", away: "45 mi · 4 min detour" }),
    ].join("\n"),
  );
  await app.leads("Near Deli");
  await page.clock.setFixedTime(new Date("2027-03-01T12:35"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.leads("Far Diner");
  await expect(app.verdict).toContainText("Near Deli would win, but you have probably passed it.");
  await app.press("We have not moved");
  await app.leads("Near Deli");
});

test("Lists warns that a pick is closed, beside its Go", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.add("Grill\n4.8(900)\nClosed ⋅ Opens 5 PM");
  await app.show("lists");
  await expect(app.lists.locator(".caution")).toHaveText(/^Closed until 5\sPM$/);
});
