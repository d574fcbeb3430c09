// One gesture does one thing, on any keyboard and on a translated page, in every puzzle.

import { BASIN, press, tabTo } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { hold, type } from "../support/keys.js";
import { button, dialog, link, more, settled, status, title } from "../support/locators.js";
import { cell } from "../support/path-player.js";
import { middle, PHONE } from "../support/pointers.js";
import { PUZZLES } from "../support/puzzles.js";
import { stored } from "../support/saves.js";
import { drawn } from "../support/sight.js";

const shore = (page) => page.getByRole("gridcell", { name: /, shore/ }).first();

test.beforeEach(({ page }) => page.clock.install());

/** Does something twice, 200 ms apart on the page's clock however busy the machine is. */
async function twice(page, gesture) {
  await settled(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await gesture();
  await page.clock.runFor(200);
  await gesture();
  await page.clock.resume();
}

/** Expects the second click of two to reach nothing, whatever has come to lie under it. */
async function doubleClick(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await middle(target);
  const reached = await page.evaluateHandle(() => {
    const names = [];
    addEventListener("click", ({ target }) => names.push(target.className), true);
    return names;
  });
  await twice(page, () => page.mouse.click(x, y));
  expect((await reached.jsonValue()).slice(1), `the second click on ${target}`).toEqual(["shield"]);
}

/** Expects `gesture` to change neither the saves nor what is said. */
async function expectNothingOf(page, gesture) {
  const state = async () => [await stored(page), await status(page).textContent()];
  const before = await state();
  await gesture();
  await drawn(page);
  expect(await state()).toEqual(before);
}

/** The controls outside the open dialog that can still take focus. */
function controlsBehindDialog() {
  const all = [...document.querySelectorAll("a, button, input, select, [role=gridcell]")];
  return all.filter((one) => !one.closest("dialog, [inert]")).map((one) => one.outerHTML);
}

/** Swaps text nodes as a page translator does, and lists what is later written to an old one. */
function translate() {
  const unseen = [];
  const watcher = new MutationObserver((writes) =>
    unseen.push(...writes.map((w) => w.target.data)),
  );
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement.closest("[translate=no], script, style")) continue;
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    watcher.observe(text, { characterData: true });
  }
  return unseen;
}

for (const name of ["Water Path", "Basin"]) {
  const { daily } = PUZZLES[name];
  test(`in ${name} a stray press plays nothing, and a dialog shuts out the page`, async ({
    page,
  }) => {
    await page.goto(daily);
    await cell(page, "A1").click();
    await expect(status(page)).not.toBeEmpty();
    await expectNothingOf(page, async () => {
      await page.locator(".footer").click();
      await press(page, "Space", "Enter", "h");
      await more(page, "Keys");
      await expect(dialog(page, "Keys")).toBeVisible();
      await expect.poll(() => page.evaluate(controlsBehindDialog)).toEqual([]);
      await settled(page);
      await doubleClick(page, button(dialog(page, "Keys"), "Close"));
      await expect(page.locator("[inert]")).toHaveCount(0);
    });
    await doubleClick(page, link(page, "Main Menu"));
    await expect(title(page)).toHaveText("Wellspring");
    await doubleClick(page, page.locator(`a[href$="${daily.split("&")[0]}"]`));
    await expect(page.getByRole("grid")).toBeVisible();
  });
}

for (const [name, { daily, result, allButWin }] of Object.entries(PUZZLES)) {
  test(`in ${name} a held key acts once on any layout, and a translated page keeps up`, async ({
    page,
  }) => {
    await page.goto(daily);
    await tabTo(page, page.getByRole("gridcell"));
    const unseen = await page.evaluateHandle(translate);
    const russianH = { key: "р", code: "KeyH" };
    await type(page, russianH);
    await expect(status(page)).toContainText(/^(Hint: |Look at |One spring)/);
    await expectNothingOf(page, () => type(page, { ...russianH, repeat: true }));
    await type(page, {
      key: "?",
      code: "KeyW",
      ctrlKey: true,
      altKey: true,
      modifierAltGraph: true,
    });
    await expect(dialog(page, "Keys")).toBeVisible();
    await press(page, "Escape");

    await (await allButWin(page)).focus();
    // The second Enter stays down, and is still repeating when the result takes focus.
    await twice(page, () => page.keyboard.up("Enter").then(() => page.keyboard.down("Enter")));
    const wayOn = dialog(page, result).locator(":focus");
    await expect(wayOn).toBeVisible();
    await settled(page);
    await expectNothingOf(page, () => hold(page, "Enter", 3));
    await expect(wayOn).toBeVisible();
    expect(await unseen.jsonValue()).toEqual([]);
  });
}

for (const name of ["Villages", "Basin"]) {
  test(`in ${name} a press just after the winning one takes nothing from the win`, async ({
    page,
  }) => {
    const { daily, result, allButWin } = PUZZLES[name];
    await page.goto(daily);
    const last = await allButWin(page);
    await doubleClick(page, last);
    await expect(dialog(page, result)).toBeVisible();
    await expect(dialog(page, result)).not.toContainText("again");
  });
}

