/**
 * Classes' real counts, and the changes to them. A change is made to what is stored at that moment, and an undo is one
 * more change, so two tabs never write over each other.
 */

/** @import { Change, Class, Row, Spot, Step } from "./types.js" */
import { range } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { same } from "../../ui/state.js";

export const LEFT_OUT = "left out";

/** Release 1.3 wrote this after a row that the teacher had vouched for. */
export const COUNTED = "counted";

/** For a new class. */
export const freshId = () => String(Math.random());

/**
 * Until the teacher names a class, it is kept in English and shown in the reader's language.
 * @param {Class} kept
 */
export const shownName = ({ name, number }) =>
  number && name === `Class ${number}` ? say("Class {number}", { number }) : name;

/**
 * What a class is called in a label, since the teacher may have rubbed its name out.
 * @param {Class} kept
 */
export const labelOf = (kept) => (kept.name.trim() ? shownName(kept) : say("No name"));

/**
 * A class's download is named by the words of its name, in any script.
 * @param {Class} kept
 * @param {string} ending
 */
export const fileNameOf = (kept, ending) =>
  [...(String(shownName(kept)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), ending].join("-");

/** @param {Row} row */
export const hasCounts = ([, ...cells]) => cells.some((cell) => !["", LEFT_OUT, COUNTED].includes(cell));

/** @param {Row} [row] */
export const isInUse = (row = []) => Boolean(row[0]) || hasCounts(row);

/** @param {Row[]} rows */
export const rowsInUse = (rows) => rows.map(isInUse).lastIndexOf(true) + 1;

/**
 * One that is not kept yet is empty, and has a free name.
 * @param {Class[]} classes
 * @param {string} id
 * @returns {Class}
 */
export function classOrBlank(classes, id) {
  let number = 1;
  while (classes.some(({ name }) => name === `Class ${number}`)) {
    number++;
  }
  return classes.find((each) => each.id === id) ?? { id, name: `Class ${number}`, number, rows: [], isLiteral: true };
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 * @param {T[]} others These lie over the items from that place on.
 * @param {T} blank For any gap before them.
 * @returns {T[]}
 */
export const overlaid = (items, place, others, blank) =>
  range(Math.max(items.length, place + others.length)).map((i) => others[i - place] ?? items[i] ?? blank);

/**
 * A class is first kept when it is first changed.
 * @param {string} id
 * @param {Change} change
 * @returns {Step}
 */
export const changing = (id, change) => (classes) => {
  const old = classOrBlank(classes, id);
  return [...new Set([...classes, old])].map((each) => (each === old ? { ...old, ...change(old) } : each));
};

/**
 * @param {string} id
 * @returns {Step}
 */
export const forgetting = (id) => (classes) => classes.filter((each) => each.id !== id);

/**
 * Writes a block of cells over what is there.
 * @param {Spot} spot
 * @param {string[][]} block
 * @returns {Change}
 */
export const writing =
  ({ row, column }, block) =>
  ({ rows }) => {
    const written = block.map((texts, i) => overlaid(rows[row + i] ?? [], column, texts, ""));
    return { rows: overlaid(rows, row, written, []) };
  };

/**
 * @param {number} column The names are column 1.
 * @param {boolean} isLeftOut
 * @returns {Change}
 */
export const leavingOutColumn =
  (column, isLeftOut) =>
  ({ columnsLeftOut = [] }) => {
    const others = columnsLeftOut.filter((other) => other !== column);
    return { columnsLeftOut: isLeftOut ? [...others, column] : others };
  };

/**
 * @param {number} place
 * @param {Row} row
 * @returns {Change}
 */
export const inserting =
  (place, row) =>
  ({ rows }) => ({ rows: [...rows.slice(0, place), row, ...rows.slice(place)] });

/**
 * @param {number} row
 * @returns {Change}
 */
export const deleting =
  (row) =>
  ({ rows }) => ({ rows: rows.filter((_, i) => i !== row) });

/**
 * Takes back a change that wrote over rows, or added some. A row that has been changed since is somebody's work, and
 * stays.
 * @param {Row[]} before
 * @param {Row[]} after
 * @returns {Change}
 */
export const takingBack =
  (before, after) =>
  ({ rows }) => {
    const left = [...rows];
    for (let i = after.length - 1; i >= 0; i--) {
      const place = same(left[i], after[i]) ? i : left.findIndex((cells) => same(cells, after[i]));
      if (place >= 0 && !same(before[i], after[i])) {
        left.splice(place, 1, ...before.slice(i, i + 1));
      }
    }
    return { rows: left };
  };

/**
 * Clears a class, or brings it back.
 * @param {boolean} isCleared
 * @returns {Change}
 */
export const clearing = (isCleared) => () => ({ isCleared });
