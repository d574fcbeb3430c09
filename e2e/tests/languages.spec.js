import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { deduceGauges, readGaugesBoard } from "../support/gauges-player.js";
import { alert, button, dialog, link, title } from "../support/locators.js";
import { cell, cheapestRoute, layPath, readPathBoard } from "../support/path-player.js";
import { DIST } from "../support/paths.js";
import { PHONE } from "../support/pointers.js";
import { PUZZLES } from "../support/puzzles.js";
import { TOURS } from "../support/tours.js";
import { parNetwork, readVillagesBoard } from "../support/villages-player.js";
import { message, pseudoWords, TRANSLATIONS, watchWords } from "../support/words.js";
import { BOARD, expectStarted, goOffline, holdBack, visitAndStore } from "./site.js";

/** The cells that win a board that is in English, and the id of its result's title. */
const WINS = {
  "Water Path": [async (page) => cheapestRoute(await readPathBoard(page)), "path-delivered"],
  Villages: [async (page) => parNetwork(await readVillagesBoard(page)), "villages-result-par"],
  Basin: [async (page) => deduceSprings(await readBasinBoard(page)), "basin-solved"],
  Gauges: [async (page) => deduceGauges(await readGaugesBoard(page)), "basin-solved"],
};

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const languageOf = (path) => path.match(/locales\/(\w+)\//)?.[1];
const fetched = (host) => new Set(host.log.flatMap(({ path }) => languageOf(path) ?? []));

/** The files of a language's words. */
const filesOf = (tag) =>
  readdirSync(join(DIST, "locales", tag))
    .filter((name) => name.endsWith(".json"))
    .map((name) => `locales/${tag}/${name}`);

const expectStored = (page, tag) =>
  expect
    .poll(() =>
      page.evaluate(async (files) => {
        const stored = files.map((file) => caches.match(file, { ignoreVary: true }));
        return (await Promise.all(stored)).every(Boolean);
      }, filesOf(tag)),
    )
    .toBe(true);

/** Whatever is wider than its box, and so is cut off or spills. */
function overflowing() {
  const boxes = document.querySelectorAll("html, .facts, .button, .segment, .tile, .card, dialog");
  const wide = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  return wide.map((box) => `${box.className}: ${box.textContent.slice(0, 40)}`);
}

for (const tag of TRANSLATIONS) {
  test.describe(`in ${tag}, on a small phone`, () => {
    test.use({ viewport: PHONE.viewport });

    for (const [name, [solve, result]] of Object.entries(WINS)) {
      test(`a board of ${name} is won`, async ({ page }) => {
        await page.goto(PUZZLES[name].daily);
        const moves = await solve(page);
        await page.goto(`${PUZZLES[name].daily}&lang=${tag}`);
        await expectLanguage(page, tag);
        const hint = button(page, message(tag, "common-hint"));
        await hint.click();
        await expect.soft(hint).toBeInViewport({ ratio: 0.99 });
        expect.soft(await page.evaluate(overflowing)).toEqual([]);
        await layPath(page, moves);
        if (name === "Water Path") await button(page, message(tag, "path-submit")).click();
        await expect(dialog(page, message(tag, result))).toBeVisible();
        expect(await page.evaluate(overflowing)).toEqual([]);
      });
    }

    test("no page cuts its words off", async ({ page }) => {
      for (const screen of ["menu", "calendar", "stats", "settings", "atlas", "workshop", "pack"]) {
        await page.goto(`?screen=${screen}&lang=${tag}`);
        await expect(page.getByText(/charity: water/).last()).toBeVisible();
        expect.soft(await page.evaluate(overflowing), screen).toEqual([]);
      }
    });
  });
}

test.describe("in a browser set to French in Mali", () => {
  test.use({ locale: "fr-ML", serviceWorkers: "allow" });

  test("French works offline, and stays when another cannot be had", async ({ page, host }) => {
    await visitAndStore(page);
    await expect(link(page, message("fr", "settings-title"))).toBeVisible();
    await expectStored(page, "fr");
    const beforePlay = host.log.findIndex(({ path }) => path.endsWith("service-worker.js"));
    expect(fetched({ log: host.log.slice(0, beforePlay) })).toEqual(new Set(["fr"]));
    expect(fetched(host)).toEqual(new Set(["en", "fr"]));
    await goOffline(page, host);
    await page.goto("?screen=settings");
    await page.getByLabel("Langue").selectOption("Español");
    await expect(alert(page, "Español")).toBeVisible();
    await expect(page.getByLabel("Langue")).toHaveValue("fr");
    await page.goto(BOARD);
    await expect(page).toHaveTitle("Bassin – Wellspring");
    await expect(alert(page, "Español")).toHaveCount(0);

    await page.goto(`${BOARD}&lang=es`);
    await expect(alert(page, "Español")).toBeVisible();
    await page.reload();
    await expect(page).toHaveTitle("Bassin – Wellspring");
    await expect(alert(page, "Español")).toHaveCount(0);
  });

  test("English plays on if French never comes, and says why", async ({ page, host }) => {
    holdBack(host, (path) => languageOf(path) === "fr");
    await page.goto(BOARD);
    await expect(alert(page, "The words for Français could not be loaded")).toBeVisible();
    await expect(title(page)).toHaveText("Basin");
    await expectLanguage(page, "en");
  });

  test.describe("given a pseudo-language", () => {
    test.use({ serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`no word on the tour of ${name} bypasses the catalogue`, async ({ page, host }) => {
        const bypassed = new Set();
        host.beforeReply = (path, reply) => {
          if (!languageOf(path)) return;
          const [part] = path.match(/\/\w+-/);
          const english = filesOf("en").find((file) => file.includes(part));
          reply.body = pseudoWords(readFileSync(join(DIST, english)));
        };
        await page.exposeFunction("reportWords", (text) => bypassed.add(text));
        await page.addInitScript(watchWords);
        await tour(page, () => expectLanguage(page, "fr"));
        await page.evaluate(() => document.body.append("Planted"));
        await expect.poll(() => [...bypassed]).toEqual(["Planted"]);
      });
    }
  });
});

test("the picker takes effect at once, in every tab, and keeps the board", async ({
  page,
  context,
}) => {
  await page.goto(BOARD);
  const [spring] = deduceSprings(await readBasinBoard(page));
  await cell(page, spring).click();
  const other = await context.newPage();
  await other.goto("?screen=settings");
  await other.getByLabel("Language").selectOption("Kiswahili");
  await expect(other.getByLabel("Lugha")).toBeFocused();
  await expect(other.getByText(/hakuna mzungumzaji/)).toBeVisible();
  await expect(cell(page, spring)).toHaveAccessibleName(/chemchemi 1/);
  await page.reload();
  await expectLanguage(page, "sw");
});

test("a warning about the saves follows a change of language", async ({ page }) => {
  await page.addInitScript(`Storage.prototype.setItem = () => { throw new Error("Full") }`);
  await page.goto("?screen=settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(button(page.getByRole("alert"), message("en", "saves-export"))).toBeVisible();
  await page.getByLabel("Language").selectOption("Français");
  await expect(button(page.getByRole("alert"), message("fr", "saves-export"))).toBeVisible();
});

test("a language that never comes is given up, and is not saved", async ({ page, host }) => {
  await page.goto("?screen=settings");
  const release = holdBack(host, (path) => languageOf(path) === "es");
  await page.getByLabel("Language").selectOption("Español");
  await expect(alert(page, "The words for Español could not be loaded")).toBeVisible();
  await page.reload();
  await expectStarted(page);
  await expect(page.getByLabel("Language")).toHaveValue("en");
  await expect(alert(page, "Español")).toHaveCount(0);
  release();
  await page.getByLabel("Language").selectOption("Español");
  await expectLanguage(page, "es");
});

test("a cut file of words does not stay in the browser's cache", async ({ page, host }) => {
  await page.goto("?screen=settings");
  host.beforeReply = (path, reply) => {
    if (languageOf(path) === "es") reply.body = reply.body.subarray(0, 40);
  };
  await page.getByLabel("Language").selectOption("Español");
  await expect(alert(page, "Español")).toBeVisible();
  host.beforeReply = () => {};
  await page.getByLabel("Language").selectOption("Español");
  await expectLanguage(page, "es");
});

test("?lang= lasts for the visit, and is in no shared link", async ({ page, context }) => {
  await page.goto(`${BOARD}&lang=es`);
  await page.evaluate("navigator.share = async (it) => { window.shared = it.text }; 0");
  await button(page, "Más").click();
  await button(page, "Compartir").click();
  const text = await (await page.waitForFunction("window.shared")).jsonValue();
  expect(text).toMatch(/Cuenca.*\?code=B0B0bgTL9$/s);
  await page.reload();
  await expectLanguage(page, "es");
  const later = await context.newPage();
  await later.goto(BOARD);
  await expect(title(later)).toHaveText("Basin");
});
