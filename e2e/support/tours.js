// Between them, the files in tours/ show every screen and dialog.

import { readdirSync } from "node:fs";

/** @typedef {(view: string) => Promise<void>} Check Examines the page as it stands. */
/** @typedef {(page: import("@playwright/test").Page, check: Check) => Promise<void>} Tour */

const FOLDER = new URL("tours/", import.meta.url);

/** @type {Record<string, Tour>} The `tour` that each file exports, by the file's name. */
export const TOURS = {};
for (const file of readdirSync(FOLDER).sort()) {
  TOURS[file.replace(/\.js$/, "")] = (await import(new URL(file, FOLDER).href)).tour;
}
