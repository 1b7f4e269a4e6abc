// Opens a screen recording for the picture worker. Mediabunny reads the container a piece at a time, and feeds the
// browser's decoder. src/browser/pictures/video.rs asks for the frames.
import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM, registerDecoder } from "mediabunny";
import { BoundedDecoder } from "./decoder.js";

registerDecoder(BoundedDecoder);

/** How long to wait before each new decoder, while none gets any further. After the last, the file is at fault. */
const RESTART_MILLISECONDS = [0, 300, 1500];

let isPageHidden = false;
let onPageShown = () => {};
// A worker cannot see its page, so static/workers.js tells it.
self.addEventListener("message", (event) => {
  const { data } = /** @type {MessageEvent} */ (event);
  if (data !== "hidden" && data !== "visible") return;
  isPageHidden = data === "hidden";
  if (!isPageHidden) onPageShown();
});

/** @type {VideoFrameCopyToOptions} */
const RGBA = { format: "RGBA" };

/**
 * Drawing a frame on a canvas works everywhere, but in Chromium it is several times slower than copying, and fills a
 * cache of 500 MB. Safari ignores the format that is asked for, which shows in the size.
 * @param {import("mediabunny").VideoSample} frame
 */
function canCopyAsRgba(frame) {
  if (frame.rotation !== 0 || !(frame.format === "I420" || frame.format === "NV12")) return false;
  try {
    return frame.allocationSize(RGBA) === 4 * frame.displayWidth * frame.displayHeight;
  } catch {
    return false;
  }
}

export class Video {
  /** @type {ReturnType<VideoSampleSink["samples"]> | undefined} */
  frames;
  /** The start of the last frame given, in seconds. */
  reached = -Infinity;
  /** @type {ImageData | undefined} */
  image;
  /** @type {OffscreenCanvasRenderingContext2D | null} */
  context = null;

  /** @param {Blob} file */
  constructor(file) {
    this.file = file;
    // A failed read ahead is harmless: the error comes again when those bytes are needed.
    const source = new BlobSource(file, { handleUnhandledError() {} });
    this.input = new Input({ source, formats: [MP4, QTFF, MATROSKA, WEBM] });
  }

  async track() {
    const track = await this.input.getPrimaryVideoTrack();
    if (!track) throw new Error("The file has no video.");
    return track;
  }

  /** The stated length comes first, since only that shows a file to have been cut short. */
  async seconds() {
    const track = await this.track();
    return (await track.getDurationFromMetadata()) ?? track.computeDuration();
  }

  /** When it was recorded, in milliseconds since 1970, if the file says. */
  async recordedAt() {
    const { date, creationTime } = await this.input.getMetadataTags();
    // An iPhone's own date outlasts a conversion by the photo picker, which writes a new creation time.
    return (date ?? creationTime)?.getTime();
  }

  /** Rejects if the file's date has changed since it was chosen, after which Chromium will not read it. */
  async checkReadable() {
    await this.file.slice(0, 1).arrayBuffer();
  }

  async canDecode() {
    const config = await (await this.track()).getDecoderConfig();
    return config && (await VideoDecoder.isConfigSupported(config)).supported;
  }

  /**
   * The caller must close each frame, or the decoder stalls. Gives `undefined` after the last. Phones take the decoder
   * away from a hidden page, so one that fails is replaced, and starts again from the key frame before.
   */
  async nextFrame() {
    const delays = [...RESTART_MILLISECONDS];
    for (;;) {
      try {
        return await this.decodeNext();
      } catch (error) {
        await this.frames?.return();
        this.frames = undefined;
        if (isPageHidden) await new Promise((resolve) => (onPageShown = () => resolve(undefined)));
        else if (delays.length > 0) await new Promise((resolve) => setTimeout(resolve, delays.shift()));
        else throw error;
      }
    }
  }

  async decodeNext() {
    // Frames before 0 are those that the user trimmed off.
    this.frames ??= new VideoSampleSink(await this.track()).samples(Math.max(this.reached, 0));
    for (;;) {
      const { value: frame } = await this.frames.next();
      if (!frame) return undefined;
      if (frame.timestamp > this.reached) {
        this.reached = frame.timestamp;
        return frame;
      }
      frame.close();
    }
  }

  /**
   * A frame's pixels, upright. They are good until the next call.
   * @param {import("mediabunny").VideoSample} frame
   */
  async pixels(frame) {
    const { displayWidth: width, displayHeight: height } = frame;
    if (canCopyAsRgba(frame)) {
      if (this.image?.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
      await frame.copyTo(this.image.data, RGBA);
      return this.image;
    }
    this.context ??= new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!this.context) throw new Error("There is no canvas.");
    const { canvas } = this.context;
    frame.draw(this.context, 0, 0, canvas.width, canvas.height);
    return this.context.getImageData(0, 0, canvas.width, canvas.height);
  }

  close() {
    this.input.dispose();
  }
}
