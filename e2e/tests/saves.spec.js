// Progress is kept, whatever state the storage is in.

import { basinCode } from "../support/basin-codes.js";
import {
  deduceSprings,
  inland,
  marks,
  readBasinBoard,
  solveBasinBoard,
} from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { answer, button, expectSelected, link, title, viaMenu } from "../support/locators.js";
import { openBoardSettings, slider } from "../support/panel.js";
import {
  cell,
  cheapestRoute,
  DIRECT,
  expectFigures,
  layPath,
  readPathBoard,
  startRun,
  winPathBoard,
} from "../support/path-player.js";
import {
  expectStatus,
  exportFile,
  FIXTURE,
  importFile,
  notices,
  RECORDS,
  seed,
  solvedOn,
  stored,
} from "../support/saves.js";
import { startDraft } from "../support/workshop.js";

const RUN = RECORDS["run:7"];
const CODE = basinCode({ seed: 1 });

test.describe("every action is saved", () => {
  test("a run, its half-drawn path and the high score", async ({ page }) => {
    await startRun(page);
    await winPathBoard(page);
    await answer(page, "Next Level");
    await expect(title(page)).toHaveText(/^Level 2/);
    const begun = cheapestRoute(await readPathBoard(page)).slice(0, 4);
    await layPath(page, begun);

    await page.goto("./");
    await link(page, "Resume Game").click();
    await expect(title(page)).toHaveText(/^Level 2/);
    await expectSelected(page, begun);
    await expectFigures(page, "Points 140", "High score 140");
  });

  test("Basin progress, on its own board only", async ({ page }) => {
    await page.goto(`?code=${CODE}`);
    const [spring] = deduceSprings(await readBasinBoard(page));
    await inland(page).first().click({ button: "right" });
    await cell(page, spring).click();
    await expectSelected(page, [spring]);

    // The same terrain, with one more spring.
    await openBoardSettings(page);
    await slider(page, "Springs").press("ArrowRight");
    await expect(page.getByText("3 springs left", { exact: true })).toBeVisible();
    await expectSelected(page, []);
    await expect(marks(page)).toHaveCount(0);

    await page.goto(`?code=${CODE}`);
    await expectSelected(page, [spring]);
    await expect(marks(page)).toHaveCount(1);
  });

  test("the first of more than 200 boards is still there", async ({ page }) => {
    await page.goto(`?code=${CODE}`);
    await inland(page).first().click({ button: "right" });
    await expect(marks(page)).toHaveCount(1);
    const record = JSON.parse((await stored(page))[`wellspring:basin:${CODE}`]);
    const later = Array.from({ length: 200 }, (_, index) => [
      `basin:${basinCode({ seed: 100 + index })}`,
      { ...record, stamp: record.stamp + 1 + index },
    ]);
    await seed(page, Object.fromEntries(later));
    await page.goto(`?code=${basinCode({ seed: 2 })}`);
    await solveBasinBoard(page);

    await page.goto(`?code=${CODE}`);
    await expect(marks(page)).toHaveCount(1);
    const keys = Object.keys(await stored(page));
    expect(keys.filter((key) => key.startsWith("wellspring:basin:"))).toHaveLength(202);
  });
});

test("keys of other apps are never touched or exported", async ({ page }) => {
  const foreign = { settings: "{", "run:7": "theirs", wellspring: "1", "wellspring2:scores": "2" };
  await seed(page, foreign, "");
  await startRun(page, { query: "?dev=1" });
  await cell(page, "A1").click();
  await button(page, "Clear Save").click();
  await link(page, "Settings").click();
  await importFile(page, FIXTURE);
  await expectStatus(page, "Progress imported");
  expect(await exportFile(page)).not.toContain("theirs");
  const others = Object.entries(await stored(page)).filter(
    ([key]) => !key.startsWith("wellspring:"),
  );
  expect(Object.fromEntries(others)).toEqual(foreign);
});

test.describe("without storage", () => {
  const fill = () => {
    for (let size = 1 << 22, index = 0; size >= 1; size >>= 1) {
      try {
        for (;;) localStorage.setItem(`f${index++}`, "x".repeat(size));
      } catch {}
    }
  };
  const faults = {
    blocked: () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      }),
    missing: () => Object.defineProperty(window, "localStorage", { value: undefined }),
    full: fill,
  };
  for (const [name, fault] of Object.entries(faults)) {
    test(`${name}: play goes on from memory, and the player is told once`, async ({ page }) => {
      await page.addInitScript(fault);
      await startRun(page);
      await expect(notices(page)).toContainText("cannot save");
      await button(page, "Dismiss").click();
      await layPath(page, DIRECT.slice(0, 3));
      await viaMenu(page, "Resume Game");
      await expectSelected(page, DIRECT.slice(0, 3));
      await expect(notices(page)).toHaveText("");

      await viaMenu(page, "Settings");
      expect(await exportFile(page)).toContain(`"path":"${DIRECT.slice(0, 3).join(" ")}"`);
    });
  }

  test("the notice exports all that was made in this visit", async ({ page }) => {
    await page.addInitScript(faults.blocked);
    await startDraft(page, "Basin");
    await page.getByLabel("Title").fill("Only in memory");
    await cell(page, "D4").click();
    expect(await exportFile(page)).toContain("Only in memory");
  });

  test("once there is room, one move saves all that was waiting", async ({ page }) => {
    await page.goto("LICENSE");
    await page.evaluate(fill);
    await startRun(page);
    await layPath(page, DIRECT.slice(0, 2));
    await expect(notices(page)).toContainText("cannot save");
    await button(page, "Dismiss").click();
    await viaMenu(page, "Settings");
    await page.evaluate(() => localStorage.removeItem("f0"));
    await page.getByRole("radio", { name: "Dark" }).check();
    await page.goto("?screen=run");
    await expectSelected(page, DIRECT.slice(0, 2));
  });
});

