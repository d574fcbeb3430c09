// A stranger with a link, on a phone.

import { expect, test } from "../support/fixtures.js";
import { answer, button, clickSoon, dialog, link, settled, title } from "../support/locators.js";
import { cell } from "../support/path-player.js";
import { PUZZLES } from "../support/puzzles.js";

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 390, height: 664 } });

/** The start of each goal, part of what a move costs, and the button that a tiny board asks for. */
const WORDS = {
  "Water Path": ["Lay a path from the well", "uses one drop", "Submit Path"],
  Villages: ["Dig trenches from the well", "Ground costs 1 drop"],
  Basin: ["Find the hidden springs", "costs a star"],
  Gauges: ["so that each gauge", "Only hints cost stars", "Cross Out Dry Land"],
};

for (const [name, { daily, result }] of Object.entries(PUZZLES)) {
  test(`${name} states its goal, and teaches itself by ear on a tiny board`, async ({ page }) => {
    const [goal, cost, chore] = WORDS[name];
    await page.goto(daily);
    for (const part of [goal, cost].map((text) => page.getByText(text))) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await button(page, "How to Play").click();
    await expect(dialog(page, "How to Play").getByRole("img", { name: /\. ?/ })).toHaveCount(3);
    await expect(link(dialog(page, "How to Play"), "Lessons")).toBeVisible();
    const swatch = await page.locator(".legend svg").first().boundingBox();
    expect(swatch.width).toBeLessThan(40);
    await answer(page, "Close");

    await link(page, "Try a Tiny One").click();
    await expect(title(page)).toHaveText(`${name} · A tiny one`);
    await settled(page);
    const heard = page.locator(".says [aria-live]");
    for (let step = await heard.textContent(); step; step = await heard.textContent()) {
      const ring = step.match(/The ring is on (\w+)\.$/)?.[1];
      await (ring ? cell(page, ring) : button(page, chore)).click();
      await expect(heard).not.toHaveText(step);
    }
    await expect(dialog(page, result)).toBeVisible();
    await expect(link(page, "Try an Easy One")).toBeInViewport({ ratio: 1 });
    await answer(page, "Back to Your Board");
    await expect(page).toHaveURL(daily);
    await expect(page.getByText(goal)).toBeVisible();
    await expect(link(page, "Try a Tiny One")).toHaveCount(0);
    await clickSoon(page, button(page, "More"));
    await answer(page, "Easy");
    await expect(page.locator(".facts")).toContainText("Easy");
  });
}

test("the offer goes for good when it is declined, and moves nothing", async ({ page }) => {
  await page.goto(PUZZLES.Gauges.daily);
  const parts = [page.getByRole("grid"), page.getByText(WORDS.Gauges[0]), button(page, "Hint")];
  const places = () => Promise.all(parts.map((part) => part.boundingBox()));
  await cell(page, "A1").waitFor();
  const before = await places();
  await button(page, "No Thanks").click();
  await expect(link(page, "Try a Tiny One")).toHaveCount(0);
  expect(await places()).toEqual(before);
  await page.reload();
  await cell(page, "A1").waitFor();
  await expect(link(page, "Try a Tiny One")).toHaveCount(0);
});

test("a grade is one press from any free board, and brings its board into view", async ({
  page,
}) => {
  for (const [name, { shared }] of Object.entries(PUZZLES)) {
    await page.goto(shared);
    const cue = page.getByText("Below: a new").or(button(page, "Easy")).filter({ visible: true });
    await expect(cue.first(), name).toBeInViewport({ ratio: 1 });
    const address = page.url();
    await page.evaluate(() => scrollTo(0, 9999));
    await button(page, "Easy").click();
    await expect(page).not.toHaveURL(address);
    await expect(page.getByRole("grid"), name).toBeInViewport({ ratio: 1 });
  }
});
