import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { launchOptions } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { button, title, viaMenu } from "../support/locators.js";
import { ARCHIVE, DIST, NEXT_DIST, REPOSITORY } from "../support/paths.js";
import {
  BOARD,
  expectBoard,
  expectStarted,
  fetchText,
  goOffline,
  holdBack,
  isPart,
  isWasm,
  NOT_FOUND,
  visitAndStore,
  wasmsIn,
} from "./site.js";

const isAppScript = (path) => /app-\w+\.js$/.test(path);
const cut = (reply) => Object.assign(reply, { body: reply.body.subarray(0, 100) });
const failure = (page, name) => page.getByRole("alertdialog", { name });

test.use({ serviceWorkers: "allow" });

test.describe("loading", () => {
  test("the hero paints from the HTML alone while both downloads are under way", async ({
    page,
    host,
  }) => {
    const asked = [];
    const release = holdBack(
      host,
      (path) => path !== "/basin/",
      (path) => asked.push(path),
    );
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByRole("heading", { name: "Wellspring" })).toBeVisible();
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
    await expect.poll(() => asked.some(isWasm) && asked.some(isAppScript)).toBe(true);
    await expect(page.locator("#loading")).toBeVisible();
    expect(asked).not.toContain("/basin/service-worker.js");
    release();
    await expectStarted(page);
  });

  test("a first visit gets each file once, and before play only what play needs", async ({
    page,
    host,
  }) => {
    await visitAndStore(page, "?path=3");
    await expectBoard(page);
    expect(host.log.filter(({ status }) => status !== 200)).toEqual([]);
    const paths = host.log.map(({ path }) => path);
    expect(paths.filter(isWasm)).toHaveLength(wasmsIn(DIST).length);
    const beforePlay = paths.slice(0, paths.indexOf("/basin/service-worker.js"));
    // A second script would be an import of the first, and cost a round trip.
    expect(beforePlay.filter((path) => path.endsWith(".js"))).toHaveLength(1);
    expect(beforePlay.filter((path) => path.includes("pages-"))).toEqual([]);
    const unnamed = paths.filter((path) => !/-[0-9a-f]{16}\.\w+$/.test(path));
    expect(unnamed.filter((path) => !/\/$|icon|manifest|service-worker/.test(path))).toEqual([]);
  });

  test("the first part holds no Leptos", () => {
    const namesLeptos = (part) =>
      wasmsIn(DIST)
        .filter(isPart(part))
        .some((name) => /tachys|reactive_graph/.test(readFileSync(join(DIST, name), "latin1")));
    expect(["picture", "game"].map(namesLeptos)).toEqual([false, true]);
  });

  test("it starts when the host gives wasm a wrong MIME type", async ({ page, host }) => {
    host.beforeReply = (path, reply) => {
      if (isWasm(path)) reply.headers["content-type"] = "text/plain";
    };
    await page.goto(BOARD);
    await expectBoard(page);
  });

  test("a link that names index.html works, offline too", async ({ page, host }) => {
    await visitAndStore(page, `index.html${BOARD}`);
    await expectBoard(page);
    await goOffline(page, host);
    await page.goto(`index.html${BOARD}`);
    await expectBoard(page);
  });

  test("the unpacked archive plays at the root of a host", async ({ page, host }, testInfo) => {
    mkdirSync(testInfo.outputPath("unpacked"));
    execFileSync("tar", ["-xzf", ARCHIVE, "-C", testInfo.outputPath("unpacked")]);
    host.folders = { "/": testInfo.outputPath("unpacked", "wellspring") };
    await visitAndStore(page, `/${BOARD}`);
    await expectBoard(page);
  });

  test("the wasm names no folder of the machine that built it", () => {
    test.skip(/\s/.test(homedir()), "a path with spaces cannot be remapped");
    const wasm = Buffer.concat(wasmsIn(DIST).map((name) => readFileSync(join(DIST, name))));
    for (const folder of [REPOSITORY, join(homedir(), "."), process.env.CARGO_HOME]) {
      if (folder) expect(wasm.includes(join(folder, "/")), folder).toBe(false);
    }
  });
});

test.describe("policy", () => {
  test("it stops inline code, eval and other origins", async ({ page, host, problems }) => {
    await page.goto("./");
    await expectStarted(page);
    // The test's own server, under a name that makes it another origin.
    const elsewhere = `${host.origin.replace("127.0.0.1", "localhost")}/elsewhere`;
    await page.evaluate(async (elsewhere) => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = 1" });
      document.body.append(script);
      document.body.setAttribute("style", "display: none");
      setTimeout("window.ran = 1");
      await fetch(elsewhere).catch(() => {});
    }, elsewhere);
    await expect
      .poll(() => problems.toSorted())
      .toEqual([
        `policy violation: connect-src ${elsewhere}`,
        "policy violation: script-src eval",
        "policy violation: script-src-elem inline",
        "policy violation: style-src-attr inline",
      ]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(host.log.map(({ path }) => path)).not.toContain("/elsewhere");
    problems.length = 0;
  });
});

