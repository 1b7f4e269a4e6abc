// Opens a screen recording for the picture worker. Mediabunny reads the container a piece at a time, and feeds the
// browser's decoder. src/browser/pictures/video.rs asks for the frames.
import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM } from "mediabunny";

export class Video {
  /** @type {ReturnType<VideoSampleSink["samples"]> | undefined} */
  frames;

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

  close() {
    this.input.dispose();
  }
}
