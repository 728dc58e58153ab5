/** A star for each game that has been won. */

import { art, g, svgText } from "../ui/dom.js";
import { range } from "../ui/lists.js";
import { fromMiddle } from "./places.js";

const MOST_IN_A_ROW = 5;
const STEP = 27;

/**
 * In a row around 0,0. Too many to count at a glance are one star with their number.
 * @param {number} count
 * @param {string} transform
 * @returns {SVGElement}
 */
export function stars(count, transform) {
  const row = range(Math.min(count, MOST_IN_A_ROW)).map((i) =>
    g({}, art("star", { transform: `translate(${STEP * fromMiddle(i, count)} 0) scale(0.36)` })),
  );
  const numbered = g({}, art("star", { transform: "scale(0.8)" }), svgText({ y: 2 }, String(count)));
  return g({ class: "won", transform }, ...(count > MOST_IN_A_ROW ? [numbered] : row));
}
