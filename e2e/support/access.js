// What the accessibility specs share: ways of using keys, and a tour of every screen and dialog.

import { expect } from "@playwright/test";
import { readBasinBoard, solveBasinBoard } from "./basin-player.js";
import { button, focusedCell } from "./locators.js";
import { readPathBoard, winPathBoard } from "./path-player.js";
import { villagesTour } from "./villages.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/** A Basin board of two springs with one answer, and a Water Path board with canals. */
export const BASIN = "?screen=daily-basin&date=2026-01-06";
export const PATH = "?path=3";

/**
 * The arrow keys that lead from one cell to another.
 * @param {string} from
 * @param {string} to
 * @returns {string[]}
 */
export function arrows(from, to) {
  const across = to.charCodeAt(0) - from.charCodeAt(0);
  const down = Number(to.slice(1)) - Number(from.slice(1));
  return [
    ...Array(Math.abs(across)).fill(across > 0 ? "ArrowRight" : "ArrowLeft"),
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
  ];
}

/** @type {(route: string[]) => string[]} The arrow key of each step. */
export const steps = (route) => route.slice(1).flatMap((to, index) => arrows(route[index], to));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page) => Promise<string>} The accessible name of the focused cell. */
export async function focusedName(page) {
  return (await focusedCell(page).getAttribute("aria-label")) ?? "";
}

/** @type {(page: Page, position: string) => Promise<void>} Moves there by arrow keys. */
export async function walkTo(page, position) {
  const [from] = (await focusedName(page)).split(",");
  await press(page, ...arrows(from, position));
}

/** @type {(page: Page, target: Locator) => Promise<void>} */
export async function tabTo(page, target) {
  await target.first().waitFor();
  const focused = target.and(page.locator(":focus"));
  for (let presses = 0; presses < 60 && !(await focused.count()); presses++) {
    await page.keyboard.press("Tab");
  }
  await expect(focused).toHaveCount(1);
}

/** @type {(page: Page, size: number) => Promise<void>} Opens Basin at that size. */
export async function openBasinOfSize(page, size) {
  await page.goto("?screen=basin");
  await readBasinBoard(page);
  const slider = page.getByRole("slider", { name: "Size" });
  if (!(await slider.isVisible())) await page.getByText("Board settings").click();
  await slider.fill(String(size));
  await expect(page.getByRole("gridcell")).toHaveCount(size * size);
  await readBasinBoard(page);
}

/** @typedef {(page: Page, check: (view: string) => Promise<void>) => Promise<void>} Tour */

/** @type {(page: Page, opener: string, check: Parameters<Tour>[1]) => Promise<void>} */
async function visitDialog(page, opener, check) {
  await button(page, opener).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await check(`the dialog of ${opener}`);
  await page.keyboard.press("Escape");
}

/**
 * Between them, these show every screen and dialog, and call `check` on each.
 * @type {Record<string, Tour>}
 */
export const TOURS = {
  async "the menu and pages"(page, check) {
    await page.goto("?code=bad");
    await expect(button(page, "Dismiss")).toBeVisible();
    await readBasinBoard(page);
    await check("a notice");
    await button(page, "Main Menu").click();
    await button(page, "Start Game").click();
    await button(page, "Main Menu").click();
    await expect(button(page, "Resume Game")).toBeVisible();
    await check("the menu");
    await visitDialog(page, "Start Game", check);
    for (const name of ["Levels", "Past Days", "Stats", "Settings"]) {
      await button(page, name).click();
      await expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
      await check(name);
      await button(page, "Main Menu").click();
    }
  },

  async "Water Path"(page, check) {
    // With nothing to share through, Share shows its text in a dialog.
    await page.addInitScript(
      "delete Navigator.prototype.share; Clipboard.prototype.writeText = () => Promise.reject()",
    );
    await page.goto("./");
    await button(page, "Start Game").click();
    await readPathBoard(page);
    await check("a run");
    for (const opener of ["Submit Path", "Logic", "Keys", "Share"]) {
      await visitDialog(page, opener, check);
    }
    await winPathBoard(page);
    await button(page, "Show Cheapest Route").click();
    await check("a delivery");
    await button(page, "Next Level").click();
    for (let lives = 3; lives > 0; lives--) {
      await page.getByRole("gridcell").first().click();
      await button(page, "Reset Path").click();
    }
    await button(page, "End Run").click();
    await expect(page.getByRole("dialog", { name: "Game Over" })).toBeVisible();
    await check("Game Over");
  },

  async Basin(page, check) {
    await page.goto("?screen=lesson");
    await readBasinBoard(page);
    await check("a lesson");
    await page.goto(BASIN);
    await readBasinBoard(page);
    await button(page, "Hint").click();
    await page
      .getByRole("gridcell", { name: /, shore/ })
      .first()
      .click();
    await page.getByRole("radio", { name: "Maybe" }).check();
    await check("a daily board with a preview, a hint and the colours");
    await page.getByRole("radio", { name: "Pour" }).check();
    await visitDialog(page, "More", check);
    for (const opener of ["Rules", "Keys", "Give Up"]) {
      await button(page, "More").click();
      await visitDialog(page, opener, check);
    }
    await solveBasinBoard(page);
    await check("a solved board");
    await openBasinOfSize(page, 16);
    await check("the panel");
  },

  Villages: villagesTour,
};
