// Making boards: how long it takes, whether the page stays alive, and what it leaves behind.

import { boards, CELL, HEAVY, linkTo, SMALL } from "./boards.js";
import { drawn, percentile } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

/**
 * @param {Page} page
 * @param {import("./boards.js").Board[]} list
 * @returns {Promise<number[]>} How long each took to make.
 */
function openAll(page, list) {
  return page.evaluate(async (list) => {
    const times = [];
    for (const board of list) times.push(await probe.open(board));
    probe.madeAt.clear();
    return times;
  }, list);
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export function generate(lab) {
  return lab.visit(linkTo(SMALL), {}, async (page) => {
    await drawn(page, CELL);
    const small = await openAll(page, boards(300, [5, 12]));
    lab.report("Making a board up to size 12, median", lab.time(percentile(small, 50)));
    lab.reportTime("Making a board up to size 12, p99", percentile(small, 99), 30);
    const large = await openAll(page, [...boards(30, [13, 32]), ...HEAVY]);
    lab.reportTime("Making a board, slowest of 345", Math.max(...small, ...large), 500);
  });
}

/**
 * @param {Lab} lab
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<unknown>} act
 * @returns {Promise<void>}
 */
async function reportLongTasks(lab, page, name, act) {
  const stop = await page.evaluateHandle(() => probe.record({ type: "longtask" }));
  await act();
  await settle(page);
  const tasks = await stop.evaluate((stop) => stop().map((task) => task.duration));
  const figure = tasks.length ? `${tasks.length}, to ${lab.time(Math.max(...tasks))}` : "0";
  lab.report(`Tasks over 50 ms, ${name}`, figure, "none", tasks.length === 0);
}

/**
 * Waits until the board in hand is made and drawn.
 * @param {Page} page
 * @returns {Promise<void>}
 */
function settle(page) {
  return page.evaluate(async () => {
    await probe.until(() => !document.querySelector(".board.busy"));
    await probe.still();
  });
}

/**
 * Presses a button from inside the page, where Playwright's search by role would be a long task.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<void>}
 */
function press(page, name) {
  return page.evaluate((name) => {
    const button = [...document.querySelectorAll("button")].find(
      (button) => button.textContent?.trim() === name,
    );
    if (!button) throw new Error(`There is no ${name} button.`);
    button.click();
  }, name);
}

/**
 * @param {Page} page
 * @returns {Promise<{ shown: number, made: number }>} Times for the slowest of the heavy boards.
 */
async function progressTimes(page) {
  const times = await openAll(page, HEAVY.slice(0, 5));
  await openAll(page, [SMALL]);
  return page.evaluate(
    async ({ code }) => {
      let shown = Number.NaN;
      const observer = new MutationObserver(() => {
        if (document.querySelector("[role=progressbar]")) shown ||= performance.now();
      });
      observer.observe(document.body, { childList: true, subtree: true });
      const start = probe.enter(code);
      await probe.until(() => probe.madeAt.has(code));
      observer.disconnect();
      return { shown: shown - start, made: Number(probe.madeAt.get(code)) - start };
    },
    HEAVY[times.indexOf(Math.max(...times))],
  );
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export function busy(lab) {
  return lab.visit(linkTo(SMALL), { slowCpu: true }, async (page, devtools) => {
    await drawn(page, CELL);
    await page.getByText("Board settings").click();
    const slider = page.getByRole("slider", { name: "Size" });
    await slider.scrollIntoViewIfNeeded();
    const box = await slider.boundingBox();
    if (!box) throw new Error("The Size slider is not showing.");
    await reportLongTasks(lab, page, "dragging Size from 8 to 32", async () => {
      await page.mouse.move(box.x + box.width * 0.14, box.y + box.height / 2);
      await page.mouse.down();
      await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 24 });
      await page.mouse.up();
    });
    await drawn(page, CELL, 32 * 32);
    await page.evaluate(() => scrollTo(0, 0));
    await reportLongTasks(lab, page, "making 3 heavy boards", () =>
      openAll(page, HEAVY.slice(5, 8)),
    );
    await reportLongTasks(lab, page, "searching for each grade", async () => {
      for (const grade of ["Easy", "Medium", "Hard"]) {
        await press(page, grade);
        await settle(page);
      }
    });

    // At four times, a fast machine makes every board before progress is due.
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 12 });
    const { shown, made } = await progressTimes(page);
    lab.report("A slow board, CPU slowed 12 times", lab.time(made));
    const figure = shown ? lab.time(shown) : "never";
    lab.report("Its progress shows after", figure, "150 to 200 ms", shown >= 150 && shown <= 200);

    await settle(page);
    const isCancelled = await page.evaluate(
      async ({ older, newer, wait }) => {
        probe.enter(older.code);
        await new Promise((resolve) => setTimeout(resolve));
        await probe.open(newer);
        await new Promise((resolve) => setTimeout(resolve, wait));
        return !probe.madeAt.has(older.code);
      },
      { older: HEAVY[8], newer: SMALL, wait: 2 * made },
    );
    lab.report(
      "An older request",
      isCancelled ? "cancelled" : "finished",
      "cancelled",
      isCancelled,
    );
  });
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export function memory(lab) {
  return lab.visit(linkTo(SMALL), {}, async (page, devtools) => {
    await drawn(page, CELL);
    const list = boards(1100, [5, 12]);
    /** Counts on the same board each time, after a large one. */
    const census = async () => {
      await openAll(page, [HEAVY[0], SMALL]);
      await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const wasm = await page.evaluate(() => Number(probe.memory?.buffer.byteLength));
      return {
        "Wasm memory, kB": wasm / 1000,
        "Script heap, kB": usedSize / 1000,
        "DOM nodes": nodes,
        Listeners: jsEventListeners,
      };
    };
    await openAll(page, list.slice(0, 100));
    const before = Object.values(await census());
    await openAll(page, list.slice(100));
    const after = await census();

    const megabytes = after["Wasm memory, kB"] / 1000;
    lab.report("Wasm memory", `${megabytes.toFixed(1)} MB`, "under 32 MB", megabytes < 32);
    for (const [index, [name, value]] of Object.entries(after).entries()) {
      const figure = `${Math.round(before[index])} to ${Math.round(value)}`;
      lab.report(`${name}, over 1,000 boards`, figure, "within 10%", value <= 1.1 * before[index]);
    }
  });
}
