/** A class's counts as cells to type in, which behave as a spreadsheet's do. */

/** @import { Spot } from "./classes.js" */
/** @import { Sheet } from "../types.js" */
import { button, byId, div, html, td, th, tr } from "../../ui/dom.js";
import { hasCounts } from "./classes.js";
import { isCounted, lineButton, lookOf } from "./sheet.js";

/**
 * @typedef {object} GridEvents
 * @property {(spot: Spot, text: string) => void} type
 * @property {(row: number) => void} remove
 * @property {(text: string, spot: Spot) => void} paste
 * @property {import("./sheet.js").Decide} decide
 */

/** One name, or one number such as 1,005. */
const ONE_CELL = /^([^\d\t\n]*\d*[^\d\t\n]*|\d{1,3}(,\d{3})+)$/;

/**
 * Where a key leads from a cell, if anywhere. Tab needs no help, since only cells are in its way.
 * @param {KeyboardEvent & { target: HTMLInputElement }} event
 * @param {Spot} spot
 * @param {string[][]} rows
 * @param {number} lastColumn
 * @returns {Spot | undefined}
 */
export function nextSpot({ key, shiftKey, target }, { row, column }, rows, lastColumn) {
  if (key === "Enter" && !shiftKey && column === lastColumn) {
    return { row: row + 1, column: rows[row + 1]?.[0] ? 1 : 0 };
  }
  const isAtStart = target.selectionStart === 0 && !shiftKey;
  const isAtEnd = target.selectionEnd === target.value.length && !shiftKey;
  /** @type {Record<string, Spot | undefined>} */
  const spots = {
    Enter: { row: shiftKey ? row - 1 : row + 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowUp: { row: row - 1, column },
    ArrowLeft: isAtStart ? { row, column: column - 1 } : undefined,
    ArrowRight: isAtEnd ? { row, column: column + 1 } : undefined,
  };
  return spots[key];
}

/**
 * There is always an empty row after the last.
 * @param {string[]} outcomes
 * @param {string[][]} rows
 * @param {number} students
 * @param {Sheet | undefined} sheet How the engine read the rows.
 * @param {GridEvents} on
 */
export function grid(outcomes, rows, students, sheet, on) {
  const columns = ["name", ...outcomes];

  /**
   * @param {number} row
   * @param {number} column
   */
  const cell = (row, column) =>
    html("input", {
      id: `cell-${row}-${column}`,
      class: lookOf(sheet, row, column),
      type: "text",
      inputmode: column ? "numeric" : "text",
      enterkeyhint: "next",
      autocomplete: "off",
      "aria-label": `Row ${row + 1}, ${columns[column]}`,
      value: rows[row]?.[column] ?? "",
      oninput: ({ target }) => on.type({ row, column }, target.value),
      onkeydown(event) {
        const spot = event.isComposing ? undefined : nextSpot(event, { row, column }, rows, outcomes.length);
        const next = spot && document.getElementById(`cell-${spot.row}-${spot.column}`);
        if (next instanceof HTMLInputElement) {
          event.preventDefault();
          next.focus();
          next.select();
        } else if (event.key === "Escape") {
          byId(`row-${row}`).focus();
        }
      },
      onpaste(event) {
        const text = event.clipboardData.getData("text");
        if (!ONE_CELL.test(text.replace(/[\r\n]+$/, ""))) {
          event.preventDefault();
          on.paste(text, { row, column });
        }
      },
    });

  /**
   * Its buttons are out of Tab's way, so that typing on cannot press them.
   * @param {number} row
   */
  function line(row) {
    const isKept = row < rows.length;
    const isFilled = isKept && hasCounts(rows[row].slice(0, columns.length));
    const number = lineButton(sheet, { row: row + 1 }, isFilled ? on.decide : () => {}, String(row + 1), {
      id: `row-${row}`,
      tabindex: -1,
      onkeydown: ({ key, repeat }) => void (key === "Delete" && isKept && !repeat && on.remove(row)),
    });
    const remove = isKept && button({ "aria-label": `Delete row ${row + 1}`, tabindex: -1 }, () => on.remove(row), "×");
    const isLeftOut = isFilled && row < (sheet?.rows.length ?? 0) && !isCounted(sheet, { row: row + 1 });
    return tr(
      { class: isLeftOut && "left-out" },
      th({ scope: "row" }, number, cell(row, 0)),
      ...outcomes.map((_, i) => td({}, cell(row, i + 1))),
      td({}, remove),
    );
  }

  const heads = outcomes.map((outcome, i) =>
    th({ scope: "col" }, lineButton(sheet, { column: i + 2 }, on.decide, outcome, { disabled: !sheet })),
  );
  const heading = tr({}, th({ scope: "col" }, "Name"), ...heads, td());
  const lines = Array.from({ length: Math.max(students, rows.length + 1) }, (_, row) => line(row));
  const table = html("table", {}, html("thead", {}, heading), html("tbody", {}, ...lines));
  return div({ id: "grid", class: "cells", role: "group", "aria-label": "Counts" }, table);
}
