/** A pasted sheet as its cells were written, with each question at its line. The teacher can mark a block in it. */

/** @import { Words } from "../../ui/sentences.js" */
/** @import { Tally } from "../types.js" */
/** @import { Paste } from "./preview.js" */
/** @import { Choices, Line, Question, Sheet, Spot } from "./types.js" */
import { button, div, html, p, row, span, td, th, tr } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { same } from "../../ui/state.js";
import { nameOf } from "../labels.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * What a spreadsheet calls a column.
 * @param {number} column From 1.
 * @returns {string}
 */
const letters = (column) =>
  column > 0 ? letters(Math.floor((column - 1) / LETTERS.length)) + LETTERS[(column - 1) % LETTERS.length] : "";

/**
 * What a spreadsheet calls the block between any two opposite corners.
 * @param {Spot} one
 * @param {Spot} other
 */
export const blockName = (one, other) =>
  [Math.min, Math.max]
    .map((end) => `${letters(end(one.column, other.column) + 1)}${end(one.row, other.row) + 1}`)
    .join(":");

/**
 * @param {Spot} spot
 * @param {[Spot, Spot]} corners
 */
const isWithin = ({ row, column }, [one, other]) =>
  (row - one.row) * (row - other.row) <= 0 && (column - one.column) * (column - other.column) <= 0;

/**
 * @param {Paste} paste
 * @param {Sheet} sheet
 * @param {Tally} sample
 * @param {(choices: Choices) => unknown} choose
 * @param {(corners: [Spot, Spot]) => unknown} mark Shows a block that is not finished.
 */
export function sheetTable({ choices = {}, corners }, sheet, sample, choose, mark) {
  const { rows, counted, questions, headings, isDown } = sheet;
  const columns = range(Math.max(0, ...rows.map((cells) => cells.length)));
  const asked = questions.flatMap(({ lines }) => lines);

  /**
   * Two taps mark a block, and so does a drag, which is the first half of one tap and the second half of another.
   * @param {Spot} spot
   */
  function cell(spot) {
    const isElsewhere = corners && !same(spot, corners[0]);
    const looks = [
      counted[spot.row]?.includes(spot.column) && "counted",
      asked.some((line) => line.row === spot.row + 1 || line.column === spot.column + 1) && "asked-about",
      corners && isWithin(spot, corners) && "marked",
    ];
    const attributes = {
      class: looks.filter(Boolean).join(" "),
      onmousedown: (/** @type {MouseEvent} */ { button: pressed }) => void (!corners && !pressed && mark([spot, spot])),
      onmouseenter: (/** @type {MouseEvent} */ { buttons }) => void (corners && buttons && mark([corners[0], spot])),
      onmouseup: () => void (isElsewhere && choose({ cells: blockName(corners[0], spot) })),
    };
    return td(attributes, rows[spot.row][spot.column]);
  }

  /**
   * The outcome that a line is taken for. In a block of the teacher's own, they can change it.
   * @param {Line} line
   * @param {Words} label
   */
  function takenFor(line, label) {
    const heading = headings.find((each) => each.row === line.row && each.column === line.column);
    if (!heading || !choices.cells) {
      return span({ class: "taken" }, heading && nameOf(heading.outcome, sample));
    }
    /** @param {{ target: HTMLSelectElement }} event */
    function onchange({ target }) {
      const taken = headings.map((each) => (each === heading ? target.value : each.outcome));
      choose({ ...choices, isDown, takenFor: taken });
    }
    const options = sample.outcomes.map(({ outcome }) => html("option", { value: outcome }, nameOf(outcome, sample)));
    const none = html("option", { value: "" }, say("Leave out"));
    return html("select", { "aria-label": label, value: heading.outcome, onchange }, ...options, none);
  }

  /** @param {Question} question */
  function asking({ key, text, answers }) {
    const buttons = answers.map(
      (answer, place) =>
        answer !== null &&
        button({}, () => choose({ ...choices, answers: { ...choices.answers, [key]: place } }), answer),
    );
    const question = div({ class: "asking", role: "group", "aria-label": text }, p({}, text), row(...buttons));
    return tr({}, td({ colspan: columns.length + 1 }, question));
  }

  /**
   * Questions about columns, and about rows that are not on show, come before row 1.
   * @param {number} number
   */
  const questionsAfter = (number) =>
    questions.filter(({ lines }) => (rows[(lines[0]?.row ?? 0) - 1] ? lines[0].row : 0) === number).map(asking);

  const heads = columns.map((i) =>
    th(
      { scope: "col" },
      letters(i + 1),
      takenFor({ column: i + 1 }, say("Outcome in column {column}", { column: letters(i + 1) })),
    ),
  );
  const lines = rows.flatMap((_, i) => {
    const line = { row: i + 1 };
    const head = th({ scope: "row" }, String(line.row), takenFor(line, say("Outcome in row {row}", line)));
    return [tr({}, head, ...columns.map((column) => cell({ row: i, column }))), ...questionsAfter(i + 1)];
  });
  const body = html("tbody", {}, ...questionsAfter(0), ...lines);
  const table = html("table", {}, html("thead", {}, tr({}, td(), ...heads)), body);
  return div({ id: "sheet", class: "cells", tabindex: 0, role: "group", "aria-label": say("The sheet") }, table);
}
