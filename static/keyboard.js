// Tells the styles when a phone's keyboard is up, and what it leaves in view.

/** A keyboard takes more of the view than this, and a browser's own bars take less. */
const KEYBOARD_PX = 150;
/** With so little in view, a keyboard was up before the page could measure its full height. */
const SHORTEST_VIEW_PX = 480;
/** @type {Record<string, string>} What the keyboard may be up for. */
const FIELDS = { row: ".row form input", details: ".details input", quick: "#quick", other: "[type=text]" };

/** On iOS the keyboard covers the page, and on Android it shrinks it, so the view is compared with its tallest. */
export function trackKeyboard() {
  const view = visualViewport;
  if (!view) return;
  /** @type {Map<number, number>} By width, which changes when the phone is turned. */
  const tallest = new Map();
  const track = () => {
    const [width, height] = [document.documentElement.clientWidth, view.height * view.scale];
    const full = Math.max(height, tallest.get(width) ?? 0);
    tallest.set(width, full);
    const typedIn = Object.keys(FIELDS).find((kind) => document.activeElement?.matches(FIELDS[kind]));
    const isUp = typedIn && (full - height > KEYBOARD_PX || height < SHORTEST_VIEW_PX);
    const [top, bottom] =
      isUp && view.scale < 1.01 ? [view.offsetTop, innerHeight - view.offsetTop - view.height] : [0, 0];
    if (isUp) document.documentElement.dataset.keyboard = typedIn;
    else delete document.documentElement.dataset.keyboard;
    document.body.style.setProperty("--covered-top", `${top}px`);
    document.body.style.setProperty("--covered-bottom", `${Math.max(bottom, 0)}px`);
  };
  view.addEventListener("resize", track);
  view.addEventListener("scroll", track);
  addEventListener("focusin", track);
  // After the tap that took the caret away, so that nothing moves under it.
  addEventListener("focusout", () => setTimeout(track, 150));
  requestAnimationFrame(track);
}
