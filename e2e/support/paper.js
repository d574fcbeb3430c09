// Prints a page to PDF, and reads what is on the paper.

import { PDFiumLibrary } from "@hyzyla/pdfium";
import decoder from "jsqr";

/**
 * @typedef {object} Sheet
 * @property {string} text With single spaces.
 * @property {() => Promise<{ data: Uint8Array, width: number, height: number }>} pixels Four bytes each.
 */

/**
 * @param {import("@playwright/test").Page} page
 * @param {Parameters<typeof page.pdf>[0]} paper
 * @returns {Promise<Sheet[]>}
 */
export async function print(page, paper = { format: "A4" }) {
  const pdf = await (await PDFiumLibrary.init()).loadDocument(
    await page.pdf({ preferCSSPageSize: true, ...paper }),
  );
  return [...pdf.pages()].map((sheet, index) => ({
    // PDFium gives a hyphen at the end of a line as U+FFFE.
    text: sheet.getText().replace(/\s+/g, " ").replaceAll("\ufffe", "-"),
    pixels: () => pdf.getPage(index).render({ scale: 2.5, render: "bitmap" }),
  }));
}

/** @type {(sheet: Sheet) => Promise<string | undefined>} What a sheet's one QR code holds. */
export async function scan(sheet) {
  const { data, width, height } = await sheet.pixels();
  return decoder.default(new Uint8ClampedArray(data), width, height)?.data;
}

/** @type {(sheet: Sheet) => Promise<boolean>} */
export async function isGrey(sheet) {
  const { data } = await sheet.pixels();
  return data.every((value, at) => at % 4 !== 0 || Math.abs(value - data[at + 2]) < 24);
}
