// Reads and writes saves, in storage and as files.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, status } from "./locators.js";
import { REPOSITORY } from "./paths.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/** A progress file of format 1. Its run is on level 12 of seed 7, with 2 lives and 4,110 points. */
export const FIXTURE = readFileSync(join(REPOSITORY, "game-core/tests/data/save-v1.json"), "utf8");

/** @type {Record<string, Record<string, unknown>>} */
export const RECORDS = JSON.parse(FIXTURE).records;

/** @type {(page: Page) => Locator} */
export const notices = (page) => page.getByRole("alert").first();

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const expectStatus = (page, text) =>
  expect(status(page).filter({ hasText: text })).toBeAttached();

/**
 * @param {Page} page
 * @returns {Promise<Record<string, string>>} All of `localStorage`.
 */
export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

/**
 * Stores records before the app first runs. A string is stored as it is.
 * @param {Page} page
 * @param {Record<string, unknown>} records
 * @param {string} prefix
 * @returns {Promise<void>}
 */
export async function seed(page, records, prefix = "wellspring:") {
  await page.goto("LICENSE");
  const texts = Object.entries(records).map(([key, record]) => [
    prefix + key,
    typeof record === "string" ? record : JSON.stringify(record),
  ]);
  await page.evaluate((texts) => {
    for (const [key, text] of texts) localStorage.setItem(key, text);
  }, texts);
}

/**
 * The records of a daily puzzle that was solved on each of these dates, at noon in UTC.
 * @param {string} kind
 * @param {...string} dates
 * @returns {Record<string, unknown>}
 */
export function solvedOn(kind, ...dates) {
  const day = RECORDS[`daily-${kind}:2027-01-05`];
  const records = dates.map((date) => [
    `daily-${kind}:${date}`,
    { ...day, offset: 0, finished: Date.parse(`${date}T12:00Z`) },
  ]);
  return Object.fromEntries(records);
}

/** @type {(records: Record<string, unknown>) => string} */
export const fileOf = (records) => JSON.stringify({ app: "wellspring", format: 1, records });

/** @type {(page: Page, content: string | Buffer) => Promise<void>} From Settings. */
export async function importFile(page, content) {
  const file = { name: "progress.json", mimeType: "application/json" };
  await page.getByLabel("Import Progress").setInputFiles({ ...file, buffer: Buffer.from(content) });
}

/** @type {(page: Page) => Promise<string>} From Settings. */
export async function exportFile(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export Progress").click();
  return readFileSync(await (await download).path(), "utf8");
}