test.describe("failure", () => {
  const faults = {
    "the wasm is missing": (path, reply) => isWasm(path) && Object.assign(reply, NOT_FOUND),
    "the script is missing": (path, reply) => isAppScript(path) && Object.assign(reply, NOT_FOUND),
    "the game is cut short": (path, reply) => isPart("game")(path) && cut(reply),
    "the words are cut short": (path, reply) => path.includes("/locales/") && cut(reply),
  };
  for (const [fault, spoil] of Object.entries(faults)) {
    test(`when ${fault}, it says so and Reload recovers`, async ({ page, host }) => {
      host.beforeReply = spoil;
      await page.goto(BOARD);
      const notice = failure(page, "Wellspring could not load");
      await expect(notice.getByRole("button", { name: "Reload" })).toBeFocused();
      await expect(page.locator("#loading")).toHaveCount(0);
      host.beforeReply = () => {};
      await page.keyboard.press("Enter");
      await expectBoard(page);
    });
  }

  test.describe("without a worker", () => {
    test.use({ serviceWorkers: "block" });

    test("a page that does not load says so, and Try Again recovers", async ({ page, host }) => {
      host.beforeReply = (path, reply) => isPart("pages")(path) && cut(reply);
      await page.goto(BOARD);
      await viaMenu(page, "Stats");
      await expect(title(page)).toHaveText(/could not be loaded/);
      host.beforeReply = () => {};
      await button(page, "Try Again").click();
      await expect(title(page)).toHaveText("Stats");
    });
  });

  test("a browser without WebAssembly is told what it lacks", async ({ page }) => {
    await page.addInitScript("delete window.WebAssembly");
    await page.goto("./");
    await expect(failure(page, "Wellspring could not load")).toContainText("WebAssembly");
  });

  test("a real panic in the app is reported", async ({ page, problems }) => {
    // Leptos unwraps the result of this call.
    await page.addInitScript(() => {
      Document.prototype.createElement = () => {
        throw new Error("no elements today");
      };
    });
    await page.goto(BOARD);
    await expect(failure(page, "Wellspring has stopped")).toBeVisible();
    problems.length = 0;
  });

  for (const event of ["error", "unhandledrejection"]) {
    test(`a trap seen as ${event} is shown above an open dialog`, async ({ page, problems }) => {
      await page.goto(BOARD);
      await expectStarted(page);
      await page.evaluate(async (event) => {
        localStorage.setItem("a-save", "kept");
        document.body.appendChild(document.createElement("dialog")).showModal();
        // (module (func (export "f") unreachable)), which is what a panic compiles to.
        const bytes = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs="), (c) =>
          c.charCodeAt(0),
        );
        const { f } = (await WebAssembly.instantiate(bytes)).instance.exports;
        for (const _ of ["once", "again"]) {
          if (event === "error") setTimeout(f);
          else Promise.resolve().then(f);
        }
      }, event);
      const notice = failure(page, "Wellspring has stopped");
      await expect(notice.getByRole("button", { name: "Reload" })).toBeFocused();
      await expect(notice).toHaveAccessibleDescription(/went wrong.*saved games are kept/);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Escape");
      await expect(notice).toBeVisible();
      expect((await new AxeBuilder({ page }).include("#failure").analyze()).violations).toEqual([]);

      await notice.getByRole("link", { name: "Main menu" }).click();
      await expect(page).toHaveURL("./");
      await expectStarted(page);
      expect(await page.evaluate(() => localStorage.getItem("a-save"))).toBe("kept");
      expect(problems.splice(0)).toEqual(Array(2).fill(expect.stringContaining("unreachable")));
    });
  }

  test("an error that is no panic leaves the game alone", async ({ page, problems }) => {
    await page.goto("./");
    await page.evaluate(() => void setTimeout(() => JSON.parse("from an extension")));
    await expect.poll(() => problems.splice(0)).toEqual([expect.stringContaining("page error")]);
    await expectStarted(page);
  });

  test.describe("with scripts off", () => {
    test.use({ javaScriptEnabled: false });

    test("the page says so", async ({ page }) => {
      await page.goto(BOARD);
      const notice = page.getByRole("region", { name: "Wellspring needs JavaScript" });
      await expect(notice).toBeFocused();
      await expect(page.locator("#loading")).toBeHidden();
      await Promise.all([
        page.waitForEvent("load"),
        notice.getByRole("link", { name: "Reload" }).click(),
      ]);
      await expect(page).toHaveURL(BOARD);
    });
  });
});

test.describe("installing and sharing", () => {
  const sizeOf = (page, url) =>
    page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, url);

  test("Chromium finds it installable", async ({ playwright, baseURL }, testInfo) => {
    // Nothing installs from an incognito profile, which is what other tests have, or in the shell.
    const profile = testInfo.outputPath("profile");
    const context = await playwright.chromium.launchPersistentContext(profile, {
      ...launchOptions(),
      serviceWorkers: "allow",
    });
    const page = await context.newPage();
    await visitAndStore(page, baseURL);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    const { errors, manifest } = await session.send("Page.getAppManifest");
    await context.close();
    expect([...installabilityErrors, ...errors]).toEqual([]);
    expect(manifest).toMatchObject({ id: baseURL, scope: baseURL, startUrl: baseURL });
  });

  test("every icon has the size that it claims", async ({ page }) => {
    await page.goto("./");
    const { icons } = JSON.parse(await fetchText(page, "manifest.json"));
    expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
    for (const { src, sizes } of icons) expect(await sizeOf(page, src)).toBe(sizes);
    const linked = async (link) => sizeOf(page, await page.locator(link).getAttribute("href"));
    expect(await linked("link[rel=apple-touch-icon]")).toBe("180x180");
    expect(await linked("link[rel=icon][sizes]")).toBe("32x32");
  });

  test("chat apps get a title, a description and an image", async ({ page, host }) => {
    const tag = (name) => page.locator(`meta[property="og:${name}"]`);
    await page.goto("./");
    await expect(tag("title")).toHaveAttribute("content", "Wellspring");
    await expect(tag("description")).toHaveAttribute("content", /water puzzles/);
    expect(await sizeOf(page, await tag("image").getAttribute("content"))).toBe("1200x630");

    // This one was built with a site URL.
    host.folders["/next/"] = NEXT_DIST;
    await page.goto("/next/");
    await expect(tag("image")).toHaveAttribute(
      "content",
      "https://example.org/wellspring/preview.png",
    );
  });
});
