// Screen recordings of invented places, in real containers that FFmpeg writes.
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { inventPlaces } from "../../scripts/cards.js";
import { STYLES, record, withBranches } from "../../scripts/record.js";
import { expect } from "./app.js";
import { NAMES, PLACES, isPhotoOf, test } from "./recording.js";

test("with no network, a recording gives each place once, with its numbers and its photo", async ({
  app,
  page,
  host,
  recording,
}) => {
  await app.isOfflineReady();
  host.close();
  await page.reload();
  await app.chooseFiles(recording.file);
  await expect(app.notice).toContainText("Added 12 places");
  await expect(app.notice).not.toContainText("too fast");

  const leader = PLACES[NAMES.indexOf(await app.verdict.getAttribute("data-name"))];
  expect(await isPhotoOf(app.verdict.getByTestId("photo").first(), leader)).toBe(true);

  await app.hasPlaces(PLACES);
});

for (const [what, name, options] of [
  ["a QuickTime file with sound", "scroll.mov", "-f lavfi -i anullsrc -map 1 -map 0 -shortest -c:v copy"],
  ["a file with no frames while the screen is still", "sparse.mp4", "-vf mpdecimate -fps_mode vfr -preset ultrafast"],
  ["a file that is stored on its side", "turned.mp4", "-vf transpose=clock -preset ultrafast"],
  ["a WebM file", "scroll.webm", "-c:v libvpx -deadline realtime -cpu-used 8 -b:v 4M"],
]) {
  test(`${what} is read`, async ({ app, recording }) => {
    const file = recording.saveAs(name, options);
    if (name === "turned.mp4") {
      // The track's matrix follows its id, length and volume. This one turns it a quarter back.
      const bytes = readFileSync(file);
      const matrix = bytes.lastIndexOf("tkhd") + 44;
      [0, -1, 0, 1, 0].forEach((value, index) => bytes.writeInt32BE(value << 16, matrix + 4 * index));
      writeFileSync(file, bytes);
    }
    await app.chooseFiles(file);
    await expect(app.notice).toContainText("Added 12 places");
    await app.hasNames(...NAMES);
  });
}

for (const name of ["desktop", "carousel"]) {
  test(`an invented ${name} gives each place once, and both branches of a chain`, async ({ app, browser }, info) => {
    const places = withBranches(inventPlaces(7));
    const page = await browser.newPage({ isMobile: false, deviceScaleFactor: 1 });
    await record(page, info.outputPath("scroll.mp4"), STYLES[name], { places });
    await app.chooseFiles(info.outputPath("scroll.mp4"));
    await expect(app.notice).toContainText("Added 7 places", { timeout: 60_000 });
    await app.edit();
    const rowsOf = (all) =>
      all.map((row) => `${row.dataset.name} ${row.querySelector("[data-testid=reviews]").value}`).toSorted();
    await expect
      .poll(() => app.row.evaluateAll(rowsOf))
      .toEqual(places.map(({ name, reviews }) => `${name} ${reviews}`).toSorted());
  });
}

test("hours count as seen when the recording says that it was made, whatever the file's date", async ({
  app,
  recording,
}) => {
  const made = new Date(2026, 4, 22, 20, 49);
  await app.chooseFiles(recording.saveAs("dated.mp4", `-t 1.4 -c copy -metadata creation_time=${made.toISOString()}`));
  await expect(app.notice).toContainText("Added");
  expect(await app.export()).toMatch(/2026-05-22.20:49/);
});

test("a recording that cannot be used gets a message that names the cause", async ({ app, recording }) => {
  const resized = (file, bytes) => (truncateSync(file, bytes), file);
  for (const [file, cause] of [
    [resized(recording.saveAs("cut.mp4", "-c copy"), 100_000), "damaged or incomplete"],
    [recording.saveAs("prores.mov", "-t 0.1 -c:v prores"), "cannot decode"],
    [recording.saveAs("long.mp4", "-vf setpts=40*PTS,fps=1 -t 185 -preset ultrafast"), "longer than 3 minutes"],
    [resized(recording.saveAs("large.mp4", "-c copy"), 1_500_000_001), "larger than 1.5 GB"],
    [recording.saveAs("blank.mp4", "-t 0.5 -preset ultrafast"), "No places found in the recording"],
  ]) {
    await app.chooseFiles(file);
    await expect(app.notice).toContainText(cause);
    await expect(app.notice).toContainText("screenshots");
  }
  await expect(app.verdict).toHaveCount(0);
});

test("a recording that breaks off gives the places before the break, and says so", async ({ app, recording }) => {
  const file = recording.saveAs("broken.mp4", "-c copy -movflags faststart");
  truncateSync(file, Math.round(readFileSync(file).length * 0.4));
  await app.chooseFiles(file);
  await expect(app.notice).toContainText("only its start was read");
  await app.edit();
  await expect(app.row.first()).toHaveAttribute("data-name", NAMES[0]);
});

test("progress shows the places found, and Cancel adds none of them", async ({ app, page, recording }) => {
  await app.chooseFiles(recording.saveAs("looped.mp4", `-stream_loop 20 -i ${recording.file} -map 1 -c copy`));
  await expect(page.locator("div.busy:not(.recording)")).toContainText(/[1-9]\d* places/);
  await app.press("Cancel");
  await expect(page.locator("div.busy:not(.recording)")).toHaveCount(0);
  await expect(app.verdict).toHaveCount(0);
  await app.chooseFiles(recording.file);
  await expect(app.notice).toContainText("Added 12 places");
});
