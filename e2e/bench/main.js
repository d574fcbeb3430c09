// Runs the sections named on the command line, or those of docs/performance.md. See scripts/bench.

import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { DIST } from "../support/paths.js";
import { serveBuild } from "./build.js";
import { busy } from "./busy.js";
import { history, save } from "./history.js";
import { input } from "./input.js";
import { Lab } from "./lab.js";
import { link, paint, size } from "./load.js";
import { generate, memory } from "./making.js";

/** @type {Record<string, (lab: Lab) => Promise<void>>} */
const SECTIONS = { size, paint, link, input, busy, memory, generate, history, save };
const USUAL = ["size", "paint", "link", "input", "busy", "memory"];

const { values: options, positionals } = parseArgs({
  options: { against: { type: "string" }, quick: { type: "boolean", default: false } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : USUAL;
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(
    `Unknown section: ${unknown}. The sections are: ${Object.keys(SECTIONS).join(" ")}`,
  );
  process.exit(2);
}

const scratch = await mkdtemp(join(tmpdir(), "wellspring-bench-"));
const host = await serveBuild(DIST, join(scratch, "build"));
const baseline = options.against
  ? await serveBuild(options.against, join(scratch, "baseline"))
  : undefined;
const browser = await chromium.launch(launchOptions());
try {
  const lab = new Lab(browser, { host, baseline, isQuick: options.quick });
  console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names) {
    console.log(name);
    await lab.attempt(() => SECTIONS[name](lab));
  }
  console.log(`Targets missed: ${lab.missed}`);
} finally {
  await browser.close();
  await host.stop();
  await baseline?.stop();
  await rm(scratch, { recursive: true });
}
