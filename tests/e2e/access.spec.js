import axe from "axe-core";
import { LUNCH, expect, places, test } from "./app.js";

/** Takes the page through every kind of state that it has. */
async function tour(app, check) {
  const { page } = app;
  await check("empty");
  await app.add(
    `${LUNCH}\nمطعم النخلة الزرقاء 4.5 300 4 min\n${"Long".repeat(30)} 4.7 90\nGuess 45 100\nNo count 4.2\nleft over`,
  );
  await app.add("Shut\n4.9(2,000) · $$\nClosed ⋅ Opens 4 PM");
  await check("imported");
  await app.stars.nth(2).fill("5.7");
  for (const name of ["More for Greener", "Rule out", "Why?", "Heart Lettuce", "Send", "QR code"])
    await app.press(name);
  await check("everything open");
  await app.press("More");
  await check("menu");
  await app.add(places(30));
  await app.show("models");
  for (const button of await page.locator("#models .disclosure").all()) await app.press(button);
  await app.press("Feeling Lucky");
  await check("models");
  await app.show("lists");
  for (const name of ["Rename Untitled list", "Tick Untitled list"]) await app.press(name);
  await app.import("name,dining rating,delivery rating,reviews\nOwl,4.5,3.9,120\nElk,4.2,4.4,88");
  await expect(page.locator(".question")).toBeVisible();
  await check("lists, and a question");
  await app.open(`${app.host.url}#broken`);
  await page.evaluate(() => ["failure", "update"].forEach((id) => (document.getElementById(id).hidden = false)));
  await check("trouble");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any state, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    await tour(app, async (state) => {
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        state,
      ).toEqual([]);
    });
  });
}

for (const [width, text] of [
  [320, 100],
  [360, 200],
  [768, 200],
]) {
  test(`at ${width} px and ${text}% text, nothing scrolls sideways and every target is 44 px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
    await tour(app, async (state) => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(width);
      const small = await page.locator("button, a, .button, select, textarea, input:not(.unseen)").evaluateAll((all) =>
        all
          .filter((element) => {
            const { width, height } = element.getBoundingClientRect();
            const isSmallText =
              element.matches("input, select, textarea") && parseFloat(getComputedStyle(element).fontSize) < 16;
            return element.checkVisibility() && (Math.min(width, height) < 43.99 || isSmallText);
          })
          .map((element) => element.outerHTML),
      );
      expect(small, state).toEqual([]);
    });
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
  for (const name of ["More for Owl", "Delete"]) {
    await tabTo(name);
    await page.keyboard.press("Enter");
  }
  await app.hasNames();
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
