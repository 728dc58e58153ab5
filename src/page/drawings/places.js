/** Places in a drawing, in its own units. */

/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {Point} one
 * @param {Point} other
 */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @template {Point} P
 * @param {P[]} places
 * @param {Point} point
 * @returns {P | undefined}
 */
export const nearest = (places, point) => [...places].sort((a, b) => distance(a, point) - distance(b, point))[0];

/**
 * How many steps from the middle of its row something stands.
 * @param {number} index
 * @param {number} count in the row
 */
export const fromMiddle = (index, count) => index - (count - 1) / 2;

/**
 * Where the pointer is, in the drawing that hears of it.
 * @param {PointerEvent} event
 * @returns {Point}
 */
export function pointerIn({ currentTarget, clientX, clientY }) {
  const toDrawing = /** @type {SVGGraphicsElement} */ (currentTarget).getScreenCTM()?.inverse();
  return new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
}
