import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { link, title, viaMenu } from "../support/locators.js";
import { cell } from "../support/path-player.js";
import { DIST, NEXT_DIST } from "../support/paths.js";
import {
  BOARD,
  expectBoard,
  expectStarted,
  goOffline,
  holdBack,
  isWasm,
  NOT_FOUND,
  visitAndStore,
  wasmIn,
  wasmsIn,
} from "./site.js";

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());

test.describe("offline", () => {
  test("after one visit to the menu, what was never seen opens", async ({ page, host }) => {
    await visitAndStore(page);
    await goOffline(page, host);
    await link(page, "Stats").click();
    await expect(title(page)).toHaveText("Stats");
    for (const query of [`${BOARD}&from=chat#top`, "?atlas=sicily-1", "?screen=workshop"]) {
      await page.goto(query);
      await expectBoard(page);
    }
  });

  test("a set opens, and keeps its progress", async ({ page, host }) => {
    await visitAndStore(page);
    await goOffline(page, host);
    await page.goto("?set=water&n=1");
    await cell(page, "C2").click();
    await expect(link(page, "Next")).toBeVisible();
    await page.goto("?set=water");
    await expect(link(page, "Continue with Board 2")).toBeVisible();
  });

  test("nothing that is stored waits for a host that never answers", async ({ page, host }) => {
    await visitAndStore(page);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    holdBack(host, () => true);
    await page.goto("?screen=workshop");
    await expectBoard(page);
  });

  test("copies and other apps on one origin leave each other alone", async ({ page, host }) => {
    host.folders["/basin/copy/"] = DIST;
    await visitAndStore(page);
    await page.evaluate(() => caches.open("another-app"));
    await visitAndStore(page, "copy/");
    expect((await page.goto("no-such-page")).status()).toBe(404);
    await page.goto("./");
    await publish(page, host);
    await page.reload();
    await expectOldReleaseDropped(page, 3);
    expect(await cacheNames(page)).toContain("another-app");

    await goOffline(page, host);
    await page.goto(`copy/${BOARD}`);
    await expectRelease(page, DIST);
  });

  test("a cache that another app cleared is filled again", async ({ page, host }) => {
    await visitAndStore(page);
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await page.reload();
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match("./"))))
      .toBe(true);
    await goOffline(page, host);
    await page.goto(BOARD);
    await expectBoard(page);
  });

  test("where workers are refused, the game plays all the same", async ({ page }) => {
    await page.addInitScript("delete Navigator.prototype.serviceWorker");
    await page.goto(BOARD);
    await expectBoard(page);
  });
});

/**
 * Waits until `read` gives the new worker's `state`. A request in the moment of the hand-over
 * restarts the old worker, which under test never stops by itself, so a long wait stops it.
 */
async function expectWorkerState(page, read, state) {
  let waits = 0;
  const look = async () => {
    const now = await read();
    if (now === "installed" && ++waits === 5) {
      const session = await page.context().newCDPSession(page);
      await session.send("ServiceWorker.enable");
      await session.send("ServiceWorker.stopAllWorkers");
    }
    return now;
  };
  await expect.poll(look, { timeout: 60_000 }).toBe(state);
}

/**
 * Puts the next release on the host, and returns to the tab, which makes it look.
 * Waits until the new worker is in `finalState`.
 */
async function publish(page, host, finalState = "activated") {
  await expectStarted(page);
  // Listen before the host changes: the browser also looks by itself, soon after a page load.
  const found = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const workers = [];
    registration.addEventListener("updatefound", () => workers.push(registration.installing));
    return workers;
  });
  host.folders["/basin/"] = NEXT_DIST;
  const look = () =>
    found.evaluate(([worker]) => {
      if (!worker) document.dispatchEvent(new Event("visibilitychange"));
      return worker?.state;
    });
  await expectWorkerState(page, look, finalState);
}

/** The page and the wasm that it runs come from `folder`. */
async function expectRelease(page, folder) {
  await expectStarted(page);
  await expect(page.locator("html[data-next-release]")).toHaveCount(folder === NEXT_DIST ? 1 : 0);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((r) => r.name),
  );
  const names = loaded.filter(isWasm).map((url) => url.split("/").pop());
  expect(names).toContain(wasmIn(folder));
  expect(wasmsIn(folder)).toEqual(expect.arrayContaining(names));
}

