/** A sheet as the engine reads it, and the controls with which a teacher counts a line or leaves it out. */

/** @import { Decision, Doubt, Line, Sheet } from "../types.js" */
import { ask } from "../../api.js";
import { button, div, html, li, span, td, th, tr } from "../../ui/dom.js";

/** @typedef {(decision: Decision) => unknown} Decide */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MOST_DOUBTS_SHOWN = 8;

/**
 * @param {object} question A request for a tally.
 * @param {AbortSignal} signal
 * @returns {Promise<Sheet>}
 */
export const getSheet = (question, signal) => ask("page/sheet", question, { signal });

/**
 * What a spreadsheet calls a column.
 * @param {number} column
 * @returns {string}
 */
export const letters = (column) =>
  column > 0 ? letters(Math.floor((column - 1) / LETTERS.length)) + LETTERS[(column - 1) % LETTERS.length] : "";

/**
 * @param {Line} one
 * @param {Line} other
 */
export const isSameLine = (one, other) => one.row === other.row && one.column === other.column;

/** @param {Line} line */
const nameOf = ({ row, column = 0 }) => (row ? `row ${row}` : `column ${letters(column)}`);

/**
 * @param {Sheet | undefined} sheet
 * @param {Line} line
 */
export function isCounted(sheet, { row, column = 0 }) {
  const counted = sheet?.counted ?? [];
  return row ? counted[row - 1]?.length > 0 : counted.some((columns) => columns.includes(column - 1));
}

/**
 * @param {Sheet | undefined} sheet
 * @param {Line} line
 */
const isDoubted = (sheet, line) => (sheet?.tally?.doubts ?? []).some((doubt) => isSameLine(doubt, line));

/**
 * The classes that light a cell and mark it.
 * @param {Sheet | undefined} sheet
 * @param {number} row From 0.
 * @param {number} column From 0.
 */
export function lookOf(sheet, row, column) {
  const isLit = sheet?.counted[row]?.includes(column);
  const isMarked = isDoubted(sheet, { row: row + 1 }) || isDoubted(sheet, { column: column + 1 });
  return `${isLit ? "counted" : ""} ${isMarked ? "doubted" : ""}`;
}

/**
 * The head of a row or a column, which switches it.
 * @param {Sheet | undefined} sheet
 * @param {Line} line
 * @param {Decide} decide
 * @param {string} text
 * @param {import("../../ui/dom.js").Attributes} [more]
 */
export function lineButton(sheet, line, decide, text, more) {
  const counted = isCounted(sheet, line);
  const attributes = {
    class: `line ${isDoubted(sheet, line) ? "doubted" : ""}`,
    "aria-pressed": counted,
    "aria-label": `Count ${line.row ? "row" : "column"} ${text}`,
    ...more,
  };
  return button(attributes, () => decide({ ...line, counted: !counted }), text);
}

/**
 * Each with both answers. Either settles it.
 * @param {Sheet | undefined} sheet
 * @param {Decide} decide
 */
export function doubtList(sheet, decide) {
  const doubts = sheet?.tally?.doubts ?? [];
  /** @param {Doubt} doubt */
  function item({ label, reason, ...line }) {
    const name = label ? `${nameOf(line)} (${label})` : nameOf(line);
    return li(
      { class: "row" },
      span({}, html("b", {}, `Check ${name}. `), reason),
      button({}, () => decide({ ...line, counted: true }), "Count it"),
      button({}, () => decide({ ...line, counted: false }), "Leave it out"),
    );
  }
  const more = doubts.length - MOST_DOUBTS_SHOWN;
  const items = doubts.slice(0, MOST_DOUBTS_SHOWN).map(item);
  return html("ul", { class: "doubts" }, ...items, more > 0 && li({}, `And ${more} more.`));
}

/**
 * The cells as they were written. A tap on one switches its row.
 * @param {Sheet} sheet
 * @param {Decide} decide
 */
export function sheetTable(sheet, decide) {
  const heads = (sheet.rows[0] ?? []).map((_, i) =>
    th({ scope: "col" }, lineButton(sheet, { column: i + 1 }, decide, letters(i + 1))),
  );
  const lines = sheet.rows.map((texts, i) => {
    const line = { row: i + 1 };
    const onclick = () => decide({ ...line, counted: !isCounted(sheet, line) });
    const cells = texts.map((text, column) => td({ class: lookOf(sheet, i, column), onclick }, text));
    return tr({}, th({ scope: "row" }, lineButton(sheet, line, decide, String(line.row))), ...cells);
  });
  const table = html("table", {}, html("thead", {}, tr({}, td(), ...heads)), html("tbody", {}, ...lines));
  return div({ id: "sheet", class: "cells", role: "group", "aria-label": "The sheet" }, table);
}
