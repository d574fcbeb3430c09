import { expect, test } from "../support/fixtures.js";
import { title } from "../support/locators.js";

test("the theme follows the system until one is chosen, which is remembered", async ({ page }) => {
  // Dark themes have light text.
  const theme = () =>
    title(page).evaluate((heading) => {
      const [red, green, blue] = getComputedStyle(heading).color.match(/\d+/g).map(Number);
      return red + green + blue > 384 ? "dark" : "light";
    });
  await page.goto("?screen=settings");
  await expect(title(page)).toHaveText("Settings");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(theme).toBe(colorScheme);
  }
  await page.getByRole("radio", { name: "Light" }).check();
  await expect.poll(theme).toBe("light");

  await page.getByRole("radio", { name: "Dark" }).check();
  await page.emulateMedia({ colorScheme: "light" });
  await page.reload();
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect.poll(theme).toBe("dark");
});

test("each switch is remembered, and Safari's players are told how to keep saves", async ({
  page,
}) => {
  await page.goto("?screen=settings");
  await expect(page.getByRole("region", { name: "Your progress" })).toContainText(
    /Add to Home Screen.*starts empty/,
  );
  const states = () => page.getByRole("checkbox").evaluateAll((all) => all.map((it) => it.checked));
  const before = await states();
  for (const box of await page.getByRole("checkbox").all()) await box.click();
  await page.reload();
  await expect(page.getByRole("checkbox", { name: "Timer" })).toBeChecked();
  expect(await states()).toEqual(before.map((isOn) => !isOn));
});
