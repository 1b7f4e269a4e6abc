// Joins Mediabunny to the browser's video decoder, in place of its own wrapper. On Android that one redraws every frame
// on a canvas, though most are never looked at. In Safari before 18.3 it opens frames without limit, because it relies
// on a queue size that Safari does not report.
import { CustomVideoDecoder, VideoSample } from "mediabunny";

/** H.264 lets a decoder keep 16 frames back, so with fewer packets than this it might never give one. */
const MOST_AWAITED = 18;
/** Safari gives B-frames in the file's order. If this many frames wait for an earlier one, the decoder has dropped it. */
const MOST_HELD = 4;
/** A decoder that gives no frame for this long has died without saying so. */
const SILENCE_MILLISECONDS = 10_000;

export class BoundedDecoder extends CustomVideoDecoder {
  /** @type {VideoDecoder | undefined} */
  decoder;
  /** @type {Set<number>} The timestamps of the packets whose frames have yet to come, in microseconds. */
  awaited = new Set();
  /** @type {VideoFrame[]} Frames that came before an earlier one, in order of time. */
  held = [];
  /** Wakes `decode` when a frame has come, or the decoder has failed. */
  wake = () => {};

  /** @override */
  static supports() {
    return true;
  }

  init() {
    this.decoder = new VideoDecoder({ output: (frame) => this.receive(frame), error: (error) => this.fail(error) });
    this.decoder.configure(this.config);
  }

  /** @param {import("mediabunny").EncodedPacket} packet */
  async decode(packet) {
    this.decoder?.decode(packet.toEncodedVideoChunk());
    this.awaited.add(packet.microsecondTimestamp);
    while (this.awaited.size >= MOST_AWAITED && this.decoder?.state === "configured") {
      await this.unlessSilent(new Promise((resolve) => (this.wake = () => resolve(undefined))));
    }
  }

  async flush() {
    await this.unlessSilent(this.decoder?.flush());
    while (this.held.length > 0) this.passOnFirst();
  }

  close() {
    if (this.decoder?.state !== "closed") this.decoder?.close();
    this.held.splice(0).forEach((frame) => frame.close());
    this.wake();
  }

  /** @param {Promise<unknown> | undefined} waiting */
  async unlessSilent(waiting) {
    const timer = setTimeout(() => this.fail(new Error("The decoder is silent.")), SILENCE_MILLISECONDS);
    await waiting?.finally(() => clearTimeout(timer));
  }

  /** @param {Error} error */
  fail(error) {
    this.onError(error);
    this.close();
  }

  /** @param {VideoFrame} frame */
  receive(frame) {
    this.awaited.delete(frame.timestamp);
    this.held.push(frame);
    this.held.sort((a, b) => a.timestamp - b.timestamp);
    while (this.held.length > MOST_HELD || this.held[0]?.timestamp < Math.min(...this.awaited)) this.passOnFirst();
    this.wake();
  }

  passOnFirst() {
    const [frame] = this.held.splice(0, 1);
    for (const timestamp of this.awaited) if (timestamp < frame.timestamp) this.awaited.delete(timestamp);
    this.onSample(new VideoSample(frame));
  }
}
