// The Atlas: its islands, and a board with its caption and its moral.

import { expect } from "@playwright/test";
import { solveGaugesBoard } from "../gauges-player.js";
import { link } from "../locators.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  await page.goto("?screen=atlas");
  await expect(link(page, "Start on Hawaiʻi")).toBeVisible();
  await check("the islands");
  await link(page, "Sri Lanka, board 1").click();
  await expect(page.getByRole("grid")).toBeVisible();
  await check("a board");
  await solveGaugesBoard(page);
  await check("a solved board");
}
