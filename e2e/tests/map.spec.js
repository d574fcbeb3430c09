// The map on the page. What it draws is tested natively, in art/tests.

import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { HARD, readGaugesBoard, rulesOf } from "../support/gauges-player.js";
import { button, expectSelected, settled } from "../support/locators.js";
import { cell } from "../support/path-player.js";
import { middle, PHONE } from "../support/pointers.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const EXAMPLE = "?code=B0B0bgTL9";

const drawn = (page, sign) => page.locator(`.scene .art-${sign}`);

/** The positions of the cells whose middles lie within a `sign`. */
const covered = (page, sign) =>
  page.getByRole("gridcell").evaluateAll((cells, sign) => {
    const paths = [...document.querySelectorAll(`.scene .art-${sign}`)];
    const isCovered = (one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      const at = new DOMPoint(x + width / 2, y + height / 2);
      return paths.some((it) => it.isPointInFill(at.matrixTransform(it.getScreenCTM().inverse())));
    };
    return cells.filter(isCovered).map((one) => one.dataset.cell);
  }, sign);

test("the map lies under its cells, and a move keeps its land and heights", async ({ page }) => {
  await page.goto(EXAMPLE);
  const board = await readBasinBoard(page);
  const gold = board.cells.filter((one) => one.isGold).map((one) => one.position);
  expect(await covered(page, "gold")).toEqual(gold);

  const kept = await page.locator(".art-land *, .art-survey *").elementHandles();
  await cell(page, deduceSprings(board)[0]).click();
  await expect(drawn(page, "found")).toHaveCount(1);
  await page.keyboard.press("z");
  await expect(drawn(page, "found")).toHaveCount(0);
  const connected = await page.evaluate((all) => all.map((one) => one.isConnected), kept);
  expect(new Set(connected)).toEqual(new Set([true]));
});

test("Flow is one press away, and each puzzle keeps its own choice", async ({ page }) => {
  const expectFlow = async (isOn) => {
    await expect(button(page, "Flow")).toHaveAttribute("aria-pressed", `${isOn}`);
    await expect(drawn(page, "arrows")).toHaveCount(Number(isOn));
    await expect(drawn(page, "height").first()).toBeVisible({ visible: !isOn });
  };
  for (const [query, usual] of [
    [EXAMPLE, false],
    [HARD, true],
  ]) {
    await page.goto(query);
    await expectFlow(usual);
    await button(page, "Flow").click();
    await page.reload();
    await expectFlow(!usual);
  }
  await button(page, "More").click();
  await settled(page);
  await page.getByRole("checkbox", { name: "Downhill marks" }).check();
  await expect(drawn(page, "arrows")).toHaveCount(1);
  await expect(drawn(page, "height").first()).toBeVisible();
});

/** Two cells that could hold a spring, each with the clues that it feeds. */
async function feeders(page) {
  await page.goto(HARD);
  const rules = rulesOf(await readGaugesBoard(page));
  const sites = rules.get("total").cells;
  rules.delete("total");
  const fed = (site) => [...rules.keys()].filter((clue) => rules.get(clue).cells.includes(site));
  return [sites[0], sites.at(-1)].map((site) => ({ site, fed: fed(site) }));
}

test("pointing at a cell, or focusing it, lights the clues that it feeds", async ({ page }) => {
  const [one, other] = await feeders(page);
  await cell(page, one.site).hover();
  await expect.poll(() => covered(page, "halo")).toEqual(one.fed);
  await page.mouse.move(0, 0);
  await expect(drawn(page, "halo")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await cell(page, other.site).focus();
  await expect.poll(() => covered(page, "halo")).toEqual(other.fed);
  await expectSelected(page, []);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("holding a cell lights the clues that it feeds, and plays nothing", async ({ page }) => {
    const [{ site, fed }, other] = await feeders(page);
    const browser = await page.context().newCDPSession(page);
    const touchPoints = [await middle(cell(page, site))];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect.poll(() => covered(page, "halo")).toEqual(fed);
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await cell(page, other.site).tap();
    await expectSelected(page, [other.site]);
    await expect(cell(page, site)).not.toHaveAccessibleName(/ruled out/);
    await expect(drawn(page, "halo")).toHaveCount(0);
  });

  test("an island is shown without its sea, which focus keeps out of", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto("?atlas=sardinia-1");
    await cell(page, "C5").focus();
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowLeft");
    await expect(cell(page, "C5")).toBeFocused();
    const [west, east] = await Promise.all(["C1", "G9"].map((at) => cell(page, at).boundingBox()));
    expect(east.x + east.width - west.x).toBeGreaterThan(390 * 0.65);
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    expect(await covered(page, "coast")).toContain("E5");
  });
});
