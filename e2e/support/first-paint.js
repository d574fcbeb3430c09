// The source of web/first-paint.html: what the running app shows, less all that the page cannot know.

import { join } from "node:path";
import { REPOSITORY } from "./paths.js";

export const FIRST_PAINT_FILE = join(REPOSITORY, "app/web/first-paint.html");

/** A link to a board of each puzzle, by the name of its paint. */
export const BOARD_LINKS = {
  path: "?screen=daily-path",
  villages: "?screen=daily-villages",
  basin: "?screen=daily-basin",
  gauges: "?screen=daily-gauges",
};

const NOTICE = "<!-- Written by `node e2e/tools/write-first-paint.js`, from the running app. -->";

/**
 * Runs in the page.
 * @returns {string}
 */
function copyMenu() {
  const copy = document.createElement("div");
  const parts = document.querySelectorAll(".sky, .menu, .footer");
  copy.append(...[...parts].map((part) => part.cloneNode(true)));
  for (const live of copy.querySelectorAll("[data-live], .cover")) live.replaceChildren();
  for (const control of copy.querySelectorAll("button, input, select")) {
    control.setAttribute("disabled", "");
  }
  for (const link of copy.querySelectorAll("a")) {
    if (link.origin === location.origin) link.setAttribute("href", link.search);
  }
  // The live clouds start from here.
  copy.querySelector(".sky")?.classList.add("still");
  return copy.innerHTML.replace(/<!--.*?-->| class=""/g, "");
}

/**
 * @param {import("@playwright/test").Page} page In English, and with nothing saved.
 * @param {string} site The address of a built site.
 * @returns {Promise<string>}
 */
export async function makeFirstPaint(page, site) {
  await page.goto(site);
  await page.locator("#app > .menu").waitFor();
  await page.locator("#loading").waitFor({ state: "detached" });
  const lines = [NOTICE, `<div data-paint="menu">${await page.evaluate(copyMenu)}</div>`];
  for (const [paint, link] of Object.entries(BOARD_LINKS)) {
    await page.goto(site + link);
    await page.locator("#loading").waitFor({ state: "detached" });
    const frame = await page.locator(".play").getAttribute("class");
    lines.push(
      `<div data-paint="${paint}"><div class="${frame}"><div class="stage"></div></div></div>`,
    );
  }
  return `${lines.join("\n")}\n`;
}
