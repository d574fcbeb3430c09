// Starts Orca, sends real key presses through the X server, and collects what Orca says.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "../support/fixtures.js";
import { REPOSITORY } from "../support/paths.js";

const TRANSCRIPTS = join(REPOSITORY, "target/orca");
const BUS_LAUNCHERS = ["/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher"];

/** Orca has finished once it has been silent for this many milliseconds. */
const SILENCE = 700;
/** How many milliseconds to wait for speech that is expected. */
const PATIENCE = 10_000;
/** Stands in a transcript where Orca broke off what it had begun to say. */
const CUT = "[cut off]";

export class Listener {
  /** @type {string[]} */
  #heard = [];
  #lastSpoke = 0;

  /**
   * @param {import("node:stream").Readable} speech What orca-customizations.py prints.
   * @param {string} transcript The file to write.
   */
  constructor(speech, transcript) {
    this.transcript = transcript;
    writeFileSync(transcript, "");
    createInterface(speech).on("line", (line) => {
      if (line.startsWith("say ") && line.length > 4) this.#heard.push(line.slice(4));
      else if (line === "stop" && (this.#heard.at(-1) ?? CUT) !== CUT) this.#heard.push(CUT);
      this.#lastSpoke = Date.now();
    });
  }

  /**
   * Waits for Orca to say `awaited` and then fall silent.
   * @param {string} cause What the transcript gives as the cause.
   * @param {RegExp} awaited
   * @returns {Promise<string>} What was said after the last interruption.
   */
  async listen(cause, awaited = /./) {
    const giveUp = Date.now() + PATIENCE;
    const inFull = () => this.#heard.slice(this.#heard.lastIndexOf(CUT) + 1).join(" ");
    while (!awaited.test(inFull()) && Date.now() < giveUp) await sleep(50);
    while (Date.now() - this.#lastSpoke < SILENCE) await sleep(50);
    const said = inFull();
    appendFileSync(this.transcript, `${cause.padEnd(12)} ${this.#heard.join(" | ")}\n`);
    this.#heard = [];
    return said;
  }

  /**
   * Presses a key, and checks that each fact is then heard once and is not cut off.
   * @param {string} key As xdotool names it.
   * @param {RegExp[]} facts
   * @returns {Promise<string>}
   */
  async press(key, ...facts) {
    execFileSync("xdotool", ["key", key]);
    const all = facts.map((fact) => `(?=.*(?:${fact.source}))`).join("");
    const said = await this.listen(key, new RegExp(`^${all}.`));
    for (const fact of facts) {
      const times = said.match(new RegExp(fact, "g"))?.length ?? 0;
      expect.soft(times, `times that ${fact} is heard after ${key}, in "${said}"`).toBe(1);
    }
    return said;
  }

  /**
   * Presses Tab until Orca names `control`.
   * @param {RegExp} control
   * @returns {Promise<void>}
   */
  async tabTo(control) {
    for (let presses = 0; presses < 30; presses++) {
      if (control.test(await this.press("Tab"))) return;
    }
    throw new Error(`Tab never reaches ${control}`);
  }
}

/** @type {Parameters<typeof base.extend<{ orca: Listener }, { bus: void }>>[0]} */
const fixtures = {
  bus: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const launcher = BUS_LAUNCHERS.find(existsSync);
      if (!launcher) throw new Error("at-spi-bus-launcher is needed: install at-spi2-core.");
      const bus = spawn(launcher, ["--launch-immediately"], { stdio: "ignore" });
      await sleep(1000);
      await use();
      bus.kill();
    },
    { scope: "worker", auto: true },
  ],

  orca: async ({ page }, use, testInfo) => {
    const preferences = testInfo.outputPath("preferences");
    mkdirSync(preferences, { recursive: true });
    const customizations = "orca-customizations.py";
    copyFileSync(new URL(customizations, import.meta.url), join(preferences, customizations));
    const orca = spawn("orca", ["--user-prefs", preferences], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(orca, "exit");
    try {
      const name = testInfo.title.toLowerCase().replace(/\W+/g, "-");
      const listener = new Listener(orca.stdout, join(TRANSCRIPTS, `${name}.txt`));
      await Promise.race([once(orca.stdout, "data"), exited]);
      await listener.listen("(start)", /Screen reader on/);
      expect(orca.exitCode, "Orca starts only if no other Orca is running").toBeNull();
      // There is no window manager to give the browser focus.
      await page.bringToFront();
      execFileSync("xdotool", ["search", "--onlyvisible", "--class", "chrom", "windowfocus"]);
      await use(listener);
    } finally {
      // Orca handles a gentler signal only when its next event arrives.
      orca.kill("SIGKILL");
      await exited;
    }
  },
};

export const test = base.extend(fixtures);
export { expect };