test("the browser is asked to keep the saves once there is a win", async ({ page }) => {
  await page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++asked");
  await page.goto(`?code=${CODE}`);
  await inland(page).first().click({ button: "right" });
  await expect(marks(page)).toHaveCount(1);
  expect(await page.evaluate("asked")).toBe(0);
  await inland(page).first().click({ button: "right" });
  await solveBasinBoard(page);
  expect(await page.evaluate("asked")).toBe(1);
  // Firefox puts the question to the player.
  await page.goto("?screen=lesson");
  await solveBasinBoard(page);
  expect(await page.evaluate("asked")).toBe(0);
});

test.describe("in Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) Version/17.0 Safari/604.1", timezoneId: "UTC" });

  test("a streak of three brings one offer to save the file through the sheet", async ({
    page,
  }) => {
    await page.clock.setFixedTime("2027-01-07T13:00Z");
    await page.addInitScript(
      "navigator.share = async ({ files }) => { window.sent = await files[0].text() }",
    );
    await seed(page, solvedOn("basin", "2027-01-06", "2027-01-07"));
    await page.goto("./");
    await expect(button(page, "Start Game")).toBeEnabled();
    await expect(notices(page)).toHaveText("");

    await seed(page, solvedOn("basin", "2027-01-05"));
    await page.goto("./");
    await button(notices(page), "Save Progress File").click();
    await expect.poll(() => page.evaluate("window.sent")).toContain("daily-basin:2027-01-05");
    await page.reload();
    await expect(button(page, "Start Game")).toBeEnabled();
    await expect(notices(page)).toHaveText("");
  });
});

test.describe("a bad record", () => {
  const damages = {
    "cut short": () => JSON.stringify(RUN).slice(0, 70),
    "of the wrong types": () => JSON.stringify({ ...RUN, lives: "two", path: [1] }),
    "with 99 lives": () => JSON.stringify({ ...RUN, lives: 99 }),
    "with a path through an obstacle": async (page) => {
      await page.goto("?path=12-7-0");
      const [goal] = [...(await readPathBoard(page))].find(([, kind]) => kind === "obstacle");
      const path = [..."ABCDEFGH"]
        .filter((column) => column <= goal[0])
        .map((column) => `${column}1`);
      for (let row = 2; row <= Number(goal[1]); row++) path.push(goal[0] + row);
      return JSON.stringify({ ...RUN, path: path.join(" ") });
    },
  };
  for (const [name, damage] of Object.entries(damages)) {
    test(`${name} is set aside, and the others survive`, async ({ page }) => {
      const damaged = await damage(page);
      await seed(page, { "run:7": damaged, scores: RECORDS.scores });
      await page.goto("./");
      await expect(notices(page)).toContainText(
        "Water Path run was damaged and has been set aside",
      );
      await expect(link(page, "Resume Game")).toHaveCount(0);
      await button(page, "Start Game").click();
      await cell(page, "A1").click();
      await expectFigures(page, "High score 4,110");
      const aside = Object.entries(await stored(page)).filter(([key]) =>
        key.startsWith("wellspring:damaged:run:7"),
      );
      expect(aside.map(([, text]) => text)).toEqual([damaged]);
    });
  }

  test("with a spring that its board lacks is set aside", async ({ page }) => {
    const damaged = JSON.stringify({ ...RECORDS["basin:O4PFdM_HX"], locked: "A1" });
    await seed(page, { "basin:O4PFdM_HX": damaged });
    await page.goto("?code=O4PFdM_HX");
    await expect(notices(page)).toContainText("a Basin board was damaged");
    await expectSelected(page, []);
    expect(Object.values(await stored(page))).toContain(damaged);
  });

  test("from a newer version is left untouched", async ({ page }) => {
    const newer = '{"format":2,"high":"a new shape"}';
    await seed(page, { scores: newer });
    await startRun(page);
    await winPathBoard(page);
    await answer(page, "Next Level");
    await expect(notices(page)).toContainText("saved by a newer Wellspring");
    await expectFigures(page, "High score 140");
    expect((await stored(page))["wellspring:scores"]).toBe(newer);
  });
});
