/** A class's counts as cells to type in, which behave as a spreadsheet's do. What is not struck out is counted. */

/** @import { ClassEditor } from "./class-editor.js" */
/** @import { Class, Spot } from "./types.js" */
/** @import { Lesson } from "../types.js" */
import { button, byId, div, html, td, th, tr } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { namesOfOutcomes } from "../labels.js";
import { deleting, hasCounts, inserting, labelOf, leavingOutColumn, LEFT_OUT, writing } from "./classes.js";

/** More rows at once would make typing slow. */
export const PAGE_ROWS = 100;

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
 * @param {Lesson} lesson
 * @param {Class} chosen
 * @param {ClassEditor} editor
 * @param {(text: string, spot: Spot) => unknown} paste
 */
export function grid({ settings, sample }, chosen, { current, update, edit, editUndoably }, paste) {
  const { rows, columnsLeftOut = [] } = chosen;
  const { grid: read, page = 0 } = current();
  const outcomes = namesOfOutcomes(sample);
  const width = 1 + outcomes.length;

  /**
   * @param {number} row
   * @param {number} column
   */
  const cell = (row, column) =>
    html("input", {
      id: `cell-${row}-${column}`,
      class: columnsLeftOut.includes(column + 1) && "left-out",
      type: "text",
      inputmode: column ? "numeric" : "text",
      enterkeyhint: "next",
      autocomplete: "off",
      "aria-label": column
        ? say("Row {row}, {outcome}", { row: row + 1, outcome: outcomes[column - 1] })
        : say("Row {row}, name", { row: row + 1 }),
      "aria-invalid": read?.rows[row]?.badCells.includes(column + 1) || undefined,
      value: rows[row]?.[column] ?? "",
      oninput: ({ target }) => edit(writing({ row, column }, [[target.value]])),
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
          paste(text, { row, column });
        }
      },
    });

  /**
   * Its buttons are out of Tab's way, so that typing on cannot press them.
   * @param {number} row
   */
  function line(row) {
    const isKept = row < rows.length;
    const isFilled = isKept && hasCounts(rows[row]);
    const isLeftOut = rows[row]?.[width] === LEFT_OUT;
    const { trials = 0, isFar } = read?.rows[row] ?? {};
    const undoLabel = say("Undo deleting row {row} of {name}", { row: row + 1, name: labelOf(chosen) });
    const remove = () => editUndoably(deleting(row), inserting(row, rows[row]), undoLabel);
    const head = {
      id: `row-${row}`,
      class: "line",
      tabindex: -1,
      "aria-pressed": isFilled && !isLeftOut,
      "aria-label": say("Count row {row}", { row: row + 1 }),
      onkeydown: (/** @type {KeyboardEvent} */ { key, repeat }) =>
        void (key === "Delete" && isKept && !repeat && remove()),
    };
    const flip = () => (isFilled || isLeftOut) && edit(writing({ row, column: width }, [[isLeftOut ? "" : LEFT_OUT]]));
    return tr(
      { class: isLeftOut ? "left-out" : isFar && "far" },
      th({ scope: "row" }, button(head, flip, String(row + 1)), cell(row, 0)),
      ...outcomes.map((_, i) => td({}, cell(row, i + 1))),
      td({ class: "trials" }, trials > 0 && say("{trials}", { trials })),
      td({}, isKept && button({ "aria-label": say("Delete row {row}", { row: row + 1 }), tabindex: -1 }, remove, "×")),
    );
  }

  const heads = outcomes.map((outcome, i) => {
    const isCounted = !columnsLeftOut.includes(i + 2);
    const head = { class: "line", "aria-pressed": isCounted, "aria-label": say("Count column {outcome}", { outcome }) };
    return th(
      { scope: "col" },
      button(head, () => edit(leavingOutColumn(i + 2, isCounted)), outcome),
    );
  });
  const heading = tr({}, th({ scope: "col" }, say("Name")), ...heads, th({ scope: "col" }, say("Total")), td());
  const all = range(Math.max(Number(settings.students) || 1, rows.length + 1));
  const starts = all.filter((row) => row % PAGE_ROWS === 0);
  const shown = starts[page] ?? 0;
  const pages = starts.map((start, i) =>
    button(
      { "aria-pressed": start === shown },
      () => update({ page: i }),
      `${start + 1}–${Math.min(start + PAGE_ROWS, all.length)}`,
    ),
  );
  const lines = all.slice(shown, shown + PAGE_ROWS).map(line);
  const table = html("table", {}, html("thead", {}, heading), html("tbody", {}, ...lines));
  return [
    pages.length > 1 && div({ class: "row", role: "group", "aria-label": say("Rows on show") }, ...pages),
    div({ id: "grid", class: "cells", role: "group", "aria-label": say("Counts") }, table),
  ];
}
