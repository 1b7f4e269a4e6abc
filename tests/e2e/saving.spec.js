import { readFileSync } from "node:fs";
import { App, LUNCH, expect, namesOf, places, test } from "./app.js";

const newTab = async ({ page, host }, url) => new App(await page.context().newPage(), host).open(url);

test("a page closed just after a keystroke loses nothing", async ({ app, page }) => {
  await app.names.first().pressSequentially("Half");
  await app.stars.first().pressSequentially("4.");
  await page.close();
  const later = await newTab(app);
  await later.show("lists");
  await later.press(later.lists);
  await later.edit();
  await expect(later.stars.first()).toHaveValue("4.");
});

test("a page reloaded just after a keystroke loses nothing", async ({ app, page }) => {
  await app.openExample("Lunch");
  await app.edit();
  await app.names.last().pressSequentially("Late");
  await page.reload();
  await app.hasNames("Lettuce", "Greener", "Care", "Late");
});

test("two tabs show one list as it now is", async ({ app }) => {
  await app.add(LUNCH);
  const other = await newTab(app, await app.link());
  for (const tab of [app, other]) await tab.edit();
  await app.names.first().fill("First");
  await other.names.nth(1).fill("Second");
  for (const tab of [app, other]) await tab.hasNames("First", "Second", "Care");
});

