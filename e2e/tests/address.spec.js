// The address, the controls and the board always agree, and Back undoes one step.

import { expect, test } from "../support/fixtures.js";
import { button, dialog, more, status, title } from "../support/locators.js";
import { codeField, openBoardSettings, slider } from "../support/panel.js";
import { VILLAGES } from "../support/villages.js";

test.use({ reducedMotion: "reduce" });

/** The board with its moves, and what the panel says of it. */
const shown = (page) =>
  page.evaluate(() => ({
    search: location.search,
    cells: [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel),
    fields: [...document.querySelectorAll(".side-panel input")].map((it) => [it.value, it.checked]),
  }));

const isIdle = (page) => expect(page.locator(".grid:not(.grid-busy)")).toBeVisible();

for (const [name, start, mark] of [
  ["Basin", "?code=B0B0bgTL9", "x"],
  ["Gauges", "?gauges=G0r6BsiS4hRwIc230", "x"],
  ["Villages", VILLAGES, "Enter"],
  ["Water Path", "?path=3", "Enter"],
]) {
  test(`${name}: after each random step, the address opens the board on screen`, async ({
    page,
    context,
  }) => {
    let seed = 2027;
    const below = (count) => {
      seed = (seed * 48271) % 2147483647;
      return seed % count;
    };
    const place = () => page.evaluate(() => navigation.currentEntry.index);
    const nudge = async () => {
      const axis = slider(page, ["Springs", "Aging"][below(2)]);
      const key = ["ArrowLeft", "ArrowRight"][below(2)];
      for (let presses = below(3); presses >= 0; presses--) await axis.press(key);
    };
    await page.goto(start);
    await isIdle(page);
    const first = await place();
    const steps = [
      () => button(page, ["Easy", "Medium"][below(2)]).click(),
      () =>
        page
          .getByRole("gridcell")
          .nth(14 + below(8))
          .press(mark),
      async () => (await place()) > first && page.goBack(),
      () => page.goForward(),
    ];
    if (mark === "x") {
      await openBoardSettings(page);
      steps.push(nudge, nudge);
    }
    const witness = await context.newPage();
    for (let step = 0; step < 10; step++) {
      await steps[below(steps.length)]();
      await expect(async () => {
        await isIdle(page);
        if (witness.url() !== page.url()) await witness.goto(page.url());
        await isIdle(witness);
        expect(await shown(page)).toEqual(await shown(witness));
      }).toPass({ timeout: 20_000 });
    }
  });
}

test("a slider shows its board, and Back returns to the board before it", async ({ page }) => {
  const code = "G0qaBsiS4hRwAc1b4";
  await page.goto(`?gauges=${code}`);
  await openBoardSettings(page);
  const before = await slider(page, "Springs").inputValue();
  for (const springs of ["2", "6"]) {
    await slider(page, "Springs").fill(springs);
    await expect(page.getByText(`0 of ${springs} springs`)).toBeVisible();
  }
  await page.goBack();
  await expect(codeField(page)).toHaveValue(code);
  await expect(slider(page, "Springs")).toHaveValue(before);
});

test("a screen that is entered again after Back has its own address", async ({ page }) => {
  await page.goto("./");
  for (const name of [/Daily Basin/, /^Stats$/, /^Stats$/]) {
    await page.getByRole("link", { name }).click();
    await expect(page).toHaveURL(/screen=/);
    await page.goBack();
    await expect(title(page)).toHaveText("Wellspring");
  }
});

test("a question goes with its board", async ({ page }) => {
  await page.goto("?code=B0B0bgTL9");
  await button(page, "Medium").click();
  await expect(status(page)).toContainText("New board");
  await more(page, "Give Up");
  await expect(dialog(page, "See the answer?")).toBeVisible();
  await page.goBack();
  await expect(codeField(page)).toHaveValue("B0B0bgTL9");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a board that was begun is not called new", async ({ page }) => {
  await page.goto("?code=B0B0bgTL9");
  await page.getByRole("gridcell").nth(14).press("x");
  await button(page, "Medium").click();
  await expect(status(page)).toContainText("New board");
  await page.goBack();
  await expect(status(page)).toHaveText("Back on a board that you began.");
});

test("Board code takes another puzzle's link, and waits for Enter", async ({ page }) => {
  await page.goto(VILLAGES);
  await codeField(page).fill("B0B0bgTL9");
  await codeField(page).press("End");
  await codeField(page).pressSequentially("x");
  await expect(codeField(page)).toHaveValue("B0B0bgTL9x");
  await expect(page).toHaveURL(VILLAGES);
  await codeField(page).fill("Try https://example.org/?gauges=G0DBXJRJup1gA385d!");
  await codeField(page).press("Enter");
  await expect(title(page)).toHaveText("Gauges");
});
