/** Pasted text that is no sheet of its own, but belongs in the grid's cells: bare counts, or a list of names. */

/** @import { Spot } from "./classes.js" */

const COUNT = /^(\d*|\d{1,3}(,\d{3})+|[-–])$/;
const MOST_NAME_COLUMNS = 3;

/**
 * As a spreadsheet copies them.
 * @param {string} text
 */
const cellsOf = (text) =>
  text
    .replace(/[\r\n]+$/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.split("\t").map((cell) => cell.trim()));

/**
 * The cells, if all are counts, with no header, and there is room for them.
 * @param {string} text
 * @param {Spot} spot
 * @param {string[]} outcomes
 * @returns {string[][] | undefined}
 */
export function bareCounts(text, { column }, outcomes) {
  const rows = cellsOf(text);
  const fits = rows.every(
    (cells) => column + cells.length <= outcomes.length + 1 && cells.every((cell) => COUNT.test(cell)),
  );
  const mayBeHeaded = rows.length > 1 && outcomes.every((outcome) => rows[0].includes(outcome));
  return column > 0 && fits && !mayBeHeaded ? rows : undefined;
}

/**
 * A row for each name, if every cell is words. First and last names are joined.
 * @param {string} text
 * @returns {string[][] | undefined}
 */
export function bareNames(text) {
  const rows = cellsOf(text).map((cells) => cells.filter(Boolean));
  /** @param {string} cell */
  const isName = (cell) => /\p{L}/u.test(cell) && !/[,;|:] *\d|\d\D+\d/.test(cell);
  const areNames = rows.every((cells) => cells.length <= MOST_NAME_COLUMNS && cells.every(isName));
  return areNames && rows.flat().length > 0 ? rows.map((cells) => [cells.join(" ")]) : undefined;
}
