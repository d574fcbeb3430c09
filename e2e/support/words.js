// The catalogues, and a pseudo-language that shows which words bypass them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./paths.js";

const LOCALES = join(REPOSITORY, "app/locales");

/** Every language but English. */
export const TRANSLATIONS = readdirSync(LOCALES).filter((tag) => /^(?!en$)[a-z]+$/.test(tag));

/** @type {(tag: string) => string} */
const catalogue = (tag) =>
  readdirSync(join(LOCALES, tag))
    .map((file) => readFileSync(join(LOCALES, tag, file), "utf8"))
    .join("\n");

/** @type {(tag: string, id: string) => string} A message of one line, with no arguments. */
export function message(tag, id) {
  const [, text] = catalogue(tag).match(new RegExp(`^${id} = (.+)$`, "m")) ?? [];
  if (!text) throw new Error(`${tag} has no ${id} on one line`);
  return text;
}

/** @type {(words: Buffer) => Buffer} A file of words, with a zero-width space after each word. */
export function pseudoWords(words) {
  /** @type {(key: string, source: unknown) => unknown} */
  const mark = (_, source) =>
    typeof source === "string"
      ? source.replace(/\$\w+|\[[\w-]+\]|(\p{L}+)/gu, (all, word) => (word ? `${word}\u200b` : all))
      : source;
  return Buffer.from(JSON.stringify(JSON.parse(String(words), mark)));
}

/**
 * Runs in the page. It reports each word that appears without the pseudo-language's mark, and then
 * removes the marks, so that a test can go on in English.
 * @returns {void}
 */
export function watchWords() {
  const mark = (/** @type {string} */ text) => text.replace(/\p{L}+/gu, "$&\u200b");
  // The browser's own words follow the language too.
  Intl.ListFormat.prototype.format = function (items) {
    const parts = this.formatToParts(items);
    return parts.map(({ type, value }) => (type === "literal" ? mark(value) : value)).join("");
  };
  const dates = Object.getOwnPropertyDescriptor(Intl.DateTimeFormat.prototype, "format");
  Object.defineProperty(Intl.DateTimeFormat.prototype, "format", {
    get() {
      return (/** @type {number} */ date) => mark(dates?.get?.call(this)(date));
    },
  });

  const READ = ["alt", "aria-description", "aria-label", "aria-valuetext", "placeholder", "title"];
  // The static page holds all its languages, and codes and names are the same in each.
  const EXEMPT = "script, style, noscript, #loading, [translate=no], option[lang]";
  /** @type {WeakMap<Node, string>} */
  const seen = new WeakMap();
  /** @type {(node: Node, within: Element | null) => void} */
  const examine = (node, within) => {
    const text = node.nodeValue ?? "";
    if (seen.get(node) === text) return;
    const words = text.replace(/https?:\S+/g, "").match(/\p{L}{2,}(?![\p{L}\u200b])/gu);
    if (words && !within?.closest(EXEMPT)) Reflect.get(window, "reportWords")(text);
    seen.set(node, text.replaceAll("\u200b", ""));
    if (text.includes("\u200b")) node.nodeValue = seen.get(node) ?? "";
  };
  /** @type {(node: Node) => void} */
  const visit = (node) => {
    if (node instanceof Text) examine(node, node.parentElement);
    if (!(node instanceof Element)) return;
    for (const one of node.attributes) if (READ.includes(one.name)) examine(one, node);
    node.childNodes.forEach(visit);
  };
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      (type === "childList" ? [...addedNodes] : [target]).forEach(visit);
    }
  });
  const options = { subtree: true, childList: true, characterData: true, attributeFilter: READ };
  /** @type {(node: Node) => void} */
  const markAll = (node) => {
    const read = node instanceof Element ? [...node.attributes] : [];
    for (const one of read) if (READ.includes(one.name)) one.value = mark(one.value);
    if (node instanceof Text) node.data = mark(node.data);
    node.childNodes.forEach(markAll);
  };
  addEventListener("DOMContentLoaded", () => {
    // The build has filled the menu's own words in, so its English stands in for the French.
    const [english, french] = ["en", "fr"].map((tag) => document.getElementById(`menu-${tag}`));
    if (english && french) {
      const menu = document.createElement("template");
      menu.innerHTML = String(english.textContent);
      markAll(menu.content);
      french.textContent = menu.innerHTML;
    }
    observer.observe(document, options);
  });
}
