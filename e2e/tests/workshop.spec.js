import { focusedName, press, tabTo, walkTo } from "../support/access.js";
import { solveBasinBoard } from "../support/basin-player.js";
import { test as base, expect, watchForProblems } from "../support/fixtures.js";
import { solveGaugesBoard } from "../support/gauges-player.js";
import {
  alert,
  answer,
  button,
  dialog,
  link,
  more,
  settled,
  status,
  title,
} from "../support/locators.js";
import { cell, layPath } from "../support/path-player.js";
import { DRAGS, middle, PHONE } from "../support/pointers.js";
import { exportFile, importFile } from "../support/saves.js";
import { shared } from "../support/share.js";
import { parNetwork, readVillagesBoard } from "../support/villages-player.js";
import { choose, expectVerdict, startDraft } from "../support/workshop.js";
import { goOffline, visitAndStore } from "./site.js";

const test = base.extend({
  /** A page in a profile of its own. */
  stranger: async ({ browser, host, baseURL, problems }, use) => {
    const context = await browser.newContext({ baseURL });
    await watchForProblems(context, host.origin, problems);
    await use(await context.newPage());
    await context.close();
  },
});

const sharedLink = async (page) => (await shared(page)).split("\n").at(-1);

test("a Basin board is made, sent and solved by keys alone", async ({ page, stranger }) => {
  await page.goto("?screen=workshop");
  await expectVerdict(page, "No springs yet");
  await tabTo(page, page.getByRole("gridcell"));
  await walkTo(page, "D4");
  await press(page, "1", "w");
  await expect(status(page)).toContainText("D4 does not drain. No neighbour of D4 is lower.");
  await press(page, "2");
  await expect(status(page)).toHaveText("D4 is at height 12.");
  await press(page, "f");
  await walkTo(page, "C3");
  await press(page, "s", "l");
  await expect(status(page)).toContainText("Springs: C3. Gold shore: A1, B1, C1, A2 and A3.");
  expect(await focusedName(page)).toBe("C3, spring, height 10, drains north west");
  await expectVerdict(page, "Ready: Easy");

  await tabTo(page, page.getByLabel("Title"));
  await page.keyboard.type("<b>Hill</b> & dale?");
  await page.evaluate("navigator.share = async (it) => { window.shared = it.text }; 0");
  await press(page, ...Array(3).fill("Shift+Tab"), "Enter");
  const text = await (await page.waitForFunction("window.shared")).jsonValue();
  expect(text).toMatch(/[a-zA-Z0-9]$/);

  await stranger.goto(text.split("\n").at(-1));
  await expect(title(stranger)).toHaveText("Basin: “<b>Hill</b> & dale?”");
  await tabTo(stranger, stranger.getByRole("gridcell"));
  await walkTo(stranger, "C3");
  await press(stranger, "Enter");
  await expect(dialog(stranger, "Solved!")).toBeVisible();
});

test("a second answer is shown, and Suggest Gauges removes it", async ({ page, stranger }) => {
  await startDraft(page, "Gauges");
  await page.getByRole("checkbox", { name: "Mist" }).check();
  await layPath(page, ["C3", "E4", "C5"]);
  await expectVerdict(page, "There is a second answer");
  await expect(page.getByRole("gridcell", { name: /in the second answer/ })).toHaveCount(3);
  await button(page, "Test Play").click({ force: true });
  await expect(status(page)).toContainText("not ready yet");
  await button(page, "Suggest Gauges").click();
  await answer(page, "Easy");
  await expectVerdict(page, "Ready: Easy");

  await stranger.goto(await sharedLink(page));
  await expect(title(stranger)).toHaveText("Gauges, handmade");
  await button(stranger, "Hint").click();
  await stranger.reload();
  await expect(status(stranger)).toContainText("Look at");
  expect(await solveGaugesBoard(stranger)).toEqual(["C3", "C5", "E4"]);
});

