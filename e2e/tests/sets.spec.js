// Making a set, and playing its link as a pupil would.

import { press, tabTo, walkTo } from "../support/access.js";
import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { expect, test, watchForProblems } from "../support/fixtures.js";
import { deduceGauges, readGaugesBoard } from "../support/gauges-player.js";
import {
  alert,
  button,
  dialog,
  focusedCell,
  link,
  settled,
  status,
  title,
} from "../support/locators.js";
import { print } from "../support/paper.js";
import { cell, cheapestRoute, readPathBoard } from "../support/path-player.js";
import { handedOver } from "../support/share.js";
import { parNetwork, readVillagesBoard } from "../support/villages-player.js";
import { expectVerdict, startDraft } from "../support/workshop.js";

const TITLE = "<i>Été</i> & co";

/** The cells to choose on each board of the set, in its order. */
const SOLVERS = [
  async (page) => parNetwork(await readVillagesBoard(page)),
  async (page) => cheapestRoute(await readPathBoard(page)),
  async (page) => deduceGauges(await readGaugesBoard(page)),
  async (page) => deduceSprings(await readBasinBoard(page)),
];

const boards = (page) => page.getByRole("list", { name: "Boards" }).getByRole("listitem");

/** Opens Add Boards, fills in its fields by their labels, and presses one of its buttons. */
async function add(page, name, fields = {}) {
  const adding = dialog(page, "Add Boards");
  if (!(await adding.isVisible())) await button(page, "Add Boards").click();
  for (const [label, value] of Object.entries(fields)) {
    const field = adding.getByLabel(label);
    await (typeof value === "string" ? field.fill(value) : field.selectOption(value));
  }
  await adding.getByRole("button", { name }).click();
}

/** Presses a control with the keyboard alone. */
async function enter(page, control) {
  await control.waitFor();
  await settled(page);
  await tabTo(page, control);
  await press(page, "Enter");
}

test("a mixed set is made, and a guest plays its link to the end by keys alone", async ({
  page,
  browser,
  host,
  problems,
}) => {
  test.slow();
  await startDraft(page, "Basin", "Easy");
  await expectVerdict(page, /^Ready/);
  await page.goto("?screen=sets");
  await button(page, "New Set").click();
  await page.getByLabel("Title").fill(TITLE);
  await page.getByLabel("Author").fill("Amani");
  await add(page, "Add from Link", { "Code or link": "Try https://example.org/?path=3!" });
  await expect(boards(page)).toHaveCount(1);
  await add(page, "Add New Boards", { "New boards": "2", Puzzle: { label: "Villages" } });
  await expect(status(page)).toHaveText("Added 2 boards. The set has 3.");
  await add(page, "Add from Atlas");
  await expect(boards(page)).toHaveCount(4);
  await add(page, /Basin.*Ready/);
  await expect(boards(page)).toHaveCount(5);

  await page.getByLabel("Caption of board 2").fill("<b>Dig</b> less");
  await enter(page, button(page, "Move board 2 up"));
  await expect(button(page, "Move board 1 up")).toBeFocused();
  await expect(status(page)).toHaveText("It is now board 1 of 5.");
  await button(page, "Remove board 2").click();
  await enter(page, button(page, "Put It Back"));
  await button(page, "Remove board 3").click();
  await page.getByRole("checkbox", { name: "guest play" }).check();
  await page.reload();
  await expect(boards(page)).toHaveText([
    /1\. Villages · Easy .*Ready/,
    /2\. Water Path .*Ready/,
    /3\. Hawaiʻi .*Ready/,
    /4\. Basin, handmade .*Ready/,
  ]);
  const [, address] = (await handedOver(page, button(page, "Play Link"))).split("\n");
  const { length } = new URL(address).searchParams.get("set");
  await expect(page.getByText(`The link uses ${length} of its 6,000 characters.`)).toBeVisible();
  await button(page, "Print").click();
  await expect(status(page)).toContainText("Your pack is ready: 3 pages");
  expect((await print(page))[0].text).toMatch(/<i>Été<\/i> & co.*<b>Dig<\/b> less.*By Amani/);

  const profile = await browser.newContext();
  await watchForProblems(profile, host.origin, problems);
  const pupil = await profile.newPage();
  await pupil.goto(address);
  await expect(title(pupil)).toHaveText(TITLE);
  await enter(pupil, link(pupil, "Start"));
  for (const words of ["<b>Dig</b> less", "Dig trenches from the well", "Ground costs 1 drop"]) {
    await expect(pupil.getByText(words)).toBeVisible();
  }
  for (const [index, solve] of SOLVERS.entries()) {
    await expect(title(pupil)).toHaveText(`${index + 1} of 4 · ${TITLE}`);
    const cells = await solve(pupil);
    await expect(focusedCell(pupil)).toHaveCount(1);
    await settled(pupil);
    for (const position of cells) {
      await walkTo(pupil, position);
      await press(pupil, "Enter");
    }
    if (index === 1) await enter(pupil, button(pupil, "Submit Path"));
    await enter(pupil, link(pupil.getByRole("dialog"), index < 3 ? "Next" : "See Your Result"));
  }
  await pupil.reload();
  await tabTo(pupil, pupil.getByLabel("Your name"));
  await pupil.keyboard.type("Zawadi");
  const control = { click: () => enter(pupil, button(pupil, "Share")) };
  expect((await handedOver(pupil, control)).split("\n")).toEqual([
    `Wellspring · ${TITLE}`,
    "Zawadi",
    "4 of 4 solved",
    expect.stringMatching(/^1\. Villages · ★★★, \d+ drops, no hints$/),
    expect.stringMatching(/^2\. Water Path · solved, \d+ drops, no hints$/),
    "3. Gauges · ★★★, no hints",
    "4. Basin · ★★★, no hints",
  ]);
  expect((await profile.storageState()).origins).toEqual([]);
  await profile.close();
});

