import { readFile } from "node:fs/promises";
import { basinCode } from "../support/basin-codes.js";
import { deduceSprings, readBasinBoard, solveBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button, dashboard, expectSelected, title } from "../support/locators.js";
import {
  cell,
  cheapestRoute,
  layPath,
  readPathBoard,
  winPathBoard,
} from "../support/path-player.js";
import { expectStatus, FIXTURE, notices, RECORDS, seed, stored } from "../support/saves.js";

const RUN = RECORDS["run:7"];
const CODE = basinCode({ seed: 1 });
const marks = (page) => page.getByRole("gridcell", { name: /ruled out/ });
const land = (page) => page.getByRole("gridcell", { name: /^(?!.*shore).*height/ });

async function startRun(page) {
  await page.goto("./");
  await button(page, "Start Game").click();
  return cheapestRoute(await readPathBoard(page));
}

async function importFile(page, content) {
  const file = {
    name: "progress.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  };
  await page.getByLabel("Import Progress").setInputFiles(file);
}

async function exportFile(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export Progress").click();
  return readFile(await (await download).path(), "utf8");
}

const fileOf = (records) => JSON.stringify({ app: "wellspring", format: 1, records });

test.describe("every action is saved", () => {
  test("a run, its half-drawn path and the high score", async ({ page }) => {
    await startRun(page);
    await winPathBoard(page);
    await button(page, "Next Level").click();
    await expect(title(page)).toHaveText(/^Level 2/);
    const begun = cheapestRoute(await readPathBoard(page)).slice(0, 4);
    await layPath(page, begun);

    await page.goto("./");
    await button(page, "Resume Game").click();
    await expect(title(page)).toHaveText(/^Level 2/);
    await expectSelected(page, begun);
    await expect(dashboard(page)).toContainText(/Points 140\s*High score 140/);
  });

  test("Basin progress, on its own board only", async ({ page }) => {
    await page.goto(`?code=${CODE}`);
    const [spring] = deduceSprings(await readBasinBoard(page));
    await land(page).first().click({ button: "right" });
    await cell(page, spring).click();
    await expectSelected(page, [spring]);

    // The same terrain, with one more spring.
    await page.getByRole("slider", { name: "Springs" }).press("ArrowRight");
    await expect(page.getByText("3 springs left", { exact: true })).toBeVisible();
    await expectSelected(page, []);
    await expect(marks(page)).toHaveCount(0);

    await page.goto(`?code=${CODE}`);
    await expectSelected(page, [spring]);
    await expect(marks(page)).toHaveCount(1);
  });

  test("stats and settings", async ({ page }) => {
    await page.goto(`?code=${CODE}`);
    await solveBasinBoard(page);
    await page.goto("?screen=settings");
    await page.getByRole("radio", { name: "Dark" }).check();
    await page.reload();
    await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
    await page.goto("?screen=stats");
    await expect(page.getByText("3 stars: 1 board")).toBeAttached();
  });

  test("the first of more than 200 boards is still there", async ({ page }) => {
    await page.goto(`?code=${CODE}`);
    await land(page).first().click({ button: "right" });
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
  await startRun(page);
  await cell(page, "A1").click();
  await page.goto("?screen=run&dev=1");
  await button(page, "Clear Save").click();
  await button(page, "Settings").click();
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
      const route = await startRun(page);
      await expect(notices(page)).toContainText("cannot save");
      await button(page, "Dismiss").click();
      await layPath(page, route.slice(0, 3));
      await button(page, "Main Menu").click();
      await button(page, "Resume Game").click();
      await expectSelected(page, route.slice(0, 3));
      await expect(notices(page)).toHaveText("");

      await button(page, "Main Menu").click();
      await button(page, "Settings").click();
      expect(await exportFile(page)).toContain(`"path":"${route.slice(0, 3).join(" ")}"`);
    });
  }

  test("saving resumes once there is room", async ({ page }) => {
    await page.goto("LICENSE");
    await page.evaluate(fill);
    const route = await startRun(page);
    await cell(page, route[0]).click();
    await expect(notices(page)).toContainText("cannot save");
    await page.evaluate(() => localStorage.removeItem("f0"));
    await cell(page, route[1]).click();
    await page.reload();
    await expectSelected(page, route.slice(0, 2));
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
      await expect(button(page, "Resume Game")).toHaveCount(0);
      await button(page, "Start Game").click();
      await cell(page, "A1").click();
      await expect(dashboard(page)).toContainText("High score 4110");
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
    await button(page, "Next Level").click();
    await expect(notices(page)).toContainText("saved by a newer Wellspring");
    await expect(dashboard(page)).toContainText("High score 140");
    expect((await stored(page))["wellspring:scores"]).toBe(newer);
  });
});

