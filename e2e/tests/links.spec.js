// Codes and links, as people really pass them on. game-core tests every form of them.

import { basinCode } from "../support/basin-codes.js";
import { expect, test } from "../support/fixtures.js";
import { title } from "../support/locators.js";
import { expectBoard, paste } from "../support/panel.js";
import { cell } from "../support/path-player.js";
import { notices, RECORDS, seed, stored } from "../support/saves.js";
import { shared } from "../support/share.js";

const CODE = "B0B0bgTL9";
const OTHER = basinCode({ size: 7 });
const RUN = { "run:7": RECORDS["run:7"], scores: RECORDS.scores };
const problem = (page) => page.getByRole("alert").last();

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.describe("Board code", () => {
  test("takes a code as people paste it", async ({ page }) => {
    await page.goto(`?code=${OTHER}`);
    for (const text of [
      `“B0B 0bg\nTL9”`,
      `Try this one:\nhttps://example.org/?code=${CODE}\nIt is hard.`,
    ]) {
      await test.step(JSON.stringify(text), async () => {
        await paste(page, text);
        await expectBoard(page, CODE);
        await page.goBack();
        await expectBoard(page, OTHER);
      });
    }
  });

  test("names the cause of what is still wrong, and keeps the board", async ({ page }) => {
    await page.goto(`?code=${CODE}`);
    for (const [text, cause] of [
      ["B0B0bgTL", "this one has 8"],
      ["B0B0+gTL9", "only A to Z"],
      // In the right case, this is a good code.
      [CODE.toLowerCase(), "unknown version"],
      ["https://example.org/?page=2", "no board code in it"],
      ["junk".repeat(250_000), "far too long"],
    ]) {
      await paste(page, text);
      await expect(problem(page)).toContainText(cause);
      await expect(page).toHaveURL(`?code=${CODE}`);
    }
  });
});

test.describe("a link", () => {
  test("tolerates the same, and extra parameters and fragments", async ({ page }) => {
    await page.goto(`?fbclid=x_&code=%2522${CODE}%2522).&a=b#part-`);
    await expectBoard(page, CODE);
    await expect(notices(page)).toHaveText("");
  });

  test("that is wrong names the cause, and still leads somewhere", async ({ page }) => {
    for (const [query, cause, screen] of [
      ["code=B0B0bgTL", "this one has 8", "Basin"],
      [`code=-${CODE.slice(1)}`, "unknown version (3)", "Basin"],
      ["code=", "code is missing", "Basin"],
      ["path=14-x", "cut short or mistyped", "Wellspring"],
      ["path=0", "level that does not exist", "Wellspring"],
      ["screen=nowhere", "screen that does not exist", "Wellspring"],
      ["screen=lesson&lesson=9", "lesson that does not exist", "Wellspring"],
      ["screen=daily-path&date=2026-02-30", "not a real date", "Wellspring"],
    ]) {
      await page.goto(`?${query}`);
      await expect(notices(page)).toContainText(cause);
      await expect(title(page)).toHaveText(screen);
    }
  });

  test("has its text shown as text", async ({ page }) => {
    await page.goto(`?code=${encodeURIComponent("B0<hr>L9x")}`);
    await expect(notices(page)).toContainText("<");
    await expect(notices(page).getByRole("separator")).toHaveCount(0);
  });

  test("goes straight to its board, and leaves a run alone", async ({ page }) => {
    await seed(page, RUN);
    const before = await stored(page);
    for (const query of [`code=${CODE}`, "path=3", "screen=daily-path"]) {
      await page.goto(`?${query}`);
      await cell(page, "A1").click();
      await expect(page.getByRole("dialog")).toHaveCount(0);
      expect(await stored(page)).toMatchObject(before);
    }
  });

  test("of ours never ends in a character that chat apps drop", async ({ page }) => {
    for (const query of [`code=${CODE}`, "screen=daily-path"]) {
      await page.goto(`?${query}&from=chat_`);
      await expect(cell(page, "A1")).toBeVisible();
      const text = await shared(page);
      expect(text.split("\n").at(-1)).toBe(page.url());
      expect(text).toMatch(/[A-Za-z0-9]$/);
    }
  });
});
