// The oldest browsers supported, as far as a new Chromium can stand in for them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { DIST } from "../support/paths.js";
import { BOARD, expectBoard, isWasm } from "./site.js";

const styles = () =>
  readFileSync(join(DIST, "index.html"), "utf8").match(/<style>(.*?)<\/style>/s)[1];

test("the styles use nothing that the oldest browsers would drop", () => {
  const tooNew =
    /light-dark\(|:has\(|@container|subgrid|[{;](translate|scale|rotate):|@media[^{]*(not ?\(|[<>])/g;
  expect(styles().match(tooNew)).toBeNull();
});

test("each newer value follows a plain declaration of its property", () => {
  const isNewer = (declaration) => /color-mix\(|\d([sdl]v[hw]|cq[a-z]+)\b/.test(declaration);
  const property = (declaration) => declaration.split(":")[0];
  const unguarded = styles().replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
  const bare = [...unguarded.matchAll(/\{([^{}]*)\}/g)].flatMap(([, block]) => {
    const declarations = block.split(";");
    const plain = declarations.filter((one) => !isNewer(one)).map(property);
    // With var() in it, a declaration is accepted unread, and so hides the one before it.
    const isCovered = (one) => plain.includes(property(one)) && !/^--|var\(/.test(one);
    return declarations.filter((one) => isNewer(one) && !isCovered(one));
  });
  expect(bare).toEqual([]);
});

for (const [system, theme, isDark] of [
  ["light", "system", false],
  ["dark", "system", true],
  ["light", "dark", true],
  ["dark", "light", false],
]) {
  test(`the compiled colours follow the ${theme} theme on a ${system} system`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: system });
    await page.goto(BOARD);
    await expectBoard(page);
    const colour = await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      return getComputedStyle(document.body).backgroundColor;
    }, theme);
    expect(colour).toMatch(/^rgb\(/);
    expect(Number(colour.match(/\d+/g)[1]) < 128).toBe(isDark);
  });
}

for (const [browser, age] of Object.entries({
  "Chrome 101": "delete HTMLElement.prototype.inert",
  "Safari 15": "CSS.supports = () => false",
  "Firefox 114": "CSS.supports = () => true; delete Array.prototype.toSorted",
})) {
  test(`a browser like ${browser} is told the minimum`, async ({ page, host }) => {
    await page.addInitScript(age);
    await page.goto("./");
    const notice = page.getByRole("region", { name: "This browser is too old for Wellspring" });
    await expect(notice).toContainText("Safari 16, Chrome 102, Firefox 115");
    await expect(page.getByRole("link")).toHaveCount(0);
    expect(host.log.filter(({ path }) => isWasm(path))).toEqual([]);
  });
}

test("a browser like Chrome 102 plays", async ({ page }) => {
  await page.addInitScript("delete Array.prototype.toSorted");
  await page.goto(BOARD);
  await expectBoard(page);
});
