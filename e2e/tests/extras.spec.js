import { solveBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { answer, button, dialog, figure, status, title } from "../support/locators.js";
import { readPathBoard, winPathBoard } from "../support/path-player.js";

test.use({ reducedMotion: "reduce" });

const EXAMPLE = "./?code=B0B0bgTL9";

test("canals are explained when they first appear", async ({ page }) => {
  await page.goto("./?dev=1");
  await button(page, "Start Game").click();
  await button(page, "+1 Level").click();
  await expect(title(page)).toContainText("Level 2:");
  await expect(page.getByRole("gridcell", { name: "canal" })).toHaveCount(0);
  await button(page, "+1 Level").click();
  await expect(page.getByRole("gridcell", { name: "canal" })).not.toHaveCount(0);
  await expect(status(page)).toContainText("canal cells use no water");
});

test("stats count a board once, by grade and by stars", async ({ page }) => {
  await page.goto("./");
  await button(page, "Play Basin").click();
  await solveBasinBoard(page);
  await answer(page, "See the Board");
  await button(page, "Restart").click();
  await solveBasinBoard(page);
  await page.goto("./?screen=stats");
  await expect(figure(page, "Easy")).toHaveText("1");
  await expect(figure(page, "Medium")).toHaveText("0");
  await expect(page.getByText("3 stars: 1 board")).toBeAttached();
  await expect(page.getByText("1 star: 0 boards")).toBeAttached();
});

test("levels reached can be practised, which leaves the run alone", async ({ page }) => {
  await page.goto("./");
  await button(page, "Start Game").click();
  await winPathBoard(page);
  await answer(page, "Next Level");
  await button(page, "Main Menu").click();
  await button(page, "Levels").click();
  await expect(page.getByRole("listitem")).toHaveText([
    /Level 1: Ethiopia.*Best: 140 points, 13 drops, cheapest/,
    /Level 2: .*Not won yet/,
  ]);

  await button(page, "Level 1: Ethiopia").click();
  await expect(title(page)).toHaveText("Practice · Level 1: Ethiopia");
  await button(page, "Hint").click();
  await winPathBoard(page);
  await page.goto("./");
  await expect(page.getByText("Your run: level 2, 140 points")).toBeVisible();
  await button(page, "Stats").click();
  await expect(figure(page, "Best level")).toHaveText("2");
  await expect(figure(page, "High score")).toHaveText("140");
});

test.describe("Share", () => {
  test("hands the sheet a result with no spoiler, and the link", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => {
        window.sharedText = text;
      };
    });
    await page.goto(EXAMPLE);
    const springs = await solveBasinBoard(page);
    await answer(page, "Share");
    const text = await (await page.waitForFunction(() => window.sharedText)).jsonValue();
    const [heading, result, link] = text.split("\n");
    expect(heading).toMatch(/^Wellspring · Basin · \d+×\d+, \w+$/);
    expect(result).toBe("★★★ 0 wrong taps, 0 hints");
    expect(link).toBe(page.url());
    for (const spring of springs) expect(text).not.toMatch(new RegExp(`\\b${spring}\\b`));
  });

  test("falls back on the clipboard, with a link to the same board", async ({ page, context }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("./");
    await button(page, "Start Game").click();
    const { board } = await winPathBoard(page);
    await answer(page, "Share");
    await expect(dialog(page, "Water delivered!")).toContainText("Copied.");
    const text = await page.evaluate(() => navigator.clipboard.readText());
    const [heading, result, link] = text.split("\n");
    expect(heading).toBe("Wellspring · Water Path, Level 1: Ethiopia");
    expect(result).toBe("💧 13/15 drops, the cheapest route, 0 hints");
    await page.goto(link);
    expect(await readPathBoard(page)).toEqual(board);
  });

  test("shows the text when there is no sheet and no clipboard", async ({ page }) => {
    await page.addInitScript(() => {
      delete Navigator.prototype.share;
      delete Navigator.prototype.clipboard;
    });
    await page.goto(EXAMPLE);
    await solveBasinBoard(page);
    await answer(page, "Share");
    const text = page.getByRole("textbox", { name: "Text to share" });
    await expect(text).toBeFocused();
    await expect(text).toHaveValue(/^Wellspring.*\n★★★.*\nhttp.*\?code=B0B0bgTL9$/);
    await answer(page, "Close");
    await expect(dialog(page, "Solved!")).toBeVisible();
  });

  test("has a title, a description and a picture for chat apps", async ({ page, request }) => {
    await page.goto("./");
    const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    expect(await tag("title")).toBe("Wellspring");
    expect(await tag("description")).toContain("water puzzles");
    const picture = await request.get("preview.png");
    expect(await tag("image")).toMatch(/preview\.png$/);
    expect(picture.headers()["content-type"]).toBe("image/png");
  });
});

test("the theme follows the system until one is chosen, which is remembered", async ({ page }) => {
  // Dark themes have light text.
  const theme = () =>
    title(page).evaluate((heading) => {
      const [red, green, blue] = getComputedStyle(heading).color.match(/\d+/g).map(Number);
      return red + green + blue > 384 ? "dark" : "light";
    });
  await page.goto("./?screen=settings");
  await expect(title(page)).toHaveText("Settings");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(theme).toBe(colorScheme);
  }
  await page.getByRole("radio", { name: "Light" }).check();
  await expect.poll(theme).toBe("light");

  await page.getByRole("radio", { name: "Dark" }).check();
  await page.emulateMedia({ colorScheme: "light" });
  await page.reload();
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect.poll(theme).toBe("dark");
});