test.describe("two tabs", () => {
  /** A tab that misses every change, as a frozen one does. */
  async function staleTab(context, address) {
    const tab = await context.newPage();
    await tab.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await tab.goto(address);
    await expectSelected(tab, []);
    return tab;
  }

  test("each catches up with the other", async ({ page, context }) => {
    const route = await startRun(page);
    const other = await context.newPage();
    await other.goto("?screen=run");
    await layPath(other, route.slice(0, 2));
    await expectSelected(page, route.slice(0, 2));
    await cell(page, route[2]).click();
    await expectSelected(other, route.slice(0, 3));
  });

  test("a stale one keeps the newer level and high score", async ({ page, context }) => {
    await startRun(page);
    const stale = await staleTab(context, "?screen=run");
    // A tab in the background draws so rarely that each click takes seconds.
    await page.bringToFront();
    await winPathBoard(page);
    await button(page, "Next Level").click();
    await cell(page, "A1").click();
    await expectSelected(page, ["A1"]);
    const newer = await stored(page);
    await expect.poll(() => stored(stale)).toEqual(newer);
    await expect(title(stale)).toHaveText(/^Level 1/);

    await cell(stale, "A1").click();
    await expect(title(stale)).toHaveText(/^Level 2/);
    await expect(dashboard(stale)).toContainText("High score 140");
    expect(await stored(stale)).toEqual(newer);
  });

  test("a stale one adds to Basin progress", async ({ page, context }) => {
    const stale = await staleTab(context, `?code=${CODE}`);
    await page.goto(`?code=${CODE}`);
    const [spring] = deduceSprings(await readBasinBoard(page));
    await cell(page, spring).click();
    await expect
      .poll(async () => (await stored(stale))[`wellspring:basin:${CODE}`])
      .toContain(spring);
    await expectSelected(stale, []);
    await land(stale).first().click({ button: "right" });
    for (const tab of [stale, page]) {
      await expectSelected(tab, [spring]);
      await expect(marks(tab)).toHaveCount(1);
    }
  });
});

test.describe("progress files", () => {
  // After the fixture was played: an import brings times that lie in the future back to now.
  test.beforeEach(({ page }) => page.clock.setSystemTime("2027-02-01T12:00Z"));

  test("the committed save imports and opens", async ({ page }) => {
    await page.goto("?screen=settings");
    await importFile(page, FIXTURE);
    await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
    await page.goto("?screen=run");
    await expect(title(page)).toHaveText(/^Level 12/);
    await expect(dashboard(page)).toContainText(/Lives 2 of 3.*Points 4110/);
    await expectSelected(page, ["A1"]);
    await page.goto("?code=O4PFdM_HX");
    await expectSelected(page, [RECORDS["basin:O4PFdM_HX"].locked]);
    await expect(cell(page, "B1")).toHaveAccessibleName(/ruled out/);
    await expect(notices(page)).toHaveText("");
  });

  test("an export brings a run to a browser with other progress", async ({ page }) => {
    const route = await startRun(page);
    await layPath(page, route.slice(0, 3));
    await page.goto("?screen=settings");
    const file = await exportFile(page);
    await page.evaluate(() => localStorage.clear());
    await seed(page, { scores: RECORDS.scores });
    await page.goto("?screen=settings");
    await importFile(page, file);
    await expectStatus(page, "Progress imported");
    await page.goto("?screen=run");
    await expectSelected(page, route.slice(0, 3));
    await expect(dashboard(page)).toContainText("High score 4110");
  });

  test("of two states of a run the later wins, an ended one included", async ({ page }) => {
    const at = (offset) => ({ stamp: RUN.stamp + offset, played: RUN.played + offset });
    await seed(page, { "run:7": RUN });
    for (const [record, lives] of [
      [{ ...RUN, ...at(-5), lives: 1 }, 2],
      [{ ...RUN, ...at(5), lives: 1 }, 1],
      [{ format: 1, ...at(9), ended: true }, 0],
      [RUN, 0],
    ]) {
      await page.goto("?screen=settings");
      await importFile(page, fileOf({ "run:7": record }));
      await expectStatus(page, /Progress imported|already have everything/);
      await page.goto("?screen=run");
      if (lives) await expect(dashboard(page)).toContainText(`Lives ${lives} of 3`);
      else await expect(button(page, "Start Game")).toBeVisible();
    }
  });

  test("a file that an editor resaved imports the same", async ({ page }) => {
    const reversed = (_, value) =>
      typeof value === "object" ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const resaved = `\ufeff${JSON.stringify(JSON.parse(FIXTURE), reversed, "\t").replaceAll("\n", "\r\n")}`;
    for (const content of [resaved, Buffer.from(resaved, "utf16le")]) {
      await page.goto("?screen=settings");
      await importFile(page, content);
      await expectStatus(page, "Progress imported");
      expect(JSON.parse(await exportFile(page)).records).toEqual(RECORDS);
      await page.evaluate(() => localStorage.clear());
    }
  });

  test("a wrong file is refused with its cause, and nothing changes", async ({ page }) => {
    await seed(page, { "lesson:1": RECORDS["lesson:1"] });
    await page.goto("?screen=settings");
    await expect(title(page)).toHaveText("Settings");
    const before = await stored(page);
    for (const [content, cause] of [
      ["", "is empty"],
      ['{"app":"another","format":1,"records":{}}', "not a Wellspring progress file"],
      [FIXTURE.slice(0, 900), "cut short"],
      [Buffer.from("89504e470d0a1a0a0000000d", "hex"), "not a Wellspring progress file"],
      [FIXTURE.replace('"format":1', '"format":2'), "newer Wellspring"],
      [fileOf({ ...RECORDS, "run:7": { ...RUN, lives: 99 } }), "damaged at “run:7”"],
      [FIXTURE.padEnd(5 * 1024 * 1024 + 1), "over the limit of 5 MB"],
    ]) {
      await importFile(page, content);
      await expectStatus(page, cause);
      expect(await stored(page)).toEqual(before);
    }
  });
});
