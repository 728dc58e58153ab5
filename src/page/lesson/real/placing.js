/** Where pasted cells land in a class. Counts go beside a name only if they came with it, or were pasted beside it. */

/** @import { Change, Row, Spot } from "./types.js" */
import { sum } from "../../ui/lists.js";
import { hasCounts, isInUse, rowsInUse, writing } from "./classes.js";

const COUNT = /^(\d*|\d{1,3}(,\d{3})+|[-–])$/;

/** @param {string} cell */
const isCount = (cell) => COUNT.test(cell);

/** @param {string} [name] */
const plain = (name = "") => name.normalize().toLowerCase().replace(/\s+/g, " ").trim();

/**
 * As a spreadsheet copies them.
 * @param {string} text
 */
export const cellsOf = (text) =>
  text
    .replace(/[\r\n]+$/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.split("\t").map((cell) => cell.trim()));

/**
 * The names of those students who have counts in the class already, each once.
 * @param {Row[]} rows
 * @param {Row[]} students
 */
export function alreadyCounted(rows, students) {
  const counted = new Set(rows.filter(hasCounts).map(([name]) => plain(name)));
  return [...new Set(students.map(([name]) => name))].filter((name) => counted.has(plain(name)));
}

/**
 * Puts each student's counts beside their own name, or else in a new row.
 * @param {Row[]} students
 * @param {boolean} [replaces] Whether they take the place of counts that those students have.
 * @returns {Change}
 */
export const placing =
  (students, replaces) =>
  ({ rows }) => {
    const freeNames = rows.map((row) => (replaces || !hasCounts(row) ? plain(row[0]) : undefined));
    const placed = [...rows];
    let end = rowsInUse(rows);
    for (const [name, ...counts] of students) {
      const own = freeNames.indexOf(plain(name));
      const row = own >= 0 ? own : end++;
      freeNames[row] = undefined;
      placed[row] = [rows[row]?.[0] || name, ...counts];
    }
    return { rows: placed };
  };

/**
 * Writes bare counts where they were pasted, if they fit there. Whole rows of them may be pasted on the names.
 * @param {string[][]} block
 * @param {Spot} spot
 * @param {string[]} outcomes
 * @returns {Change | undefined}
 */
export function asPasted(block, spot, outcomes) {
  const column = block.every((cells) => cells.length === outcomes.length) ? 1 : spot.column;
  const fits = block.every((cells) => column + cells.length <= outcomes.length + 1 && cells.every(isCount));
  return column > 0 && fits ? writing({ ...spot, column }, block) : undefined;
}

/**
 * Keeps a paste that needs no reading: a new student's own line, a line of counts, or counts for rows that are there.
 * @param {Row[]} rows
 * @param {string[][]} block
 * @param {Spot} spot
 * @param {string[]} outcomes
 * @param {number} trials How many the lesson gives each student.
 * @returns {Change | undefined}
 */
export function atOnce(rows, block, spot, outcomes, trials) {
  const [first] = block;
  const mayBeHeadings = outcomes.every((outcome) => first.includes(outcome));
  if (block.length > 1) {
    const isBesideRows = block.every((_, i) => isInUse(rows[spot.row + i]));
    return isBesideRows && !mayBeHeadings ? asPasted(block, spot, outcomes) : undefined;
  }
  const isNewStudent = isStudent(first, outcomes, trials) && !mayBeHeadings && alreadyCounted(rows, block).length === 0;
  return isNewStudent ? placing(block) : asPasted(block, spot, outcomes);
}

/**
 * A name or a number, and a count for each outcome. Numbers alone might instead be counts and then their sum.
 * @param {string[]} cells
 * @param {string[]} outcomes
 * @param {number} trials
 */
function isStudent(cells, outcomes, trials) {
  const [name, ...counts] = cells;
  const numbers = cells.map(Number);
  const endsInSum = sum(numbers.slice(0, -1)) === numbers.at(-1) && sum(numbers.slice(1)) !== trials;
  return name !== "" && counts.length === outcomes.length && counts.every(isCount) && !endsInSum;
}

/**
 * A row for each name, if every line is words and none is an outcome. First and last names are joined.
 * @param {string[][]} block
 * @param {string[]} outcomes
 * @returns {string[][] | undefined}
 */
export function namesIn(block, outcomes) {
  const cells = block.flat().filter(Boolean);
  /** @param {string} cell */
  const isName = (cell) =>
    /\p{L}/u.test(cell) && !/[,;|:] *\d|\d\D+\d/.test(cell) && !outcomes.map(plain).includes(plain(cell));
  return cells.length > 0 && cells.every(isName) ? block.map((line) => [line.join(" ").trim()]) : undefined;
}
