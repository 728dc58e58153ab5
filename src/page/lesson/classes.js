/**
 * Classes' real counts, and the steps that change them. A step is taken on what is stored at that moment, and an undo
 * is one more step, so two tabs never write over each other.
 */

import { same } from "../state.js";

/**
 * @typedef {string[]} Row A name, and then a cell for each outcome.
 * @typedef {{ id: string, name: string, rows: Row[] }} Class
 * @typedef {(classes: Class[]) => Class[]} Step
 */

/** @type {(classes: Class[], id: string) => Class} One that is not kept yet is empty, and has a free name. */
export function classOf(classes, id) {
  const names = Array.from({ length: classes.length + 1 }, (_, i) => `Class ${i + 1}`);
  const free = names.find((name) => classes.every((each) => each.name !== name)) ?? "";
  return classes.find((each) => each.id === id) ?? { id, name: free, rows: [] };
}

/** @type {(id: string, change: (old: Class) => Partial<Class>) => Step} */
export const changing = (id, change) => (classes) => {
  const old = classOf(classes, id);
  return (classes.includes(old) ? classes : [...classes, old]).map((each) =>
    each === old ? { ...old, ...change(old) } : each,
  );
};

/** @type {<T>(items: T[], place: number, item: T, blank: T) => T[]} */
const withItem = (items, place, item, blank) =>
  Array.from({ length: Math.max(items.length, place + 1) }, (_, i) => (i === place ? item : (items[i] ?? blank)));

/** @type {(id: string, row: number, column: number, text: string) => Step} */
export const typing = (id, row, column, text) =>
  changing(id, ({ rows }) => ({ rows: withItem(rows, row, withItem(rows[row] ?? [], column, text, ""), []) }));

/** @type {(id: string, added: Row[], at?: number) => Step} With no place given, after the last row that is in use. */
export const adding = (id, added, at) =>
  changing(id, ({ rows }) => {
    const place = at ?? rows.map((cells) => cells.some(Boolean)).lastIndexOf(true) + 1;
    return { rows: [...rows.slice(0, place), ...added, ...rows.slice(place)] };
  });

/** @type {(id: string, row: number) => Step} */
export const deleting = (id, row) => changing(id, ({ rows }) => ({ rows: rows.filter((_, i) => i !== row) }));

/** @type {(id: string, added: Row[]) => Step} A row that has been changed since is somebody's work, and stays. */
export const takingBack = (id, added) =>
  changing(id, ({ rows }) => {
    const left = [...rows];
    for (const cells of added) {
      const last = left.map((each) => same(each, cells)).lastIndexOf(true);
      left.splice(last, last < 0 ? 0 : 1);
    }
    return { rows: left };
  });

/** @type {(id: string) => Step} */
export const clearing = (id) => (classes) => classes.filter((each) => each.id !== id);

/** @type {(old: Class) => Step} */
export const restoring = (old) => changing(old.id, ({ rows }) => ({ name: old.name, rows: [...old.rows, ...rows] }));
