import { focusedName, press, tabTo, walkTo } from "../support/access.js";
import { solveBasinBoard } from "../support/basin-player.js";
import { test as base, expect, watchForProblems } from "../support/fixtures.js";
import { solveGaugesBoard } from "../support/gauges-player.js";
import { resumeJobs, stallJobs } from "../support/jobs.js";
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
import { stored } from "../support/saves.js";
import { shared } from "../support/share.js";
import { parNetwork, readVillagesBoard } from "../support/villages-player.js";
import { choose, expectVerdict, redraft, startDraft } from "../support/workshop.js";
import { goOffline, isPart, visitAndStore } from "./site.js";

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
  await settled(page);
  await stallJobs(page);
  await answer(page, "Easy");
  await expect(page.getByRole("progressbar", { name: "Trying gauges" })).toBeVisible();
  await resumeJobs(page);
  await expectVerdict(page, "Ready: Easy");

  await stranger.goto(await sharedLink(page));
  await expect(title(stranger)).toHaveText("Gauges, handmade");
  await button(stranger, "Hint").click();
  await stranger.reload();
  await expect(status(stranger)).toContainText("Look at");
  expect(await solveGaugesBoard(stranger)).toEqual(["C3", "C5", "E4"]);
});

test("a Villages board is painted, sent and solved", async ({ page, stranger }) => {
  await startDraft(page, "Villages");
  await cell(page, "A1").click();
  await expectVerdict(page, "Too few villages");
  await choose(page, "Village");
  await layPath(page, ["G1", "G5"]);
  await expectVerdict(page, /par 8$/);
  await choose(page, "Obstacle");
  await DRAGS.mouse(page, [await middle(cell(page, "D1")), await middle(cell(page, "D7"))]);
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

test("a draft starts from an island, a code or an Atlas link", async ({ page }) => {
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
  await field.fill("https://example.org/?atlas=sicily-1");
  await button(page, "Open Board").click();
  await expectVerdict(page, /^Ready: (Easy|Medium)/);
});

test("Test Play keeps the page, the draft and its undo history, and records nothing", async ({
  page,
}) => {
  await page.goto("?screen=workshop");
  await page.getByLabel("Title").fill("Hill");
  await cell(page, "D4").click();
  await expectVerdict(page, /^Ready/);
  const before = await stored(page);
  await button(page, "Test Play").click();
  await solveBasinBoard(page);
  await answer(page, "Back to Workshop");
  expect(await stored(page)).toEqual(before);

  await cell(page, "C3").click();
  await expectVerdict(page, "C3 is spare");
  await page.goBack();
  await expect(page.getByText("1 spring left")).toBeVisible();
  await link(page, "Back to Workshop").click();
  await expectVerdict(page, "C3 is spare");
  await button(page, "More").focus();
  await press(page, "Control+z", "Meta+z");
  await expectVerdict(page, "No springs yet");
  await press(page, "Control+y", "Control+Shift+Z");
  await expectVerdict(page, "C3 is spare");
  await expect(page.getByLabel("Title")).toHaveValue("Hill");
  await page.getByLabel("Title").press("Control+z");
  await more(page, "Drafts");
  await expect(dialog(page, "Drafts").getByRole("listitem")).toHaveCount(1);
  await expectVerdict(page, "C3 is spare");
});

test("drafts can be told apart, open as they are now, and come back when deleted", async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime("2027-01-05T12:00");
  await startDraft(page, "Villages", "Medium");
  const address = page.url();
  await page.clock.setFixedTime("2027-01-07T12:00");
  await redraft(page, "Gauges", "Blank");
  await page.getByLabel("Title").fill("Delta");
  await more(page, "Drafts");
  const rows = dialog(page, "Drafts").getByRole("listitem");
  await expect(rows).toHaveText([/Delta.*7 Jan 2027 · Not ready/, /Untitled.*5 Jan 2027 · Ready/]);
  await expect(rows.locator("svg.picture")).toHaveCount(2);

  const other = await context.newPage();
  await other.goto(address);
  await other.getByLabel("Title").fill("Fork");
  await page.getByRole("button", { name: /^Fork/ }).click();
  await expect(page.getByLabel("Title")).toHaveValue("Fork");

  await more(page, "Drafts");
  await button(page, "Delete Delta").click();
  await expect(button(page, "Bring Back Delta")).toBeFocused();
  await button(page, "Delete Fork").click();
  await answer(page, "Close");
  await expectVerdict(page, "No well yet");
  await more(page, "Drafts");
  await button(page, "Bring Back Delta").click();
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Delta");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a height counts as it is typed, and a long title is shown whole", async ({ page }) => {
    await page.goto("?screen=workshop");
    await cell(page, "D4").tap();
    await choose(page, "Height");
    await page.getByLabel("Height to paint").fill("1");
    await DRAGS.finger(page, [await middle(cell(page, "A1")), await middle(cell(page, "C1"))]);
    await expect(page.getByRole("gridcell", { name: /height 1,/ })).toHaveCount(3);
    await button(page, "Undo").tap();
    await expectVerdict(page, /^Ready/);
    await page.getByLabel("Title").fill("W".repeat(60));
    await button(page, "Test Play").tap();
    await expect(title(page)).toContainText("W".repeat(60));
    const spill = (h1) =>
      Math.max(h1.scrollWidth - h1.clientWidth, h1.scrollHeight - h1.clientHeight);
    expect(await title(page).evaluate(spill)).toBeLessThan(3);
    await expect(title(page)).toBeInViewport({ ratio: 1 });
  });
});

test("a link that was changed names the cause", async ({ page }) => {
  await startDraft(page, "Basin", "Easy");
  await page.getByLabel("Title").fill("Two rivers");
  const url = await sharedLink(page);
  await page.goto(url.replace("Two", "Ten"));
  await expect(alert(page, "The title in that link was changed.")).toBeVisible();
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
    expect(["game", "pages"].map((part) => loaded.some(isPart(part)))).toEqual([true, false]);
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
