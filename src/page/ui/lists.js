/** Small steps on lists. */

/**
 * From 0 up to, but without, the count.
 * @param {number} count
 */
export const range = (count) => [...Array(count).keys()];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * As few parts as will do, each of about the same size.
 * @template T
 * @param {T[]} items
 * @param {number} most in a part
 */
export function evenParts(items, most) {
  const parts = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / parts);
  return range(parts).map((part) => items.slice(part * size, (part + 1) * size));
}
