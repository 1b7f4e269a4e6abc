// The system's Chrome or Chromium, set up as a small phone.
import { spawnSync } from "node:child_process";

/** @param {string} program */
const pathOf = (program) => spawnSync("which", [program], { encoding: "utf8" }).stdout.trim();

export const launchOptions = {
  // Chrome comes first because some builds of Chromium, such as that on GitHub's runners, cannot decode H.264.
  executablePath: process.env.CHROMIUM || pathOf("google-chrome") || pathOf("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};

export const phone = {
  viewport: { width: 360, height: 664 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  // Libraries take other paths on Android. Workers get this user agent too.
  userAgent:
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Mobile Safari/537.36",
};
