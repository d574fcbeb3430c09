// Drives an installed Firefox or WebKit by plain WebDriver. Playwright can drive only its own
// patched builds of them.

import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { StaticHost } from "./static-host.js";

const PATIENCE = 30_000;

/** @typedef {{ command: (port: string) => string[], capabilities: object }} Engine */

/** @type {Record<string, Engine>} */
export const ENGINES = {
  firefox: {
    command: (port) => [
      process.env.GECKODRIVER ?? "geckodriver",
      `--port=${port}`,
      "--websocket-port=0",
    ],
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  },
  webkit: {
    command: (port) => ["WebKitWebDriver", `--port=${port}`],
    capabilities: {
      "webkitgtk:browserOptions": { binary: process.env.MINIBROWSER, args: ["--automation"] },
    },
  },
};

/** @returns {Promise<string>} WebKit's driver cannot choose a port and say which. */
async function freePort() {
  const host = await new StaticHost({}).start();
  await host.stop();
  return new URL(host.origin).port;
}

export class WebDriver {
  version = "";
  #address = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #driver;

  /**
   * @param {Engine} engine
   * @returns {Promise<void>}
   */
  async start({ command, capabilities }) {
    const port = await freePort();
    const [program, ...flags] = command(port);
    this.#driver = spawn(program, ["--host=127.0.0.1", ...flags], { stdio: "ignore" });
    this.#address = `http://127.0.0.1:${port}`;
    const deadline = Date.now() + PATIENCE;
    while (!(await this.send("GET", "/status").catch(() => undefined))) {
      if (Date.now() > deadline) throw new Error(`${program} did not start.`);
      await pause(100);
    }
    const alwaysMatch = { timeouts: { implicit: PATIENCE }, ...capabilities };
    const session = await this.send("POST", "/session", { capabilities: { alwaysMatch } });
    this.#address += `/session/${session.sessionId}`;
    this.version = session.capabilities.browserVersion;
    await this.send("POST", "/window/rect", { width: 1280, height: 900 });
  }

  /** @returns {Promise<void>} */
  async stop() {
    try {
      if (this.version) await this.send("DELETE", "");
    } finally {
      this.#driver?.kill();
    }
  }

  /**
   * @param {"GET" | "POST" | "DELETE"} method
   * @param {string} command
   * @param {object} [parameters]
   * @returns {Promise<any>}
   */
  async send(method, command, parameters) {
    const reply = await fetch(this.#address + command, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(parameters),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  /**
   * Waits for an element.
   * @param {string} xpath
   * @returns {Promise<string>} Its WebDriver id.
   */
  async find(xpath) {
    return Object.values(await this.send("POST", "/element", { using: "xpath", value: xpath }))[0];
  }

  /**
   * @param {string} xpath
   * @returns {Promise<void>}
   */
  async click(xpath) {
    const element = await this.find(xpath);
    // A new screen ignores presses for a moment.
    await this.find('//*[@class="shield"][@hidden]');
    await this.send("POST", `/element/${element}/click`, {});
  }

  /**
   * @template T
   * @param {() => T} script
   * @returns {Promise<Awaited<T>>}
   */
  evaluate(script) {
    return this.send("POST", "/execute/sync", { script: `return (${script})()`, args: [] });
  }
}