test("a move while the water runs leaves a first win a first", async ({ page }) => {
  const { daily, result, allButWin } = PUZZLES.Gauges;
  await page.goto(daily);
  await (await allButWin(page)).focus();
  const keys = ["Enter", "x"];
  await twice(page, () => press(page, keys.shift()));
  await expect(dialog(page, result)).toBeVisible();
  await expect(dialog(page, result)).not.toContainText("again");
});

test("a double tap spends one hint, and in the overview only zooms", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto("?code=KkCmvPSvd");
  await button(page, "Overview").click();
  await doubleClick(page, cell(page, "P7"));
  await expect(button(page, "Overview")).toHaveAttribute("aria-pressed", "false");
  await doubleClick(page, button(page, "Hint"));
  await expect(page.getByText("0 wrong taps, 1 hint", { exact: true })).toBeAttached();
});

test("a key just after a change of screen reaches the board, once", async ({ page }) => {
  await page.goto("./");
  await button(page, "Start Game").focus();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await press(page, "Enter");
  await page.clock.runFor(60);
  await cell(page, "A1").waitFor();
  await expect(page.getByRole("main")).toBeFocused();
  await press(page, "ArrowRight");
  await expect(cell(page, "B1")).toBeFocused();
});

test("a result waits for help opened as the water runs, and outlasts a held Escape", async ({
  page,
}) => {
  await page.goto(BASIN);
  await (await PUZZLES.Basin.allButWin(page)).focus();
  const keys = ["Enter", "?"];
  await twice(page, () => press(page, keys.shift()));
  await page.clock.runFor(2000);
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Keys");
  await hold(page, "Escape", 3);
  await expect(button(dialog(page, "Solved!"), "Next Board")).toBeFocused();
});

test("a second press on a button that has gone reaches nothing", async ({ page }) => {
  await page.goto(BASIN);
  await shore(page).click();
  await page.locator(".move-row-middle button").focus();
  await twice(page, () => press(page, "Enter"));
  await expect(shore(page)).toBeFocused();
  await expect(page.getByRole("gridcell", { name: /wet/ })).toHaveCount(0);

  await page.goto(PUZZLES.Gauges.daily);
  await page
    .getByRole("gridcell", { name: /, gauge [1-9]/ })
    .first()
    .click();
  // As in Safari, where a click gives a button no focus.
  await page.evaluate(() => addEventListener("mousedown", (event) => event.preventDefault()));
  await doubleClick(page, button(page, "Cross Out Dry Land"));
  await expect(button(page, "Clear Shading")).toBeVisible();
});

test("translated pages follow another day and another tab", async ({ page, context }) => {
  await page.goto("?screen=calendar&date=2026-01-05");
  await expect(title(page)).toHaveText("Past Days");
  const pages = [page];
  for (const query of ["./", "?screen=stats"]) {
    pages.push(await context.newPage());
    await pages.at(-1).goto(query);
    await expect(title(pages.at(-1))).toBeVisible();
  }
  const player = await context.newPage();
  const win = async (query) => {
    await player.goto(query);
    await (await PUZZLES.Basin.allButWin(player)).click();
  };
  await win(BASIN);
  await expect(pages[2].getByRole("region", { name: "Basin" })).toBeVisible();
  const unseen = await Promise.all(pages.map((one) => one.evaluateHandle(translate)));
  await win("?screen=daily-basin");
  await expect(pages[1].getByText("Solved today")).toBeAttached();
  await button(page, "Later").click();
  await expect(page).toHaveURL(/2026-02-05/);
  expect(await Promise.all(unseen.map((one) => one.jsonValue()))).toEqual([[], [], []]);
});

test("a link opens its screen in a new tab, and leaves this one alone", async ({
  page,
  context,
}) => {
  await page.goto("./");
  for (const [name, how] of [
    ["Daily Basin", { modifiers: ["ControlOrMeta"] }],
    ["Stats", { button: "middle" }],
  ]) {
    const [tab] = await Promise.all([context.waitForEvent("page"), link(page, name).click(how)]);
    await expect(title(tab)).toContainText(name);
    await tab.close();
  }
  await expect(page).toHaveURL("./");
  await expect(title(page)).toHaveText("Wellspring");
});

test("the history is written within Safari's limit, and the last address wins", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const times = [];
    for (const name of ["pushState", "replaceState"]) {
      history[name] = (...parts) => {
        times.push(performance.now());
        if (times.at(-1) - times.at(-101) < 30_000) throw new DOMException("", "SecurityError");
        History.prototype[name].apply(history, parts);
      };
    }
  });
  await page.goto("?screen=calendar&date=2026-01-05");
  await button(page, "Earlier").evaluate(async (earlier) => {
    for (let months = 0; months < 120; months++) {
      earlier.click();
      await new Promise((next) => setTimeout(next));
    }
  });
  await expect(page).toHaveURL("?screen=calendar&date=2016-01-05");
});
