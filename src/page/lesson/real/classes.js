/**
 * Classes' real counts, and the steps that change them. A step is taken on what is stored at that moment, and an undo
 * is one more step, so two tabs never write over each other.
 */

import { same } from "../../ui/state.js";

/**
 * A name, a cell for each outcome, and then the teacher's decision on it, if there is one.
 * @typedef {string[]} Row
 */

/**
 * @typedef {object} Class
 * @property {string} id
 * @property {string} name
 * @property {Row[]} rows
 * @property {number[]} [columnsLeftOut] The names are column 1.
 */

/**
 * A cell of the grid, counted from 0.
 * @typedef {{ row: number, column: number }} Spot
 */

/** @typedef {(classes: Class[]) => Class[]} Step */

export const COUNTED = "counted";
export const LEFT_OUT = "left out";

/** For a new class. */
export const freshId = () => String(Math.random());

/**
 * What a class is called in a label, since the teacher may have rubbed its name out.
 * @param {Class} kept
 */
export const labelOf = ({ name }) => name.trim() || "No name";

/**
 * A class's download is named by the words of its name, in any script.
 * @param {Class} kept
 */
export const fileNameOf = ({ name }) => [...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), "real-counts.csv"].join("-");

/** @param {Row} row */
export const hasCounts = ([, ...counts]) => counts.some(Boolean);

/**
 * One that is not kept yet is empty, and has a free name.
 * @param {Class[]} classes
 * @param {string} id
 * @returns {Class}
 */
export function classOrBlank(classes, id) {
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
  const old = classOrBlank(classes, id);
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
 * Writes a block of cells over what is there.
 * @param {string} id
 * @param {Spot} spot
 * @param {string[][]} block
 * @returns {Step}
 */
export const writing = (id, { row, column }, block) =>
  changing(id, ({ rows }) => {
    let written = rows;
    block.forEach((texts, i) => {
      const cells = texts.reduce((soFar, text, j) => withItem(soFar, column + j, text, ""), rows[row + i] ?? []);
      written = withItem(written, row + i, cells, []);
    });
    return { rows: written };
  });

/**
 * Puts each student's counts beside their name, or else where they were pasted, or else after the last row that is
 * in use. No counts are written over.
 * @param {string} id
 * @param {number} pastedAt
 * @param {Row[]} students Those who have no name have a number.
 * @returns {Step}
 */
export const placing = (id, pastedAt, students) =>
  changing(id, ({ rows }) => {
    let placed = rows;
    students.forEach(([name, ...counts], i) => {
      const named = placed.findIndex((cells) => cells[0] === name && !hasCounts(cells));
      const there = placed[pastedAt + i] ?? [];
      const isFree = !hasCounts(there) && (!there[0] || /^\d+$/.test(name));
      const elsewhere = isFree ? pastedAt + i : rowsInUse(placed);
      const row = named >= 0 ? named : elsewhere;
      placed = withItem(placed, row, [placed[row]?.[0] || name, ...counts], []);
    });
    return { rows: placed };
  });

/** @param {Row[]} rows */
const rowsInUse = (rows) => rows.map((cells) => cells.some(Boolean)).lastIndexOf(true) + 1;

/**
 * @param {string} id
 * @param {import("../types.js").Decision} decision
 * @param {number} outcomes
 * @returns {Step}
 */
export function deciding(id, { row, column = 0, counted }, outcomes) {
  if (row) {
    return writing(id, { row: row - 1, column: outcomes + 1 }, [[counted ? COUNTED : LEFT_OUT]]);
  }
  return changing(id, ({ columnsLeftOut = [] }) => {
    const others = columnsLeftOut.filter((other) => other !== column);
    return { columnsLeftOut: counted ? others : [...others, column] };
  });
}

/**
 * With no place given, after the last row that is in use.
 * @param {string} id
 * @param {Row[]} added
 * @param {number} [at]
 * @returns {Step}
 */
export const adding = (id, added, at) =>
  changing(id, ({ rows }) => {
    const place = at ?? rowsInUse(rows);
    return { rows: [...rows.slice(0, place), ...added, ...rows.slice(place)] };
  });

/**
 * @param {string} id
 * @param {number} row
 * @returns {Step}
 */
export const deleting = (id, row) => changing(id, ({ rows }) => ({ rows: rows.filter((_, i) => i !== row) }));

/**
 * Takes back a step that wrote over rows, or added some. A row that has been changed since is somebody's work, and
 * stays.
 * @param {string} id
 * @param {Row[]} before
 * @param {Row[]} after
 * @returns {Step}
 */
export const takingBack = (id, before, after) =>
  changing(id, ({ rows }) => {
    const left = [...rows];
    for (let i = after.length - 1; i >= 0; i--) {
      const place = same(left[i], after[i]) ? i : left.findIndex((cells) => same(cells, after[i]));
      if (place >= 0 && !same(before[i], after[i])) {
        left.splice(place, 1, ...before.slice(i, i + 1));
      }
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
export const restoring = (old) => changing(old.id, ({ rows }) => ({ ...old, rows: [...old.rows, ...rows] }));
