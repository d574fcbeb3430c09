import { expect, test } from "../support/fixtures.js";
import { button, status, title } from "../support/locators.js";
import { PHONE } from "../support/pointers.js";
import { PUZZLES } from "../support/puzzles.js";
import { message } from "../support/words.js";
import { expectBoard, expectStarted, holdBack, isPart } from "./site.js";

test.use({ serviceWorkers: "block" });

/** Opens `query` with every file but the page held back, until the returned function is called. */
async function openPageAlone(page, host, query) {
  const release = holdBack(host, (path) => path !== "/basin/");
  await page.goto(`./${query}`, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await page.waitForFunction(() => document.readyState !== "loading");
  return async () => {
    release();
    await expectStarted(page);
  };
}

const places = (locator) =>
  locator.filter({ visible: true }).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [element.href ?? element.tagName, x, y, width, height].join(" ");
    }),
  );

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 720 },
]) {
  test.describe(`${viewport.width} pixels wide`, () => {
    test.use({ viewport });

    test("the menu paints from the page alone, and nothing moves or loses focus", async ({
      page,
      host,
    }) => {
      const start = await openPageAlone(page, host, "");
      const parts = page.locator("#app").locator("a, button, h1, h2");
      const before = await places(parts);
      const daily = page.getByRole("link", { name: "Daily Basin" });
      await daily.focus();
      await start();
      await expect(daily).toBeFocused();
      await page.evaluate(() => scrollTo(0, 0));
      expect(await places(parts)).toEqual(before);
    });
  });
}

test("its links work before the app has loaded", async ({ page, host }) => {
  const release = holdBack(host, isPart("game"));
  await page.goto("./");
  await page.getByRole("link", { name: "Daily Basin" }).click();
  await expect(page).toHaveURL(/screen=daily-basin/);
  release();
  await expectBoard(page);
});

test("another language gets no flash of English", async ({ page, host }) => {
  await openPageAlone(page, host, "?lang=fr");
  await expect(page.getByRole("link", { name: "Bassin du jour" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Daily Basin" })).toHaveCount(0);
});

/** Opens `query` with the game held back, until the returned function is called. */
async function openPreview(page, host, query) {
  const release = holdBack(host, isPart("game"));
  await page.goto(query);
  await expect(page.locator("#loading .grid-layers svg").first()).toBeVisible();
  return async () => {
    release();
    await expectStarted(page);
    await expectBoard(page);
  };
}

const PREVIEWED = [
  ...Object.values(PUZZLES).map(({ shared }) => shared),
  "?screen=daily-gauges&lang=sw",
  "?atlas=sicily-1&guest=1",
  "?screen=lesson",
];

for (const [name, device] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    for (const query of name === "phone" ? PREVIEWED : PREVIEWED.slice(1, 3)) {
      test(`${query} shows its board before the app, and nothing changes`, async ({
        page,
        host,
      }) => {
        const start = await openPreview(page, host, query);
        const parts = page.locator("#app").locator("h1, .goal, .grid-layers");
        const seen = async () => ({
          places: await places(parts),
          words: await page.locator("#app").locator("h1, .goal, .cost").allTextContents(),
          picture: await page.locator(".grid-layers svg *").count(),
        });
        const before = await seen();
        await start();
        await expect.poll(seen).toEqual(before);
        const shifts = await page.evaluate(() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({ type: "layout-shift", buffered: true });
          return observer.takeRecords().map(({ value }) => value);
        });
        expect(shifts).toEqual([]);
      });
    }
  });
}

test("a preview speaks the player's language, keeps nothing and plays no press", async ({
  page,
  host,
}) => {
  const start = await openPreview(page, host, `${PUZZLES.Basin.shared}&lang=fr`);
  await expect(title(page)).toHaveText("Bassin");
  await expect(status(page)).toContainText("Le jeu arrive");
  const land = page.locator(".grid-viewport");
  await land.click({ force: true });
  await page.mouse.down();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await start();
  await page.mouse.up();
  await button(page, message("fr", "common-hint")).press("Tab");
  await expect(page.locator(".says")).toHaveClass(/new/);
});
