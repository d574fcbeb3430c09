import { expect, test } from "../support/fixtures.js";
import { expectBoard, expectStarted, holdBack } from "./site.js";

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
  const start = await openPageAlone(page, host, "");
  await page.getByRole("link", { name: "Daily Basin" }).click({ noWaitAfter: true });
  await expect(page).toHaveURL(/screen=daily-basin/);
  await start();
  await expectBoard(page);
});

test("another language gets no flash of English", async ({ page, host }) => {
  await openPageAlone(page, host, "?lang=fr");
  await expect(page.getByRole("link", { name: "Bassin du jour" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Daily Basin" })).toHaveCount(0);
});
