/** Text that was pasted or opened, shown as the sheet that it is before anything is kept. */

/** @import { Child } from "../../ui/dom.js" */
/** @import { Tally } from "../types.js" */
/** @import { Choices, Sheet, Spot, Tab } from "./types.js" */
import { button, card, div, figureGrid, h2, helpText, p, row, toggle } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { say } from "../../ui/sentences.js";
import { namesOfOutcomes } from "../labels.js";
import { sheetTable } from "./sheet.js";

const MOST_REMARKS = 3;

/**
 * @typedef {object} Paste
 * @property {Spot} spot Where it was pasted.
 * @property {Tab[]} [tabs] Those of a workbook that has several.
 * @property {string} [text] Absent until one of those is chosen.
 * @property {boolean} [oneByOne] Whether it is read as single results.
 * @property {Choices} [choices]
 * @property {Sheet} [sheet]
 * @property {boolean} [isReading] The sheet is not for the latest choices.
 * @property {[Spot, Spot]} [corners] Of a block that is being marked.
 */

/**
 * @typedef {object} PasteEvents
 * @property {(paste: Paste) => unknown} open
 * @property {(paste: Paste) => unknown} revise For changes that the engine must read.
 * @property {(state: { paste: Paste }) => unknown} update For those that are only drawn.
 */

/**
 * @param {Paste} paste
 * @param {Tally} sample
 * @param {PasteEvents} on
 * @param {...Child} buttons
 * @returns {Element}
 */
export function preview(paste, sample, on, ...buttons) {
  const { spot, tabs, sheet } = paste;
  const tabButtons = tabs?.map(({ name, text }) =>
    button({ "aria-pressed": text === paste.text }, () => on.open({ spot, tabs, text }), name),
  );
  return card(
    { id: "paste", tabindex: -1, "aria-label": say("How it was read"), "aria-busy": Boolean(paste.isReading) },
    h2({}, titleOf(sheet)),
    tabButtons && row(...tabButtons),
    sheet && reading(paste, sheet, sample, on),
    row(...buttons),
  );
}

/** @param {Sheet} [sheet] */
function titleOf(sheet) {
  if (!sheet) {
    return say("Which tab has the counts?");
  }
  if (sheet.questions.some(({ answers }) => answers.some(Boolean))) {
    return say("Answer, and then keep it");
  }
  return sheet.reason || sheet.questions.length > 0 ? say("Mark the cells to count") : say("Is this right?");
}

/**
 * @param {Paste} paste
 * @param {Sheet} sheet
 * @param {Tally} sample
 * @param {PasteEvents} on
 */
function reading(paste, sheet, sample, on) {
  const { oneByOne, choices = {}, corners } = paste;
  const { tally, reason, isCut, isDown } = sheet;
  const { cells } = choices;
  /** @param {Choices} chosen */
  const choose = (chosen) => on.revise({ ...paste, choices: chosen, corners: undefined });
  const help =
    cells && !oneByOne
      ? say("Green cells are counted. Check the outcome in each menu, and change any that is wrong.")
      : say("Green cells are counted. To choose others, tap the first count and then the last, or drag across them.");
  const totals = tally && [
    [say("Outcome"), ...namesOfOutcomes(sample)],
    [say("Count"), ...tally.outcomes.map(({ count }) => say("{count}", { count }))],
  ];
  const block = { key: "cells", label: say("Cells, such as B2:G29") };
  return div(
    { class: "stack" },
    helpText(help),
    sheetTable(paste, sheet, sample, choose, (corners) => on.update({ paste: { ...paste, corners } })),
    // Above the sheet, this would move it between a press and its release.
    p({ class: "note", role: "status" }, corners && say("Now tap the opposite corner.")),
    isCut && helpText(say("Only the start of the sheet is shown. To mark more than that, type the cells.")),
    p({ id: "paste-reason", class: !tally && "reason", role: "status" }, tally?.reading ?? reason),
    ...(tally?.doubts ?? [])
      .slice(0, MOST_REMARKS)
      .map(({ row: number, label, reason: remark }) =>
        p({ class: "note" }, say("{line}: {remark}", { line: label || (number ?? ""), remark })),
      ),
    totals && figureGrid({ caption: say("Totals"), rows: totals }),
    row(
      field("paste", block, cells, undefined, (typed) => choose({ cells: typed || undefined })),
      toggle(say("Each cell is one result, not a count"), { checked: Boolean(oneByOne) }, (isOn) =>
        on.revise({ ...paste, oneByOne: isOn, choices: { cells } }),
      ),
      cells &&
        !oneByOne &&
        toggle(say("Each row is an outcome"), { checked: isDown }, (isOn) => choose({ cells, isDown: isOn })),
      (corners || cells || choices.answers) && button({}, () => choose({}), say("Start again")),
    ),
  );
}
