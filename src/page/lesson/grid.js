/** A class's counts as cells to type in, which behave as a spreadsheet's do. */

import { button, div, html, span, td, th, tr } from "../dom.js";

/** @type {Record<string, number>} */
const ROWS_MOVED = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/**
 * There is always an empty row after the last.
 * @param {string[]} outcomes
 * @param {string[][]} rows
 * @param {number} students
 * @param {object} on
 * @param {(row: number, column: number, text: string) => void} on.type
 * @param {(row: number) => void} on.remove
 * @param {(text: string) => void} on.paste
 */
export function grid(outcomes, rows, students, on) {
  const columns = ["name", ...outcomes];

  /** @type {(row: number, column: number) => Element} */
  const cell = (row, column) =>
    html("input", {
      id: `cell-${row}-${column}`,
      type: "text",
      inputmode: column ? "numeric" : "text",
      "aria-label": `Row ${row + 1}, ${columns[column]}`,
      value: rows[row]?.[column] ?? "",
      oninput: ({ target }) => on.type(row, column, target.value),
      onkeydown(event) {
        const next = document.getElementById(`cell-${row + ROWS_MOVED[event.key]}-${column}`);
        if (next instanceof HTMLInputElement && !event.isComposing) {
          event.preventDefault();
          next.focus();
          next.select();
        }
      },
      onpaste(event) {
        const text = event.clipboardData.getData("text");
        // One name or one number goes into this cell. Anything more is for the engine to read.
        if (/[\t\n]|\d\D+\d/.test(text.trim())) {
          event.preventDefault();
          on.paste(text);
        }
      },
    });

  const lines = Array.from({ length: Math.max(students, rows.length + 1) }, (_, row) => {
    const remove = row < rows.length && button({ "aria-label": `Delete row ${row + 1}` }, () => on.remove(row), "×");
    const name = th({ scope: "row" }, span({}, String(row + 1)), cell(row, 0));
    return tr({}, name, ...outcomes.map((_, i) => td({}, cell(row, i + 1))), td({}, remove));
  });
  const heading = tr({}, ...["Name", ...outcomes].map((name) => th({ scope: "col" }, name)), td());
  const table = html("table", {}, html("thead", {}, heading), html("tbody", {}, ...lines));
  return div({ id: "grid", role: "group", "aria-label": "Counts" }, table);
}
