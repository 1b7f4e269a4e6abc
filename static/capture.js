// Records another tab on a laptop. The result is an ordinary recording, which is read like any other and never saved.

/** A second short of the limit for a recording, since timers in a background tab run up to a second late. */
const MOST_MILLISECONDS = 179_000;
/** Enough to keep small digits sharp while the list moves. */
const BITS_PER_SECOND = 8_000_000;
/** Chromium's own choice, VP8, falls behind on a busy laptop and then drops the end of the scroll. */
const VP9 = "video/webm;codecs=vp9";

/** Chromium's picker opens on the list of tabs, and leaves this one out. */
const TAB = { video: { displaySurface: "browser", frameRate: 30 }, audio: false, selfBrowserSurface: "exclude" };

/** @type {MediaRecorder | undefined} */
let recorder;
let isBusy = false;

/** Some phones have `getDisplayMedia`, and refuse every call to it. */
const canRecord = () =>
  Boolean(navigator.mediaDevices?.getDisplayMedia) &&
  "MediaRecorder" in globalThis &&
  "VideoDecoder" in globalThis &&
  !matchMedia("(pointer: coarse)").matches;

/**
 * Records until the user stops sharing, presses Stop, or reaches the limit.
 * @param {MediaStream} stream
 * @returns {Promise<File>}
 */
async function record(stream) {
  const [track] = stream.getVideoTracks();
  track.contentHint = "detail";
  const mimeType = MediaRecorder.isTypeSupported(VP9) ? VP9 : undefined;
  const running = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  /** @type {Blob[]} */
  const pieces = [];
  running.ondataavailable = ({ data }) => pieces.push(data);
  running.start();
  recorder = running;
  const limit = setTimeout(() => running.stop(), MOST_MILLISECONDS);
  await new Promise((resolve) => (running.onstop = resolve));
  clearTimeout(limit);
  return new File(pieces, "", { type: pieces[0]?.type });
}

/** @param {(files: File[]) => void} handOver */
async function recordTab(handOver) {
  // The user may refuse, which is no error.
  const stream = await navigator.mediaDevices.getDisplayMedia(TAB).catch(() => undefined);
  if (!stream) return;
  document.body.classList.add("recording-tab");
  try {
    handOver([await record(stream)]);
  } finally {
    recorder = undefined;
    stream.getTracks().forEach((track) => track.stop());
    document.body.classList.remove("recording-tab");
  }
}

/**
 * Makes the buttons work. The styles show them by the classes `can-record` and `recording-tab` on the body.
 * @param {(files: File[]) => void} handOver Gives the recording to the app.
 */
export function offerTabRecording(handOver) {
  document.body.classList.toggle("can-record", canRecord());
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest(".stop-recording")) recorder?.stop();
    if (target.closest(".record-tab") && !isBusy) {
      isBusy = true;
      recordTab(handOver).finally(() => (isBusy = false));
    }
  });
}
