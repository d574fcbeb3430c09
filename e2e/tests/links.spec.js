import { basinCode } from "../support/basin-codes.js";
import { readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectSelected, link, more, title } from "../support/locators.js";
import { codeField, openBoardSettings } from "../support/panel.js";
import { cell, readPathBoard, winPathBoard } from "../support/path-player.js";
import { expectStatus, notices, RECORDS, seed, stored } from "../support/saves.js";

const CODE = "B0B0bgTL9";
const OTHER = basinCode({ size: 7 });
const RUN = { "run:7": RECORDS["run:7"], scores: RECORDS.scores };
const problem = (page) => page.getByRole("alert").last();
const entries = (page) => page.evaluate(() => history.length);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, text) {
  await codeField(page).selectText();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function expectBoard(page, code) {
  await expect(page).toHaveURL(`?code=${code}`);
  await expect(codeField(page)).toHaveValue(code);
  await expect(page.getByRole("gridcell").first()).toBeVisible();
}

test.describe("Board code", () => {
  test("takes a code as people paste it", async ({ page }) => {
    await page.goto(`?code=${OTHER}`);
    for (const text of [
      `  ${CODE}\r\n`,
      "B0B 0bg\nTL9",
      `“${CODE}”`,
      `\`${CODE}\``,
      "\ufeffB0B0\u200bbgTL9\u00a0",
      `(${CODE})!.`,
      `Board code: ${CODE}`,
      "%22%420B0bgTL9%22",
      `https://example.org/basin/?utm_source=chat&code=${CODE}#top`,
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
    for (const query of [
      `code=%20${CODE}%0A`,
      `code=%2522${CODE}%2522`,
      `code=${CODE}).`,
      `code=%E2%80%8B${CODE}`,
      `fbclid=x_&code=${CODE}&a=b#part-`,
    ]) {
      await page.goto(`?${query}`);
      await expectBoard(page, CODE);
      await expect(notices(page)).toHaveText("");
    }
  });

  test("that is wrong names the cause, and still leads somewhere", async ({ page }) => {
    for (const [query, cause, screen] of [
      ["code=B0B0bgTL", "this one has 8", "Basin"],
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
    for (const query of [`code=${CODE}`, "path=3", "screen=daily-path", "screen=daily-basin"]) {
      await page.goto(`?${query}`);
      await cell(page, "A1").click();
      await expect(page.getByRole("dialog")).toHaveCount(0);
      expect(await stored(page)).toMatchObject(before);
    }
  });

  test("of ours never ends in a character that chat apps drop", async ({ page }) => {
    await page.goto(`?code=${basinCode({ size: 5, springs: 1 })}#cut-`);
    await readBasinBoard(page);
    await openBoardSettings(page);
    for (let roll = 0; roll < 40; roll++) {
      const before = page.url();
      expect(before).toMatch(/[A-Za-z0-9]$/);
      await button(page, "Reroll terrain").click();
      await expect(page).not.toHaveURL(before);
    }
    for (const query of [
      `code=${CODE}`,
      "path=14-7-0",
      "screen=daily-path",
      "screen=daily-basin",
    ]) {
      await page.goto(`?${query}&from=chat_`);
      await page.evaluate(() => Object.defineProperty(navigator, "share", { value: undefined }));
      await more(page, "Share");
      await expectStatus(page, "Copied");
      const shared = await page.evaluate(() => navigator.clipboard.readText());
      expect(shared.split("\n").at(-1)).toBe(page.url());
      expect(shared).toMatch(/[A-Za-z0-9]$/);
    }
  });

  test("keeps a leading - or _ as part of its code", async ({ page }) => {
    // Only later generator versions begin so. Dropping the sign would leave 8 characters.
    for (const sign of "-_") {
      await page.goto(`?code=${sign}${CODE.slice(1)}`);
      await expect(notices(page)).toContainText("unknown version (3)");
    }
  });
});

test.describe("practice", () => {
  test("has no lives, free hints, and no effect on the run or the scores", async ({ page }) => {
    await seed(page, RUN);
    const before = await stored(page);
    await page.goto("?path=14-7-0");
    await expect(title(page)).toHaveText(/^Practice · Level 14/);
    await expect(page.getByText(/Lives \d of/)).toHaveCount(0);
    await button(page, "Hint").click();
    await expectStatus(page, "Hint: begin with");
    await winPathBoard(page);
    await expect(button(page, "Show Cheapest Route")).toBeVisible();
    const after = await stored(page);
    delete after["wellspring:practice:14-7-0"];
    expect(after).toEqual(before);
  });

  test("gives nothing away about the board that the run is on", async ({ page }) => {
    await seed(page, RUN);
    await page.goto("?screen=run");
    const board = await readPathBoard(page);
    await page.goto("?path=12-7-0");
    expect(await readPathBoard(page)).toEqual(board);
    await button(page, "Hint").click();
    await expectStatus(page, "no free hints");
    await expect(page.getByRole("gridcell", { name: /hint/ })).toHaveCount(0);
    await winPathBoard(page);
    await expect(page.getByRole("dialog")).toContainText("cheapest route stays hidden");
    await expect(button(page, "Show Cheapest Route")).toHaveCount(0);
  });
});

test.describe("history", () => {
  test("Back and Forward move between screens and boards", async ({ page }) => {
    await page.goto("./");
    await link(page, "Play Basin").click();
    const first = await readBasinBoard(page);
    await paste(page, OTHER);
    await expect(page.getByRole("grid", { name: "Basin, 7 by 7" })).toBeVisible();
    const second = await readBasinBoard(page);
    await link(page, "Main Menu").click();
    await button(page, "Start Game").click();
    await cell(page, "A1").click();

    const stops = [
      () => expect(title(page)).toHaveText("Wellspring"),
      () => expect.poll(() => readBasinBoard(page)).toEqual(first),
      () => expect.poll(() => readBasinBoard(page)).toEqual(second),
      () => expect(title(page)).toHaveText("Wellspring"),
      () => expectSelected(page, ["A1"]),
    ];
    for (const check of stops.slice(0, -1).reverse()) {
      await page.goBack();
      await check();
    }
    for (const check of stops.slice(1)) {
      await page.goForward();
      await check();
    }
  });

  test("dragging a slider leaves one entry", async ({ page }) => {
    await page.goto(`?code=${OTHER}`);
    await openBoardSettings(page);
    const slider = page.getByRole("slider", { name: "Size" });
    await slider.scrollIntoViewIfNeeded();
    const [box, before] = [await slider.boundingBox(), await entries(page)];
    await page.mouse.move(box.x + box.width * 0.1, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 12 });
    await page.mouse.up();
    const size = Number(await slider.inputValue());
    expect(size).toBeGreaterThan(12);
    await expectBoard(page, basinCode({ size }));
    expect(await entries(page)).toBe(before + 1);
    await page.goBack();
    await expectBoard(page, OTHER);
  });

  for (const [name, heading] of [
    ["Start Game", /^Level 1/],
    ["Daily Path", /^Daily Path/],
    ["Levels", "Levels"],
    ["Play Basin", "Basin"],
    ["Daily Basin", /^Daily Basin/],
    ["Learn Basin", /^Lesson 1/],
    ["Past Days", "Past Days"],
    ["Stats", "Stats"],
    ["Settings", "Settings"],
  ]) {
    test(`reload keeps the screen behind ${name}`, async ({ page }) => {
      await page.goto("./");
      await button(page, name).or(link(page, name)).click();
      await expect(title(page)).toHaveText(heading);
      const address = page.url();
      expect(address).toMatch(/\?.*[A-Za-z0-9]$/);
      await page.reload();
      await expect(title(page)).toHaveText(heading);
      await expect(page).toHaveURL(address);
    });
  }
});
