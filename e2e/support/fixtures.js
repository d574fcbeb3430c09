// The `test` that every spec imports. It serves the release under /basin/, and fails
// a test on a page error, a policy violation or a request to another origin.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST } from "./paths.js";
import { StaticHost } from "./static-host.js";

/**
 * Collects the problems of every page in a context. Call it on a context that a test makes itself.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} origin
 * @param {string[]} problems
 * @returns {Promise<void>}
 */
export async function watchForProblems(context, origin, problems) {
  context.on("weberror", (event) => problems.push(`page error: ${event.error()}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) problems.push(`other origin: ${url}`);
  });
  await context.exposeFunction("reportViolation", (/** @type {string} */ violation) =>
    problems.push(`policy violation: ${violation}`),
  );
  await context.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    reportViolation(event.effectiveDirective + " " + event.blockedURI), true)`);
}

/**
 * @typedef {object} Fixtures
 * @property {StaticHost} host This test's own server, to break, redeploy or stop.
 * @property {string[]} problems Must end up empty: a test that expects one takes it out.
 */

/** @type {Parameters<typeof base.extend<Fixtures>>[0]} */
const fixtures = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, { parallelIndex }) => {
    if (!existsSync(join(DIST, "index.html")))
      throw new Error(`${DIST} is empty: run scripts/build`);
    const firstPort = Number(process.env.E2E_PORT);
    const host = new StaticHost({ "/basin/": DIST });
    await use(await host.start(firstPort ? firstPort + parallelIndex : 0));
    await host.stop();
  },

  baseURL: ({ host }, use) => use(`${host.origin}/basin/`),

  problems: [
    async ({ context, host, serviceWorkers }, use) => {
      // Playwright's own stand-in gives `undefined`, as no browser does.
      if (serviceWorkers === "block")
        await context.addInitScript(`if (navigator.serviceWorker)
          navigator.serviceWorker.register = () => new Promise(() => {})`);
      /** @type {string[]} */
      const problems = [];
      await watchForProblems(context, host.origin, problems);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
};

export const test = base.extend(fixtures);
export { expect };
