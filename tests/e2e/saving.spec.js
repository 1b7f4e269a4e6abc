import { readFileSync } from "node:fs";
import { App, LUNCH, expect, test } from "./app.js";

const newTab = async ({ page, host }, url) => new App(await page.context().newPage(), host).open(url);

test("a page closed just after a keystroke loses nothing", async ({ app, page }) => {
  await app.names.first().pressSequentially("Half");
  await app.stars.first().pressSequentially("4.");
  await page.close();
  const later = await newTab(app);
  await later.recents.getByText("1 place: Half").click();
  await expect(later.stars.first()).toHaveValue("4.");
});

test("a page reloaded just after a keystroke loses nothing", async ({ app, page }) => {
  await app.press("Lunch example");
  await app.names.last().pressSequentially("Late");
  await page.reload();
  await app.hasNames("Lettuce", "Greener", "Care", "Late");
  await app.press("Recent lists");
  await expect(app.recents).toHaveCount(1);
});

test("a friend's link opened over work in progress overwrites nothing", async ({ app, page, friend }) => {
  await (await friend.open()).paste(LUNCH);
  const link = await friend.link();
  await app.names.first().pressSequentially("Mine");
  await page.goto(link);
  await expect(app.notice).toHaveText("Opened a list of 3 places.");
  await app.names.first().fill("Changed");
  await app.press("Recent lists");
  await expect(app.recents).toContainText(["Changed, Greener, Care", "1 place: Mine"]);
});

test("two tabs editing one list keep both edits", async ({ app }) => {
  await app.paste(LUNCH);
  const other = await newTab(app, await app.link());
  await app.names.first().fill("First");
  await other.press("Recent lists");
  await expect(other.recents).toContainText(["First, Greener"]);
  await other.names.first().fill("Second");
  await app.names.nth(1).fill("Again");
  await expect(other.recents).toContainText(["First, Again", "Second, Greener"]);
});

test("released saved lists open among rubbish, and can be renamed, deleted and restored", async ({ app, page }) => {
  const stored = JSON.parse(readFileSync("tests/fixtures/released/storage.json"));
  const rubbish = { "forkcast:list:a": "{]", "forkcast:list:b": "18446744073709551615 v1-zz", "forkcast:list:c": "" };
  await page.evaluate((items) => Object.assign(localStorage, items), { ...stored, ...rubbish });
  await page.evaluate(() => sessionStorage.setItem("forkcast:address:rubbish", "{]"));
  await page.reload();
  await expect(app.recents).toContainText(["Exit 42", "Coffee"]);
  await app.press("Rename Coffee");
  await page.getByLabel("New title").fill("Tea");
  await page.keyboard.press("Enter");
  await app.press("Delete Exit 42 🍜");
  await expect(app.recents).toHaveCount(1);
  await app.press("Undo");
  await expect(app.recents).toContainText(["Exit 42", "Tea"]);
  await app.recents.getByText("Tea").click();
  await app.hasNames("Awaken", "Arrow", "Rock", "Mallard");
});

const breakages = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};
for (const [name, breakStorage] of Object.entries(breakages)) {
  test(`with storage ${name}, the app works and says that it cannot save`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await page.reload();
    await app.started();
    await app.paste(LUNCH);
    await expect(page.getByText("Cannot save on this device")).toBeVisible();
    await page.waitForURL(/#v1-/);
    await page.reload();
    await app.hasNames("Lettuce", "Greener", "Care");
  });
}

test("when the history throws, editing, sharing and reloading still work", async ({ app, page, friend }) => {
  await page.addInitScript(() => {
    history.replaceState = history.pushState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await page.reload();
  await app.press("Lunch example");
  await app.names.first().fill("Edited");
  await friend.open(await app.link());
  await page.reload();
  for (const each of [app, friend]) await each.hasNames("Edited", "Greener", "Care");
});

test("a burst of typing changes the address once", async ({ unopened: app, page }) => {
  await page.clock.install();
  await app.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...values) => (window.changes++, replace(...values));
  });
  await app.names.first().pressSequentially("x".repeat(120));
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => window.changes)).toBe(1);
});

test("after a panic, the page says so and a reload brings the list back", async ({ unopened: app, page }) => {
  await (await app.open()).paste(LUNCH);
  await app.hasNames("Lettuce", "Greener", "Care");
  // The cards come a moment later, and would panic first.
  await expect(app.card("bote")).toBeAttached();
  // Yew panics when it cannot make an element, here for the next blank row.
  await page.evaluate(() => {
    Node.prototype.cloneNode = Document.prototype.createElement = () => {
      throw new Error("no more elements");
    };
  });
  await app.names.last().fill("Last");
  await expect(page.getByText("Forkcast could not run")).toBeInViewport();
  await app.press("Reload");
  await app.hasNames("Lettuce", "Greener", "Care", "Last");
});

test("a link opened just as the address catches up is not overwritten", async ({ app, friend, page }) => {
  await (await friend.open()).paste(LUNCH);
  await friend.hasNames("Lettuce", "Greener", "Care");
  const link = await friend.link();
  await app.names.first().evaluate(async (input, link) => {
    input.value = "Mine";
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    location.href = link;
    // Makes the address catch up now, before `hashchange`.
    document.dispatchEvent(new Event("visibilitychange"));
  }, link);
  await app.hasNames("Lettuce", "Greener", "Care");
  await page.goBack();
  await app.hasNames("Mine");
});
