/** The shapes of a teacher's classes, and of what the engine says about real counts. */

/** @import { Words } from "../../ui/sentences.js" */
/** @import { Tally } from "../types.js" */

/**
 * A name, a cell for each outcome, and then "left out" if it is not counted.
 * @typedef {string[]} Row
 */

/**
 * @typedef {object} Class
 * @property {string} id
 * @property {string} name
 * @property {number} [number] The one in its name, until the teacher gives it another.
 * @property {Row[]} rows
 * @property {number[]} [columnsLeftOut] The names are column 1.
 * @property {boolean} [isLiteral] Every row counts unless it says otherwise. Before 2.0, totals were left out unasked.
 * @property {boolean} [isCleared] It is kept only to be brought back.
 * @property {string} [link] The way to its lesson.
 */

/** @typedef {(old: Class) => Partial<Class>} Change */

/** @typedef {(classes: Class[]) => Class[]} Step */

/**
 * A cell of the grid or of a sheet, counted from 0.
 * @typedef {{ row: number, column: number }} Spot
 */

/**
 * How the engine counts a class's grid.
 * @typedef {object} Grid
 * @property {{ trials: number, isFar: boolean, isSummary: boolean, badCells: number[] }[]} rows
 * @property {Tally} [tally] Absent while nothing is counted.
 * @property {Words} [reason] What is wrong with the first bad cell.
 */

/**
 * A row or a column, numbered from 1.
 * @typedef {{ row?: number, column?: number }} Line
 */

/**
 * An answer that cannot be counted is null. A question with no others asks the teacher to mark the cells.
 * @typedef {{ key: string, lines: Line[], text: Words, answers: (Words | null)[] }} Question
 */

/**
 * What the teacher says about a sheet: answers to its questions, or else their own cells.
 * @typedef {object} Choices
 * @property {Record<string, number>} [answers] The place of the chosen answer, by its question's key.
 * @property {string} [cells] Such as "B2:G29".
 * @property {string[]} [takenFor] The outcome in each line of those cells, or "" for none.
 * @property {boolean} [isDown] The outcomes are rows.
 */

/**
 * How the engine reads a pasted sheet.
 * @typedef {object} Sheet
 * @property {string[][]} rows The text of each cell.
 * @property {number[][]} counted For each row, the columns that are counted, from 0.
 * @property {boolean} isCut Whether the sheet goes on.
 * @property {Question[]} questions
 * @property {(Line & { outcome: string })[]} headings What each line of counts is taken for.
 * @property {boolean} isDown
 * @property {Tally & { doubts: (Line & { label: string, reason: Words })[] }} [tally] Absent while a question is open.
 * @property {Words} [reason] Why it cannot be read.
 */

/**
 * A tab of a workbook. A text file is one tab with no name.
 * @typedef {{ name: string, text: string }} Tab
 */

export {};
