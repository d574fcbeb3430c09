// The golden tests of game-core run on a debug build. These open a spread of the same lines in the
// wasm that ships, which another profile and wasm-opt have rewritten, and read what the page shows.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { readBasinBoard, toBasinCell } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { readGaugesBoard } from "../support/gauges-player.js";
import { readPathBoard } from "../support/path-player.js";
import { REPOSITORY } from "../support/paths.js";
import { seed } from "../support/saves.js";
import { readVillagesBoard } from "../support/villages-player.js";

test.use({ timezoneId: "UTC" });

// Only a long name says where a gauge's water goes.
test.beforeEach(({ page }) =>
  seed(page, { settings: { format: 1, long_names: true, chosen: { long_names: 1 } } }),
);

const isDate = ({ request }) => /^\d{4}-\d\d-\d\d$/.test(request);

/** Up to `count` of the lines that are `wanted`, evenly spread, each split at its colon. */
function golden(puzzle, wanted, count) {
  const lines = readFileSync(join(REPOSITORY, `game-core/tests/golden/${puzzle}.txt`), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(": "))
    .map(([request, board]) => ({ request, fields: board.split(" ") }))
    .filter(wanted);
  expect(lines.length).toBeGreaterThan(0);
  return lines.filter((_, index) => index % Math.ceil(lines.length / count) === 0);
}

const TILES = { well: "W", village: "V", ground: ".", canal: "~", rock: "^", obstacle: "#" };
const letters = (board) => [...board.values()].map((kind) => TILES[kind]).join("");

/** Whether the cell at `index` of a relief map sends water off the land. */
function drainsToSea(names, size, index) {
  const steps = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
  return names[index].match(/north|east|south|west/g).some((side) => {
    const [row, col] = [Math.floor(index / size) + steps[side][0], (index % size) + steps[side][1]];
    return col < 0 || col === size || !names[row * size + col]?.includes("height");
  });
}

/** For each puzzle: the link of a request, what the page shows, and the same from a line's fields. */
const PUZZLES = {
  basin: {
    link: (code) => `?code=${code}`,
    async shown(page) {
      const { cells } = await readBasinBoard(page);
      // FNV-1a, as in golden/basin.rs.
      const step = (hash, { height, isGold }) =>
        BigInt.asUintN(64, (hash ^ BigInt(height * 2 + Number(isGold))) * 0x100000001b3n);
      return cells.reduce(step, 0xcbf29ce484222325n).toString(16).padStart(16, "0");
    },
    expected: (fields) => fields.at(-1),
  },
  gauges: {
    link: (code) => `?gauges=${code}`,
    async shown(page) {
      const { size, names } = await readGaugesBoard(page);
      const isMisty = await page.getByText(/^\w+, in mist$/).isVisible();
      const cells = names.map(toBasinCell);
      const readings = names.map((name) => name.match(/^\w+, gauge (\d+)/)?.[1]);
      // The shore under a gauge is gold if any spring reaches it.
      const isGold = (at) =>
        cells[at].isGold || (!isMisty && readings[at] > 0 && drainsToSea(names, size, at));
      const bytes = cells.map(({ height }, at) => height * 2 + Number(isGold(at)));
      return [
        cells
          .flatMap(({ position }, at) => (readings[at] ? `${position}=${readings[at]}` : []))
          .join(),
        crc32(Uint8Array.from(bytes)).toString(16).padStart(8, "0"),
      ];
    },
    expected: (fields) => fields.slice(-2),
  },
  path: {
    link: (request) => `?path=${request.replace(" ", "-")}-0`,
    shown: async (page) => letters(await readPathBoard(page)),
    expected: (fields) => fields.slice(2).join(""),
  },
  villages: {
    link: (code) => `?villages=${code}`,
    async shown(page) {
      const tiles = letters(await readVillagesBoard(page));
      return [await page.getByText(/^Par \d+$/).textContent(), tiles];
    },
    expected: (fields) => [`Par ${fields[2]}`, fields.slice(3).join("")],
  },
};

for (const [puzzle, { link, shown, expected }] of Object.entries(PUZZLES)) {
  test(`${puzzle}: links open their golden boards`, async ({ page }) => {
    for (const { request, fields } of golden(puzzle, (line) => !isDate(line), 10)) {
      await page.goto(link(request));
      expect(await shown(page), request).toEqual(expected(fields));
    }
  });

  test(`${puzzle}: each date has its golden daily`, async ({ page }) => {
    for (const { request, fields } of golden(puzzle, isDate, 5)) {
      await page.clock.setFixedTime(`${request}T12:00:00Z`);
      await page.goto(`?screen=daily-${puzzle}`);
      expect(await shown(page), request).toEqual(expected(fields));
    }
  });
}
