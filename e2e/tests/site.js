// Shared by the tests of hosting and of offline play.

import { readdirSync } from "node:fs";
import { expect } from "../support/fixtures.js";

export const BOARD = "?code=B0B0bgTL9";
export const NOT_FOUND = { status: 404, body: Buffer.from("Not found") };
export const isWasm = (path) => path.endsWith(".wasm");
export const isPart = (part) => (path) => path.includes(`app-${part}-`);
export const wasmsIn = (folder) => readdirSync(folder).filter(isWasm);
/** The part that is downloaded first. */
export const wasmIn = (folder) => wasmsIn(folder).find(isPart("picture"));

export async function expectStarted(page) {
  await expect(page.locator("#loading")).toHaveCount(0);
  await expect(page.locator("#failure")).toHaveCount(0);
}

export async function expectBoard(page) {
  await expect(page.getByRole("grid")).toBeVisible();
}

/** Visits a page, and waits until the worker of that very copy of the site has taken it over. */
export async function visitAndStore(page, url = "./") {
  await page.goto(url);
  await page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    const own = new URL("service-worker.js", location.href).href;
    return worker?.state === "activated" && worker.scriptURL === own;
  });
}

/** Leaves the worker's cache as the only source of files. */
export async function goOffline(page, host) {
  await host.stop();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

export const fetchText = (page, url) =>
  page.evaluate(async (url) => (await fetch(url)).text(), url);

/** Keeps back the replies that match, until the returned function is called. */
export function holdBack(host, matches, onRequest = () => {}) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  host.beforeReply = (path) => {
    onRequest(path);
    return matches(path) && released;
  };
  return release;
}
