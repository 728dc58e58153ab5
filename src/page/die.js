/** A drawing of a die. */

import { svg } from "./dom.js";

/** For each face, which places of a three-by-three grid have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * Around 0,0. One that is still to be rolled has no face.
 * @param {number} sides
 * @param {number} [face]
 * @returns {SVGElement}
 */
export function die(sides, face) {
  const marks =
    face && sides <= PIPS.length
      ? PIPS[face - 1].map((place) =>
          svg("circle", { cx: 21 * ((place % 3) - 1), cy: 21 * (Math.floor(place / 3) - 1), r: 7.5 }),
        )
      : [svg("text", { "font-size": face === 100 ? 30 : 42 }, String(face ?? "?"))];
  return svg("g", { class: "die" }, svg("rect", { x: -40, y: -40, width: 80, height: 80, rx: 16 }), ...marks);
}

/**
 * One die by itself.
 * @param {number} sides
 * @param {number} face
 * @returns {SVGElement}
 */
export const drawDie = (sides, face) =>
  svg("svg", { class: "sign", viewBox: "-44 -44 88 88", role: "img", "aria-label": face }, die(sides, face));
