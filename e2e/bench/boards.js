// The boards that are measured: the same ones in every run.

import { createHash } from "node:crypto";
import { basinCode } from "../support/basin-codes.js";

/** @typedef {{ code: string, size: number }} Board */

/**
 * Boards with every setting spread evenly, except those that are `fixed`.
 * @param {number} count
 * @param {[number, number]} sizes The least and the most.
 * @param {Partial<import("../support/basin-codes.js").Settings>} fixed
 * @returns {Board[]}
 */
export function boards(count, [least, most], fixed = {}) {
  return Array.from({ length: count }, (_, index) => {
    const dice = createHash("sha256").update(`${least} ${most} ${index}`).digest();
    const size = least + (dice[0] % (most - least + 1));
    const code = basinCode({
      size,
      springs: 1 + (dice[1] % 6),
      walls: dice[2] % 15,
      aging: dice[3] % 11,
      reach: dice[4] % 11,
      seed: dice.readUInt32BE(5),
      ...fixed,
    });
    return { code, size };
  });
}

/** The most erosion and the most springs, on the largest map. */
export const HEAVY = boards(15, [32, 32], { springs: 6, aging: 10 });

export const SMALL = { code: basinCode({ size: 8 }), size: 8 };
export const LARGE = { code: basinCode({ size: 32, springs: 6 }), size: 32 };

/**
 * @param {Board} board
 * @returns {string}
 */
export const linkTo = (board) => `/basin/?code=${board.code}`;

export const CELL = "[role=gridcell]";
