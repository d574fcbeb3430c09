// The boards that are measured: the same ones in every run.

import { createHash } from "node:crypto";
import { basinCode } from "../support/basin-codes.js";

/**
 * Basin codes with every setting spread evenly, except those that are `fixed`.
 * @param {number} count
 * @param {[number, number]} sizes The least and the most.
 * @param {Partial<import("../support/basin-codes.js").Settings>} fixed
 * @returns {string[]}
 */
export function basinCodes(count, [least, most], fixed = {}) {
  return Array.from({ length: count }, (_, index) => {
    const dice = createHash("sha256").update(`${least} ${most} ${index}`).digest();
    return basinCode({
      size: least + (dice[0] % (most - least + 1)),
      springs: 1 + (dice[1] % 6),
      walls: dice[2] % 15,
      aging: dice[3] % 11,
      reach: dice[4] % 11,
      seed: dice.readUInt32BE(5),
      ...fixed,
    });
  });
}

/** @type {(code: string) => string} */
export const linkTo = (code) => `?code=${code}`;

/** The most erosion and the most springs, on the largest map. */
export const HEAVY = basinCodes(15, [32, 32], { springs: 6, aging: 10 }).map(linkTo);
export const LARGE = linkTo(basinCode({ size: 32, springs: 6 }));
export const TEN = linkTo("B0B0bgTL9");
export const TEN_SPRINGS = ["G3", "E8", "I8"];
export const GRADES = ["Easy", "Medium", "Hard"];
/** A link to each puzzle. */
export const LINKS = {
  "Water Path": "?path=14-7-0",
  Villages: "?villages=V0AgAAAAs0350",
  Basin: TEN,
  Gauges: "?gauges=G0r6BsiS4hRwIc230",
};
