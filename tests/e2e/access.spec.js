import axe from "axe-core";
import { expect, test } from "./app.js";
import { checkLayout, tour } from "./tour.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any state, ${colorScheme}`, async ({ app, page, friend }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.evaluate(axe.source);
    await tour(app, friend, async (state) => {
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          state,
        )
        .toEqual([]);
    });
  });
}

for (const [width, text] of [
  [320, 100],
  [320, 200],
  [768, 200],
]) {
  test(`at ${width} px and ${text}% text, nothing is clipped or overlaps, and every target is 44 px`, async ({
    app,
    page,
    friend,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 700 });
    await page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
    await tour(app, friend, (state) => checkLayout(page, state));
  });
}

test("the keyboard alone enters, deletes and restores a place", async ({ app, page }) => {
  const tabTo = async (name) => {
    const target = page
      .getByRole("button", { name, exact: true })
      .or(page.getByLabel(name, { exact: true }))
      .first();
    for (let tabs = 0; !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
      expect(tabs).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("Name of A");
  await page.keyboard.type("Owl\n4560");
  for (const name of ["Details of Owl", "Delete"]) {
    await tabTo(name);
    await page.keyboard.press("Enter");
  }
  await expect(app.row).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(app.verdict).toHaveAttribute("data-safe", "Owl");
});

test("a screen reader hears the verdict when it changes, not on every key", async ({ unopened: app, page }) => {
  await page.clock.install();
  await app.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const region = document.getElementById("spoken");
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await app.stars.first().pressSequentially("46500");
  await app.names.first().pressSequentially("Owl");
  await page.clock.runFor(2000);
  await app.reviews.first().fill("501");
  await page.clock.runFor(2000);
  expect(await page.evaluate(() => window.heard)).toEqual(["Safe pick: Owl. Feeling Lucky pick: Owl."]);
});
