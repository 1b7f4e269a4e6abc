// Deciding together, with nothing but links between the phones.
import { phone } from "../../scripts/chromium.js";
import { App, LUNCH, NOON, THIRTY, expect, isUncovered, namesOf, test } from "./app.js";

const heartOf = ({ page }, name) => page.getByRole("button", { name: `Heart ${name}` });

test("a friend opens the link, votes and sends in four taps, and Lock it in ends the vote", async ({
  app,
  page,
  friend,
}) => {
  for (const each of [app, friend]) await each.page.clock.setFixedTime(NOON);
  await friend.page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await app.add(THIRTY);
  const [wanted] = await namesOf(app.cards);

  // The first tap is on the link, and the fourth on a name in the share sheet.
  await friend.open(await app.link());
  await isUncovered(friend.page.getByText("Tap a heart to vote"));
  for (const control of [heartOf(friend, wanted), friend.page.getByRole("button", { name: "Send my vote" })]) {
    await isUncovered(control);
    const before = await friend.cards.first().boundingBox();
    await friend.press(control);
    if (await friend.page.locator(".vote").isVisible())
      expect(await friend.cards.first().boundingBox()).toEqual(before);
  }
  const [words, reply] = (await friend.page.evaluate(() => window.shared)).split("\n");
  expect(words).toBe(`I want ${wanted}.`);
  await expect(friend.page.getByRole("button", { name: "Send my vote" })).toBeHidden();

  await app.open(reply);
  await app.press(heartOf(app, wanted));
  await expect(app.verdict).toHaveAttribute("data-group", wanted);
  await isUncovered(page.getByTestId("lock"));
  await app.tap("lock");
  await friend.open(await app.link());
  await expect(page.getByTestId("share-message")).toHaveText(`We're going to ${wanted}.`);
  await expect(friend.verdict).toContainText("Locked in");
  await expect(friend.verdict).toHaveAttribute("data-name", wanted);
});

test("three people and an offline phone agree on lunch through links alone", async ({ app, browser, host }) => {
  await app.add(LUNCH);
  const invitation = await app.link();
  const friends = [];
  while (friends.length < 3) friends.push(new App(await (await browser.newContext(phone)).newPage(), host));
  const [ana, ben, offline] = friends;
  await (await offline.open()).isOfflineReady();
  await offline.page.context().setOffline(true);
  await offline.page.goto("about:blank");
  for (const friend of friends) {
    await (await friend.open(invitation)).add("Owl Cafe 4.2 300");
    await friend.press(heartOf(friend, friend === ben ? "Greener" : "Owl Cafe"));
  }
  await ben.tap("not-this-one");
  await ana.page.getByLabel("Your name").fill("Ana");
  for (const friend of [offline, ben, ana, offline]) await app.open(await friend.link());
  await expect(app.notice).toContainText("nothing new");
  await offline.open(await app.link());
  for (const [each, voters] of [
    [app, "Voted: Ana and 2 friends."],
    [offline, "You voted, as did Ana and a friend."],
  ]) {
    await expect(each.verdict).toHaveAttribute("data-group", "Owl Cafe");
    await expect(each.verdict).toContainText(`2 of 3 want this. ${voters} Safe pick: Greener.`);
  }
  await offline.press("Details of Owl Cafe");
  await expect(offline.page.locator(".details")).toContainText("Also wanted by Ana");
  for (const each of [app, offline]) await each.hasNames("Lettuce", "Greener", "Care", "Owl Cafe");
  for (const friend of friends) await friend.page.context().close();
});
