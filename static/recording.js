// Opens a screen recording for the picture worker. Mediabunny reads the container a piece at a time, and feeds the
// browser's decoder. src/browser/pictures/video.rs asks for the frames.
import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM } from "mediabunny";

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
  /** @type {ImageData | undefined} */
  image;
  /** @type {OffscreenCanvasRenderingContext2D | null} */
  context = null;

  /** @param {Blob} file */
  constructor(file) {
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

  async canDecode() {
    return (await this.track()).canDecode();
  }

  /** The caller must close each frame, or the decoder stalls. Gives `undefined` after the last. */
  async nextFrame() {
    // Frames before 0 are those that the user trimmed off.
    this.frames ??= new VideoSampleSink(await this.track()).samples(0);
    return (await this.frames.next()).value;
  }

  /**
   * A frame's pixels, upright. They are good until the next call.
   * @param {import("mediabunny").VideoSample} frame
   */
  async pixels(frame) {
    const [width, height] = [frame.displayWidth, frame.displayHeight];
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
