/** What the engine says of a class's sheet. */

/**
 * A row or a column, numbered from 1.
 * @typedef {{ row?: number, column?: number }} Line
 */

/**
 * @typedef {Line & { counted: boolean }} Decision
 * @typedef {Line & { label: string, reason: string }} Doubt
 */

/**
 * @typedef {object} Sheet
 * @property {string[][]} rows The text of each cell.
 * @property {number[][]} counted For each row, the columns that are counted, from 0.
 * @property {boolean} isCut Whether the sheet goes on.
 * @property {import("../types.js").Tally & { doubts: Doubt[] }} [tally]
 * @property {string} [reason] Why it has no tally.
 */

export {};
