// The system's Chromium, set up as a small phone.
import { execFileSync } from "node:child_process";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
};

export const phone = { viewport: { width: 360, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
