/** What the worksheet and its key share. */

/** @import { Child } from "../../ui/dom.js" */
import { button, div, html, row } from "../../ui/dom.js";

/**
 * As few parts as will do, each of about the same size.
 * @template T
 * @param {T[]} items
 * @param {number} most in a part
 */
export function evenParts(items, most) {
  const parts = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/**
 * @param {Child[]} tools beside the Print button
 * @param {...Child} content
 */
export const paper = (tools, ...content) =>
  div({}, row(button({ class: "primary" }, print, "Print"), ...tools), html("article", { class: "paper" }, ...content));
