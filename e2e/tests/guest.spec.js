// A guest on a shared computer.

import { expect, test } from "../support/fixtures.js";
import { answer, button, expectSelected, link, title, viaMenu } from "../support/locators.js";
import { DIRECT, layPath } from "../support/path-player.js";
import { RECORDS, seed, stored } from "../support/saves.js";

const banner = (page) => page.getByRole("complementary", { name: "Playing as a guest" });

test("a guest starts empty, lasts through a reload, and leaves nothing behind", async ({
  page,
}) => {
  await seed(page, RECORDS);
  await page.goto("?screen=settings");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  const before = await stored(page);
  await button(page, "Play as Guest").click();
  await expect(banner(page)).toBeVisible();
  await expect(link(page, "Resume Game")).toHaveCount(0);

  await button(page, "Start Game").click();
  await layPath(page, DIRECT.slice(0, 3));
  await page.reload();
  await expectSelected(page, DIRECT.slice(0, 3));
  await viaMenu(page, "Settings");
  await expect(page.getByRole("radio", { name: "System" })).toBeChecked();

  await button(banner(page), "Leave").click();
  await answer(page, "Erase and Leave");
  await expect(page.getByText("Your run: level 12")).toBeVisible();
  await expect(banner(page)).toHaveCount(0);
  expect(await stored(page)).toEqual(before);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("guest=1 works on any link, and never touches the device's storage", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        setTimeout(() => {
          throw new Error("The device's storage was read.");
        });
      },
    }),
  );
  await page.goto("?path=1&guest=1");
  await expect(banner(page)).toBeVisible();
  await layPath(page, DIRECT.slice(0, 2));
  await expectSelected(page, DIRECT.slice(0, 2));
  await viaMenu(page, "Stats");
  await expect(title(page)).toHaveText("Stats");
  await expect(page).toHaveURL(/guest=1/);
});

test("the flag survives punctuation, encoding and a paste", async ({ context }) => {
  for (const query of ["?set=water&guest=1.", "?screen=workshop&guest=1)", "?path=1&guest=%31"]) {
    const page = await context.newPage();
    await page.goto(query);
    await expect(banner(page), query).toBeVisible();
    await expect(page).toHaveURL(/&guest=1$/);
  }
  const page = await context.newPage();
  await page.goto("./");
  const field = page.getByRole("textbox", { name: "Code or link" });
  await field.fill("See https://example.org/?set=water&guest=1.");
  await field.press("Enter");
  await expect(banner(page)).toBeVisible();
});