test("two tabs that save at the same moment lose nothing", async ({ app }) => {
  await app.add(LUNCH);
  const tabs = [app, await newTab(app, await app.link())];
  for (const tab of tabs) await tab.edit();
  const typeAt = async ([name, time]) => {
    await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
    const blank = [...document.querySelectorAll(".row [name=name]")].at(-1);
    blank.value = name;
    blank.dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
  const names = ["Lettuce", "Greener", "Care"];
  for (let round = 0; round < 10; round++) {
    const [time, pair] = [Date.now() + 100, [`Owl ${round}`, `Elk ${round}`]];
    names.push(...pair);
    await Promise.all(tabs.map(({ page }, index) => page.evaluate(typeAt, [pair[index], time])));
  }
  const hasAll = async (tab) => {
    await tab.edit();
    await expect.poll(async () => (await namesOf(tab.row)).sort()).toEqual(names.sort());
  };
  for (const tab of tabs) await hasAll(tab);
  await hasAll(await newTab(app));
});

test("released saved lists can be renamed, deleted with a double tap, and restored", async ({ app, page }) => {
  const stored = JSON.parse(readFileSync("tests/fixtures/released/storage.json"));
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  await app.show("lists");
  await expect(app.lists).toContainText(["Exit 42", "Coffee"]);
  await app.press("Rename Coffee");
  await expect(page.getByLabel("Title")).toBeFocused();
  await page.getByLabel("Title").fill("Tea");
  await page.getByRole("button", { name: "Delete Exit 42 🍜" }).dblclick();
  await expect(app.notice).toHaveText("Deleted Exit 42 🍜.");
  await expect(app.lists).toHaveCount(1);
  await app.press("Undo");
  await expect(app.lists).toContainText(["Exit 42", "Tea"]);
  await app.press(app.lists.nth(1));
  await app.hasNames("Awaken", "Arrow", "Rock", "Mallard");
});

test("a deleted list stays deleted on Back and Reload", async ({ app, page }) => {
  await app.add(LUNCH);
  await app.show("lists");
  await app.press(page.getByRole("button", { name: /^Delete / }));
  await page.goBack();
  await page.reload();
  await app.show("lists");
  await expect(app.lists).toHaveCount(0);
  await app.show("pick");
  await app.hasNames();
});

test("a deleted list stays deleted when a reload has lost its history entry", async ({ app, page }) => {
  await app.add(LUNCH);
  const link = await app.link();
  await app.show("lists");
  await app.press(page.getByRole("button", { name: /^Delete / }));
  // As Chromium leaves the address when Reload comes in the middle of Back.
  await page.evaluate((link) => history.replaceState(null, "", link), link);
  await page.reload();
  await app.hasNames();
  await page.goto("about:blank");
  await (await app.open(link)).hasNames("Lettuce", "Greener", "Care");
});

test("with storage full, a cleared list is kept, and is saved once there is room", async ({ app, page }) => {
  await page.evaluate(breakages.full);
  await app.add(places(40));
  await app.choose("New list");
  await expect(page.getByTestId("save-warning")).toBeInViewport();
  await page.evaluate(() => localStorage.clear());
  await app.show("lists");
  await expect(page.getByTestId("save-warning")).toBeHidden();
  await page.reload();
  await expect(app.lists).toContainText(["40 places"]);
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
    await expect(page.getByTestId("save-warning")).toBeInViewport();
    await page.waitForURL(/#v4-/);
    await page.reload();
    await app.hasNames("Lettuce", "Greener", "Care");
  });
}

test("with storage full, a heart is still one's own after a reload", async ({ app, page }) => {
  await page.evaluate(breakages.full);
  await app.add(LUNCH);
  await page.waitForURL(/#v4-/);
  const before = page.url();
  await app.tap("heart");
  await page.waitForURL((url) => url.href !== before);
  await page.reload();
  await expect(app.heart.first()).toHaveAttribute("aria-pressed", "true");
  await app.tap("heart");
  await expect(app.heart.first()).toHaveAttribute("aria-pressed", "false");
  await expect(app.heart.first()).toHaveText("");
});

test("when the history throws, editing, sharing and reloading still work", async ({ app, page, friend }) => {
  await page.addInitScript(() => {
    history.replaceState = history.pushState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await page.reload();
  await app.openExample("Lunch");
  await app.edit();
  await app.names.first().fill("Edited");
  await friend.open(await app.link());
  await page.reload();
  for (const each of [app, friend]) await each.hasNames("Edited", "Greener", "Care");
});

test("a burst of typing changes the address once", async ({ unopened: app, page }) => {
  await page.clock.install();
  await (await app.open()).names.first().fill("x");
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

test("after a trap, input stops and a reload brings the list back", async ({ unopened: app, page }) => {
  await (await app.open()).paste(LUNCH);
  await app.hasNames("Lettuce", "Greener", "Care");
  // Yew panics when it cannot make an element, here for the next blank row.
  await page.evaluate(() => {
    Node.prototype.cloneNode = Document.prototype.createElement = () => {
      throw new Error("no more elements");
    };
  });
  await app.names.last().fill("Last");
  await expect(page.getByText("Forkcast has stopped")).toBeInViewport();
  await page.keyboard.type("lost");
  await expect(app.names.last()).toHaveValue("Last");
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
    // Makes the address catch up now, before `popstate`.
    document.dispatchEvent(new Event("visibilitychange"));
  }, link);
  await app.ranks("Lettuce", "Greener", "Care");
  await page.goBack();
  await app.hasNames("Mine");
});

test("a reload is not taken for a tapped link when a script has replaced the clock", async ({
  unopened: app,
  page,
}) => {
  await page.clock.install({ time: new Date("2027-01-04T12:00") });
  await (await app.open()).add("Portland 4.9 900");
  await page.clock.setSystemTime(new Date("2027-02-08T18:00"));
  await page.reload();
  await app.leads("Portland");
  await expect(app.notice).toBeEmpty();
  await app.add("Illinois 4.2 300");
  await app.leads("Illinois");
});

test("a damaged list is shown as that on Lists, and is left as it is", async ({ app, page }) => {
  await app.add(LUNCH);
  await app.choose("New list");
  const damaged = await page.evaluate(() => {
    const [key] = Object.keys(localStorage).filter((key) => /^forkcast:v4:\d+$/.test(key));
    localStorage[key] = localStorage[key].slice(0, -9);
    return [key, localStorage[key]];
  });
  await page.reload();
  await app.started();
  await app.add("Owl 4.1 96");
  await app.show("lists");
  await expect(page.locator(".saved")).toContainText(["Owl", "That saved list is damaged"]);
  expect(await page.evaluate((key) => [key, localStorage[key]], damaged[0])).toEqual(damaged);
});
