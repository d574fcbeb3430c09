// Drives an installed Firefox by plain WebDriver. Playwright can drive only its own patched build.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const PATIENCE = 30_000;

export class Firefox {
  version = "";
  #address = "";
  #driver = spawn(
    process.env.GECKODRIVER ?? "geckodriver",
    ["--host", "127.0.0.1", "--port", "0", "--websocket-port", "0"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );

  /** @returns {Promise<void>} */
  async start() {
    this.#address = await new Promise((resolve, reject) => {
      this.#driver.on("error", reject).on("exit", () => reject(new Error("geckodriver stopped.")));
      createInterface(this.#driver.stdout).on("line", (line) => {
        const port = line.match(/Listening on 127\.0\.0\.1:(\d+)/)?.[1];
        if (port) resolve(`http://127.0.0.1:${port}/session`);
      });
    });
    const alwaysMatch = {
      timeouts: { implicit: PATIENCE },
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless", "--width=1280", "--height=900"],
      },
    };
    const session = await this.send("POST", "", { capabilities: { alwaysMatch } });
    this.#address += `/${session.sessionId}`;
    this.version = session.capabilities.browserVersion;
  }

  /** @returns {Promise<void>} */
  async stop() {
    try {
      if (this.version) await this.send("DELETE", "");
    } finally {
      this.#driver.kill();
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
    await this.send("POST", `/element/${await this.find(xpath)}/click`, {});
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
