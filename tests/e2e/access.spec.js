import axe from "axe-core";
import { LUNCH, NOON, THIRTY, expect, test } from "./app.js";

/** Takes the page through every screen and sheet, and every kind of state that they have. */
async function tour(app, friend, check) {
  const { page } = app;
  // Where the controls are is checked below, and clicking them this way needs no pause between taps.
  const click = async (...names) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");
  };
  await page.clock.setFixedTime(NOON);
  await click("How?");
  await check("the start screen, and Help");
  await app.add(
    `${LUNCH}\nمطعم النخلة الزرقاء 4.5 300 4 min\n${"Long".repeat(30)} 4.7 90\nGuess 45 100\nNo count 4.2\nleft over`,
  );
  await check("imported");
  await app.add(THIRTY);
  await click("Not this one", "Why?", "Food");
  await page.getByTestId("filter-option").last().dispatchEvent("click");
  await page.locator(".passed-over .disclosure").dispatchEvent("click");
  await app.cards.first().locator(".summary").dispatchEvent("click");
  await app.cards.first().scrollIntoViewIfNeeded();
  await check("the shortlist, with everything open");
  await page.getByTestId("meal").dispatchEvent("click");
  await click("Dinner");
  await check("When");
  await click("Send", "QR code");
  await check("Send");
  await friend.open(await app.link());
  await friend.heart.nth(1).click();
  await app.open(await friend.link());
  await app.heart.first().dispatchEvent("click");
  await click("Price");
  await check("a vote, and the prices");
  await click("More", "Settings");
  await check("Settings");
  await page.getByTestId("edit").dispatchEvent("click");
  await app.stars.nth(2).fill("5.7");
  await click("Details of Greener", "More");
  await check("the form, and the menu");
  await click("About", "Models");
  for (const button of await page.locator("#models .disclosure").all()) await button.dispatchEvent("click");
  await click("Feeling Lucky");
  await check("Models");
  await click("More", "New list");
  await app.add(LUNCH);
  await click("Lists", "Choose lists to send", "Tick Lunch · Today", "Rename Lunch · Today", "Add");
  await check("Lists, and Add");
  await app.import("name,dining rating,delivery rating,reviews\nOwl,4.5,3.9,120\nElk,4.2,4.4,88");
  await expect(page.locator(".question")).toBeVisible();
  await click("More", "About");
  await check("a question, and About");
  await app.open(`${app.host.url}#broken`);
  await page.evaluate(() => ["failure", "update"].forEach((id) => (document.getElementById(id).hidden = false)));
  await check("trouble");
}

/** Runs in the page. Lists the texts that are cut off with no ellipsis, or drawn over another text. */
function illegibleTexts() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const [lines, faults, range] = [[], [], new Range()];
  while (walker.nextNode()) {
    const { data: text, parentElement: parent } = walker.currentNode;
    if (!parent.checkVisibility({ contentVisibilityAuto: true, visibilityProperty: true })) continue;
    const ancestors = [];
    for (let element = parent; element; element = element.parentElement) ancestors.push(element);
    const styles = ancestors.map((element) => getComputedStyle(element));
    if (parent.closest("svg") || styles.some((style) => style.clipPath !== "none" || style.textOverflow !== "clip"))
      continue;
    // Text may pass under what stays in view, and out of what scrolls.
    const layer = styles.findIndex(({ position, overflowY }) => /sticky|fixed/.test(position) || overflowY === "auto");
    range.selectNode(walker.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { text, layer: ancestors[layer], left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const isCutBy = (element, index) => {
        if (styles[index].overflowX !== "hidden" && !element.matches("button, .button")) return false;
        const box = element.getBoundingClientRect();
        return left < box.left - 1 || right > box.right + 1 || line.top < box.top || line.bottom > box.bottom;
      };
      const overlaps = (other) =>
        other.layer === line.layer &&
        Math.min(other.right, right) - Math.max(other.left, left) > 1 &&
        Math.min(other.bottom, line.bottom) > Math.max(other.top, line.top);
      if (ancestors.slice(0, layer < 0 ? undefined : layer + 1).some(isCutBy)) faults.push(`${text} is cut off`);
      faults.push(...lines.filter(overlaps).map((other) => `${text} overlaps ${other.text}`));
      lines.push(line);
    }
  }
  return faults;
}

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
    await tour(app, friend, async (state) => {
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(width);
      expect.soft(await page.evaluate(illegibleTexts), state).toEqual([]);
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
      expect.soft(small, state).toEqual([]);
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