/** Waits until the release that is on its way in has taken over. */
async function takenOver(page) {
  const workers = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return (installing ?? waiting ?? active).state;
    });
  await expectWorkerState(page, workers, "activated");
}

/** A release is dropped at the first page load after its last page has gone. */
async function expectOldReleaseDropped(page, cachesLeft) {
  await expect(async () => {
    await page.reload();
    await expectStarted(page);
    expect(await cacheNames(page)).toHaveLength(cachesLeft);
  }).toPass();
}

test.describe("a new release", () => {
  test("reaches a player who only ever reloads one tab", async ({ page, host }) => {
    expect(wasmIn(NEXT_DIST)).not.toBe(wasmIn(DIST));
    await visitAndStore(page, BOARD);
    host.folders["/basin/"] = NEXT_DIST;
    await page.reload();
    await expectRelease(page, DIST);
    await expect.poll(() => cacheNames(page), { timeout: 60_000 }).toHaveLength(2);
    await takenOver(page);
    await expectOldReleaseDropped(page, 1);
    await expectRelease(page, NEXT_DIST);

    await goOffline(page, host);
    await page.reload();
    await expectRelease(page, NEXT_DIST);
    await expectBoard(page);
  });

  test("leaves an open board as it is, while a new tab gets the new files", async ({
    page,
    context,
    host,
  }) => {
    await visitAndStore(page, BOARD);
    const board = await page.getByRole("grid").elementHandle();
    await publish(page, host);

    const newTab = await context.newPage();
    await newTab.goto("./");
    await expectRelease(newTab, NEXT_DIST);
    await newTab.reload();
    await expectRelease(newTab, NEXT_DIST);
    expect(await board.evaluate((grid) => grid.isConnected)).toBe(true);
    // The old page asks only now for its last part, which the host no longer has.
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await viaMenu(page, "Stats");
    await expect(title(page)).toHaveText("Stats");
    await expectRelease(page, DIST);

    await page.close();
    await expectOldReleaseDropped(newTab, 1);
  });

  test("keeps its cache through page loads while it installs", async ({ page, host }) => {
    await visitAndStore(page);
    const resume = holdBack(host, (path) => path.endsWith(wasmIn(NEXT_DIST)));
    host.folders["/basin/"] = NEXT_DIST;
    // The real cache is filled too quickly to catch, so an empty one stands in for it.
    const [current] = await cacheNames(page);
    const filling = `${current}-next`;
    await page.evaluate(async (name) => {
      const registration = await navigator.serviceWorker.ready;
      while (!registration.installing) await registration.update();
      await caches.open(name);
    }, filling);

    const pins = () =>
      page.evaluate(async (name) => {
        const keys = await (await caches.open(name)).keys();
        return keys.map(({ url }) => url).filter((url) => url.includes("pinned-page"));
      }, current);
    const before = await pins();
    await page.reload();
    // A page is pinned once the tidying for its load is over.
    await expect.poll(async () => (await pins()).some((pin) => !before.includes(pin))).toBe(true);
    expect(await cacheNames(page)).toContain(filling);
    resume();
  });

  const halfDeployed = {
    "lacks the new wasm": (path, reply) => isWasm(path) && Object.assign(reply, NOT_FOUND),
    "still has the old page": (path, reply) =>
      path === "/basin/" && Object.assign(reply, { body: readFileSync(join(DIST, "index.html")) }),
  };
  for (const [state, spoil] of Object.entries(halfDeployed)) {
    test(`waits while the host ${state}`, async ({ page, host }) => {
      await visitAndStore(page);
      host.beforeReply = spoil;
      await publish(page, host, "redundant");
      await page.reload();
      await expectRelease(page, DIST);

      host.beforeReply = () => {};
      await expect(async () => {
        await page.evaluate(
          async () => void (await (await navigator.serviceWorker.ready).update()),
        );
        await takenOver(page);
        await page.reload();
        await expect(page.locator("html[data-next-release]")).toHaveCount(1, { timeout: 500 });
      }).toPass();
      await expectRelease(page, NEXT_DIST);
    });
  }
});
