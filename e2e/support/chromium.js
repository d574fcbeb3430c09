// Finds the browser that every test uses, and says how to start it.

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const USUAL_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** Keeps the browser itself off the network. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/**
 * The program named in `CHROMIUM`, or else the first Chromium or Chrome installed.
 * @returns {string | undefined}
 */
export function findChromium() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : USUAL_NAMES;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found. Run scripts/test, or set CHROMIUM.");
  return { executablePath, args: QUIET_FLAGS };
}

/**
 * The same Chromium without its window, if that is installed beside it. A test takes a third less
 * work in it.
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function shellLaunchOptions() {
  const options = launchOptions();
  const shell = `${options.executablePath}-headless-shell`;
  return existsSync(shell) ? { ...options, executablePath: shell } : options;
}