for (const [pointer, drag] of Object.entries(DRAGS)) {
  test.describe(`by ${pointer}`, () => {
    test.use(pointer === "finger" ? PHONE : {});

    test("a Villages board is painted, sent and solved", async ({ page, stranger }) => {
      await startDraft(page, "Villages");
      await cell(page, "A1").click();
      await expectVerdict(page, "Too few villages");
      await choose(page, "Village");
      await layPath(page, ["G1", "G5"]);
      await expectVerdict(page, /par 8$/);
      await choose(page, "Obstacle");
      await drag(page, [await middle(cell(page, "D1")), await middle(cell(page, "D7"))]);
      await expectVerdict(page, "G1 is cut off");
      await button(page, "Undo").click();
      await expect(page.getByRole("gridcell", { name: /obstacle/ })).toHaveCount(0);
      await button(page, "Redo").click();
      await choose(page, "Rock");
      await cell(page, "D3").click();
      await expectVerdict(page, /par 11$/);

      await stranger.goto(await sharedLink(page));
      await layPath(stranger, parNetwork(await readVillagesBoard(stranger)));
      await expect(dialog(stranger, "Right on par!")).toContainText("11 drops");
    });
  });
}

test("a hollow is named, and can be filled in", async ({ page }) => {
  await startDraft(page, "Basin");
  await cell(page, "D4").click();
  await choose(page, "Sea");
  await cell(page, "C3").click();
  await expectVerdict(page, "C3 does not drain");
  await button(page, "Fill In").click();
  await expectVerdict(page, /^Ready/);
  for (const side of ["North", "East", "South", "West"]) {
    await page.getByRole("checkbox", { name: side }).click();
  }
  await expect(status(page)).toContainText("At least one side must be ocean");
  await expect(page.getByRole("checkbox", { name: "West" })).not.toBeChecked();
});

test("a draft starts from an island or a code, and outlasts Test Play", async ({ page }) => {
  await page.goto("?screen=workshop");
  await more(page, "New Board");
  await page.getByLabel("Atlas island").selectOption("Tasmania · 1 of 3");
  await button(page, "Open Island").click();
  await expectVerdict(page, "Ready: Hard");

  await more(page, "New Board");
  const field = page.getByLabel("Code or link of any board");
  await field.fill("B0B0bgTL");
  await button(page, "Open Board").click();
  await expect(alert(page, "this one has 8")).toBeVisible();
  await field.fill(" Board code: B0B0bgTL9.");
  await button(page, "Open Board").click();
  await expect(title(page)).toHaveText("Workshop: Basin");
  await button(page, "Test Play").click();
  await solveBasinBoard(page);
  await answer(page, "Back to Workshop");
  await expect(page).toHaveURL(/\?screen=workshop$/);
  await expectVerdict(page, /^Ready/);
  await more(page, "Drafts");
  await expect(dialog(page, "Drafts").getByRole("listitem")).toHaveCount(2);
});

test("drafts are exported with the rest, and deleted only when asked", async ({
  page,
  stranger,
}) => {
  await startDraft(page, "Villages", "Medium");
  await page.getByLabel("Title").fill("Delta");
  await page.goto("?screen=settings");
  const file = await exportFile(page);
  await stranger.goto("?screen=settings");
  await importFile(stranger, file);
  await expect(status(stranger)).toContainText("1 new");
  await stranger.goto("?screen=workshop");
  await expect(stranger.getByLabel("Title")).toHaveValue("Delta");
  await expectVerdict(stranger, /^Ready: Medium/);

  await more(stranger, "Drafts");
  await button(stranger, "Delete Delta").click();
  await button(dialog(stranger, "Delete this draft?"), "Delete").click();
  await expect(stranger.getByText(/^Nothing is saved yet/)).toBeVisible();
  await settled(stranger);
  await stranger.reload();
  await expectVerdict(stranger, "No springs yet");
});

test("a link that is cut short or changed names the cause", async ({ page }) => {
  await startDraft(page, "Basin", "Easy");
  await page.getByLabel("Title").fill("Two rivers");
  const url = await sharedLink(page);
  for (const [faulty, cause] of [
    [url.slice(0, url.indexOf("board=") + 30), "That link is cut short."],
    [url.slice(0, -3), "The title in that link is cut short."],
    [url.replace("Two", "Ten"), "The title in that link was changed."],
  ]) {
    await page.goto(faulty);
    await expect(alert(page, cause)).toBeVisible();
  }
});

test.describe("with the worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a player does not download it first, and has it offline after one visit", async ({
    page,
    host,
  }) => {
    await visitAndStore(page);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(loaded.filter((name) => name.endsWith(".wasm"))).toEqual([
      expect.stringContaining("/app-"),
    ]);
    await goOffline(page, host);
    await link(page, "Workshop").click();
    await cell(page, "D4").click();
    await button(page, "Test Play").click();
    await solveBasinBoard(page);
    await page.goto("?screen=pack");
    await button(page, "Make Pack").click();
    await expect(status(page)).toContainText("Your pack is ready");
  });
});
