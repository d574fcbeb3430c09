// Playing by ear: asking the board questions, and reading what it announces.

import { expect } from "@playwright/test";
import { press, tabTo } from "./access.js";
import { status } from "./locators.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {Record<string, number[]>} */
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/**
 * @param {string} position
 * @param {string} side
 * @returns {string}
 */
export function beside(position, side) {
  const [across, down] = STEPS[side];
  return String.fromCharCode(position.charCodeAt(0) + across) + (Number(position.slice(1)) + down);
}

/**
 * The cells that a text names, with runs such as "C1 to F1" spelt out.
 * @param {string} text
 * @returns {string[]}
 */
export function cellsIn(text) {
  return [...text.matchAll(/\b([A-Z]\d+)(?: to ([A-Z]\d+))?/g)].flatMap(([, from, to = from]) => {
    const run = [from];
    const side = from[0] === to[0] ? "south" : "east";
    while (run.at(-1) !== to && run.length < 32) run.push(beside(run[run.length - 1], side));
    return run;
  });
}

/**
 * Opens a link, and tabs to its board.
 * @param {Page} page
 * @param {string} link
 * @returns {Promise<void>}
 */
export async function open(page, link) {
  await page.goto(link);
  await tabTo(page, page.getByRole("gridcell"));
}

/**
 * Presses a key, and returns what the status region then announces.
 * @param {Page} page
 * @param {string} key
 * @returns {Promise<string>}
 */
export async function ask(page, key) {
  const before = await status(page).textContent();
  await press(page, key);
  await expect.poll(() => status(page).textContent()).not.toBe(before);
  return String(await status(page).textContent()).trim();
}

/**
 * @param {Page} page
 * @returns {Promise<() => Promise<string[]>>} What gives the text of each live region that changed
 *   since its last call.
 */
export async function watchLiveRegions(page) {
  const announced = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const texts = [];
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
      const observer = new MutationObserver(() => {
        const heard = /** @type {Element} */ (region.cloneNode(true));
        for (const hidden of heard.querySelectorAll("[aria-hidden=true]")) hidden.remove();
        const text = heard.textContent?.trim();
        if (text) texts.push(text);
      });
      observer.observe(region, { subtree: true, childList: true, characterData: true });
    }
    return texts;
  });
  return () =>
    announced.evaluate(async (texts) => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return texts.splice(0).sort();
    });
}
