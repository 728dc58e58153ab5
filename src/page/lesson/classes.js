/**
 * Classes' real counts, and the steps that change them. A step is taken on what is stored at that moment, and an undo
 * is one more step, so two tabs never write over each other.
 */

import { same } from "../state.js";

/**
 * A name, and then a cell for each outcome.
 * @typedef {string[]} Row
 */

/**
 * @typedef {{ id: string, name: string, rows: Row[] }} Class
 * @typedef {(classes: Class[]) => Class[]} Step
 */

/**
 * One that is not kept yet is empty, and has a free name.
 * @param {Class[]} classes
 * @param {string} id
 * @returns {Class}
 */
export function classOf(classes, id) {
  const names = Array.from({ length: classes.length + 1 }, (_, i) => `Class ${i + 1}`);
  const free = names.find((name) => classes.every((each) => each.name !== name)) ?? "";
  return classes.find((each) => each.id === id) ?? { id, name: free, rows: [] };
}

/**
 * @param {string} id
 * @param {(old: Class) => Partial<Class>} change
 * @returns {Step}
 */
export const changing = (id, change) => (classes) => {
  const old = classOf(classes, id);
  return (classes.includes(old) ? classes : [...classes, old]).map((each) =>
    each === old ? { ...old, ...change(old) } : each,
  );
};

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 * @param {T} item
 * @param {T} blank
 * @returns {T[]}
 */
const withItem = (items, place, item, blank) =>
  Array.from({ length: Math.max(items.length, place + 1) }, (_, i) => (i === place ? item : (items[i] ?? blank)));

/**
 * @param {string} id
 * @param {number} row
 * @param {number} column
 * @param {string} text
 * @returns {Step}
 */
export const typing = (id, row, column, text) =>
  changing(id, ({ rows }) => {
    const cells = withItem(rows[row] ?? [], column, text, "");
    return { rows: withItem(rows, row, cells, []) };
  });

/**
 * With no place given, after the last row that is in use.
 * @param {string} id
 * @param {Row[]} added
 * @param {number} [at]
 * @returns {Step}
 */
export const adding = (id, added, at) =>
  changing(id, ({ rows }) => {
    const place = at ?? rows.map((cells) => cells.some(Boolean)).lastIndexOf(true) + 1;
    return { rows: [...rows.slice(0, place), ...added, ...rows.slice(place)] };
  });

/**
 * @param {string} id
 * @param {number} row
 * @returns {Step}
 */
export const deleting = (id, row) => changing(id, ({ rows }) => ({ rows: rows.filter((_, i) => i !== row) }));

/**
 * A row that has been changed since is somebody's work, and stays.
 * @param {string} id
 * @param {Row[]} added
 * @returns {Step}
 */
export const takingBack = (id, added) =>
  changing(id, ({ rows }) => {
    const left = [...rows];
    for (const cells of added) {
      const last = left.map((each) => same(each, cells)).lastIndexOf(true);
      left.splice(last, last < 0 ? 0 : 1);
    }
    return { rows: left };
  });

/**
 * @param {string} id
 * @returns {Step}
 */
export const clearing = (id) => (classes) => classes.filter((each) => each.id !== id);

/**
 * @param {Class} old
 * @returns {Step}
 */
export const restoring = (old) => changing(old.id, ({ rows }) => ({ name: old.name, rows: [...old.rows, ...rows] }));
