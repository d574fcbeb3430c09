// Every screen and dialog: axe in each theme, and reflow. One visit serves all of these checks.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.js";
import { DEFAULT_FONT, LARGE_FONT, resize, runningAnimations, setFont } from "../support/sight.js";
import { TOURS } from "../support/tours.js";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const WINDOWS = {
  "at 320 px": [320, 568, DEFAULT_FONT],
  // What zoom makes of a window of 1280 by 720.
  "at 200% zoom": [640, 360, DEFAULT_FONT],
  "with a large font": [360, 600, LARGE_FONT],
};

// Contrast is misjudged while something fades in.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const describe = ({ id, nodes }) =>
  nodes.slice(0, 3).map((node) => `${id} at ${node.target}: ${node.failureSummary}`);

async function expectNoViolation(page, view) {
  // Legacy mode opens no second page, and there are no frames to miss.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
  const light = await axe.withTags(RULES).setLegacyMode().analyze();
  expect.soft(light.violations.flatMap(describe), view).toEqual([]);
  expect(light.passes.map(({ id }) => id)).toContain("document-title");

  // A theme changes only colours, and axe is in the page by now.
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await page.evaluate(async () => {
    const runOnly = ["color-contrast", "link-in-text-block"];
    return (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations;
  });
  expect.soft(dark.flatMap(describe), `${view}, in the dark theme`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
}

/** What scrolls sideways or loses the end of its line, and any cell too small to tap. */
function misfits() {
  const boxes = [...document.querySelectorAll("html, dialog, dialog .popup-body, .facts")];
  const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
  const cell = document.querySelector(".grid [role=gridcell]");
  return [
    ...wide.map((box) => `${box.className || "page"}: ${box.scrollWidth} px in ${box.clientWidth}`),
    ...(cell?.offsetWidth < 24 ? [`cells of ${cell.offsetWidth} px`] : []),
  ];
}

async function expectReflow(page, view) {
  const usual = page.viewportSize();
  for (const [window, [width, height, font]] of Object.entries(WINDOWS)) {
    await setFont(page, font);
    await resize(page, { width, height });
    expect.soft(await page.evaluate(misfits), `${view}, ${window}`).toEqual([]);
  }
  await setFont(page, DEFAULT_FONT);
  await resize(page, usual);
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`the tour of ${name} passes axe, reflows, and is still under reduced motion`, async ({
    page,
  }) => {
    test.slow();
    await tour(page, async (view) => {
      expect.soft(await runningAnimations(page), `animations in ${view}`).toBe(0);
      await expectNoViolation(page, view);
      await expectReflow(page, view);
    });
  });
}
