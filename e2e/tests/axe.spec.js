// axe on every screen and dialog, in each theme.

import AxeBuilder from "@axe-core/playwright";
import { TOURS } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    // Contrast is misjudged while something fades in.
    test.use({ colorScheme, contextOptions: { reducedMotion: "reduce" } });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`axe finds nothing in ${name}`, async ({ page }) => {
        test.slow();
        await tour(page, async (view) => {
          // Legacy mode opens no second page, and there are no frames to miss.
          const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
          const { passes, violations } = await axe.withTags(RULES).setLegacyMode().analyze();
          const found = violations.flatMap(({ id, nodes }) =>
            nodes.slice(0, 3).map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
          );
          expect.soft(found, view).toEqual([]);
          expect(passes.map(({ id }) => id)).toContain("button-name");
        });
      });
    }
  });
}
