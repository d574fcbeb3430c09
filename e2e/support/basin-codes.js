// Makes Basin codes of version 0, whose layout never changes.

/**
 * @typedef {object} Settings
 * @property {number} size
 * @property {number} springs
 * @property {number} walls A bit for each side, from north clockwise.
 * @property {number} aging
 * @property {number} reach
 * @property {number} seed
 */

/**
 * @param {Partial<Settings>} settings
 * @returns {string}
 */
export function basinCode({ size = 8, springs = 2, walls = 0, aging = 3, reach = 5, seed = 0 }) {
  const head = ((size - 5) << 11) | ((springs - 1) << 8) | (walls << 4) | aging;
  const fields = (BigInt(head) << 32n) | BigInt(seed);
  const stir = (/** @type {bigint} */ half) =>
    BigInt.asUintN(64, (half + 1n) * 0x9e3779b97f4a7c15n) >> 40n;
  let [high, low] = [fields >> 24n, fields & 0xffffffn];
  high ^= stir(low);
  low ^= stir(high);
  high ^= stir(low);
  const body = ((high << 24n) | low) ^ 0x5b6b01e9c203n;
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64BE(((body << 4n) | ((BigInt(reach) + body + 9n) % 14n)) << 10n);
  return bytes.toString("base64url").slice(0, 9);
}
