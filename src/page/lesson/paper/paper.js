/** What the worksheet and its key share. */

/** @import { Typed } from "../../types.js" */
/** @import { Tally } from "../types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { button, div, html, row } from "../../ui/dom.js";
import { hasWholeTree } from "../pool/ways.js";

/** @param {string[]} texts */
export const longest = (texts) => texts.reduce((most, { length }) => Math.max(most, length), 0);

/**
 * It is asked where the whole tree can be drawn, by students who know what is in the bag.
 * @param {Typed} settings
 * @param {Tally} sample
 */
export const treeQuestion = ({ hidden }, sample) =>
  !hidden &&
  hasWholeTree(sample) &&
  "Draw a tree diagram. Write the chance on each branch, and at the end of each path.";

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
  div(
    {},
    row(button({ class: "primary", "data-needs-leave": true }, print, "Print"), ...tools),
    html("article", { class: "paper" }, ...content),
  );
