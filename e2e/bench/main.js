// Runs the sections named on the command line, or all of them. See scripts/bench.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { DIST } from "../support/paths.js";
import { StaticHost } from "../support/static-host.js";
import { Lab } from "./lab.js";
import { bareDownload, firstVisitBytes, link, paint, size } from "./load.js";
import { busy, generate, memory } from "./making.js";
import { input, save } from "./play.js";

/** @type {Record<string, (lab: Lab) => Promise<void>>} */
const SECTIONS = { size, paint, link, input, generate, busy, memory, save };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(
    `Unknown section: ${unknown}. The sections are: ${Object.keys(SECTIONS).join(" ")}`,
  );
  process.exit(2);
}

const host = await new StaticHost({ "/basin/": DIST }).start();
const browser = await chromium.launch(launchOptions());
try {
  const lab = new Lab(browser, host);
  const bytes = await firstVisitBytes(lab);
  lab.baseline = await bareDownload(lab, bytes);
  console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);
  console.log(`Baseline (1×): a bare download of ${bytes} B takes ${Math.round(lab.baseline)} ms`);
  for (const name of names) {
    console.log(name);
    await SECTIONS[name](lab);
  }
  console.log(`Targets missed: ${lab.missed}`);
} finally {
  await browser.close();
  await host.stop();
}
