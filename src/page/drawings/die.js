/** A drawing of a die, and its tumble. */

/** @import { Pace, Place } from "./pace.js" */
import { circle, g, prefersReducedMotion, redraw, svg, svgText } from "../ui/dom.js";

/** @typedef {{ x: number, y: number, r: number }} Pip */

const TUMBLES = 5;
const TUMBLE_MS = 170;

/** For each face, which places of a three-by-three grid have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face up to 6
 * @returns {Pip[]}
 */
export const pipsOf = (face) =>
  PIPS[face - 1].map((place) => ({ x: 21 * ((place % 3) - 1), y: 21 * (Math.floor(place / 3) - 1), r: 7.5 }));

/** @param {Pip} pip */
export const drawPip = ({ x, y, r }) => circle({ cx: x, cy: y, r });

/**
 * Around 0,0, and 80 across.
 * @param {...SVGElement} marks
 * @returns {SVGElement}
 */
export const dieWith = (...marks) =>
  g({ class: "die" }, svg("rect", { x: -40, y: -40, width: 80, height: 80, rx: 16 }), ...marks);

/**
 * One that is still to be rolled has no face.
 * @param {number} sides
 * @param {number} [face]
 * @returns {SVGElement}
 */
export const die = (sides, face) =>
  face && sides <= PIPS.length
    ? dieWith(...pipsOf(face).map(drawPip))
    : dieWith(svgText({ "font-size": face === 100 ? 30 : 42 }, String(face ?? "?")));

/**
 * One die by itself.
 * @param {number} sides
 * @param {number} face
 * @returns {SVGElement}
 */
export const drawDie = (sides, face) =>
  svg("svg", { class: "sign", viewBox: "-44 -44 88 88", role: "img", "aria-label": face }, die(sides, face));

/**
 * Bounces dice through faces that are only for show. What was really rolled comes from the engine.
 * @param {SVGElement[]} dice
 * @param {number[]} sides
 * @param {Pace} pace
 */
export async function tumble(dice, sides, pace) {
  for (let left = pace.hurried || prefersReducedMotion() ? 1 : TUMBLES; left > 0 && !pace.skipping; left--) {
    pace.sound("dice");
    const bounces = dice.map((each, i) => {
      redraw(each, die(sides[i], 1 + Math.floor(Math.random() * sides[i])));
      const way = i % 2 ? -1 : 1;
      /** @type {(toGo: number, y: number) => Place} */
      const at = (toGo, y) => ({ x: -5 * way * toGo, y, turn: -90 * way * toGo, size: y ? 0.85 : 1 });
      return pace.move(each, [at(left, 0), at(left - 0.5, -9 * left), at(left - 1, 0)], TUMBLE_MS, "linear");
    });
    await Promise.all(bounces);
  }
}
