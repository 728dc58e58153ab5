/** Lists of numbers. */

/**
 * From 0 up to, but without, the count.
 * @param {number} count
 */
export const range = (count) => [...Array(count).keys()];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