test("the lesson is played by pointer, and goes on where it was left", async ({ page }) => {
  await page.goto("?set=water");
  await link(page, "Start").click();
  await expect(page.getByText("Choose C2.")).toBeVisible();
  await expect(page.getByText("The shore is the row beside the sea.")).toBeVisible();
  await cell(page, "C2").click();
  await link(page, "Next").click();
  await expect(title(page)).toHaveText("2 of 8 · Where does water go?");
  await link(page, "All Boards").click();
  await expect(link(page, "Continue with Board 2")).toBeVisible();
  await expect(boards(page).first()).toContainText("✓ solved");
});

test("a set can be deleted and brought back, and bad input names its cause", async ({ page }) => {
  await startDraft(page, "Gauges");
  await cell(page, "D4").press("o");
  await page.goto("?screen=sets");
  await button(page, "New Set").click();
  await enter(page, button(page, "Play Link"));
  await expect(status(page)).toHaveText("Add a board first.");
  await add(page, /Gauges.*Not ready/);
  await expect(alert(page, "That draft is not ready.")).toBeVisible();
  await add(page, "Add from Link", { "Code or link": "?screen=stats" });
  await expect(alert(page, "That link names no board.")).toBeVisible();
  await add(page, "Add New Boards", { "New boards": "30", Puzzle: { label: "Water Path" } });
  await expect(boards(page)).toHaveCount(30);
  await add(page, "Add from Atlas");
  await expect(alert(page, "there is room for 0 more")).toBeVisible();
  await press(page, "Escape");
  const [, address] = (await handedOver(page, button(page, "Play Link"))).split("\n");

  await link(page, "All Sets").click();
  await button(page, "Delete Untitled set").click();
  await button(page, "Bring Back Untitled set").click();
  await page.reload();
  await expect(page.getByRole("button", { name: /30 boards.*Ready/ })).toBeVisible();

  await page.goto(address.slice(0, -9));
  await expect(alert(page, "The link to that set is cut short.")).toBeVisible();
});
