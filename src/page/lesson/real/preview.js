/** Text that was pasted or opened, shown as the sheet that it is before anything is kept. */

/** @import { Tally } from "../types.js" */
/** @import { Spot } from "./classes.js" */
/** @import { Decision, Sheet } from "../types.js" */
import { card, figureGrid, h2, p, row, toggle } from "../../ui/dom.js";
import { doubtList, getSheet, isSameLine, sheetTable } from "./sheet.js";

/**
 * @typedef {object} Paste
 * @property {string} text
 * @property {Spot} spot Where it was pasted.
 * @property {boolean} oneByOne Whether it is read as single results.
 * @property {Decision[]} decisions In the order in which they were made.
 * @property {Sheet} sheet
 */

/**
 * @param {Omit<Paste, "sheet">} paste
 * @param {object} experiment
 * @param {AbortSignal} signal
 * @returns {Promise<Paste>}
 */
export async function reread(paste, experiment, signal) {
  const { text, oneByOne, decisions } = paste;
  const question = { ...experiment, [oneByOne ? "results" : "counts"]: text, decisions };
  return { ...paste, sheet: await getSheet(question, signal) };
}

/**
 * As counts, unless it can be read only as results.
 * @param {string} text
 * @param {Spot} spot
 * @param {object} experiment
 * @param {AbortSignal} signal
 * @returns {Promise<Paste>}
 */
export async function readPaste(text, spot, experiment, signal) {
  const counts = await reread({ text, spot, oneByOne: false, decisions: [] }, experiment, signal);
  const results = counts.sheet.tally ? undefined : await reread({ ...counts, oneByOne: true }, experiment, signal);
  return results?.sheet.tally ? results : counts;
}

/**
 * @param {Paste} paste
 * @param {Tally} sample
 * @param {(changes: Partial<Paste>) => unknown} change
 * @param {...import("../../ui/dom.js").Child} buttons
 * @returns {Element}
 */
export function preview({ sheet, oneByOne, decisions }, { action }, change, ...buttons) {
  const { tally } = sheet;
  /** @param {Decision} decision */
  const decide = (decision) =>
    change({ decisions: [...decisions.filter((each) => !isSameLine(each, decision)), decision] });
  const label = `It lists ${action}s one by one, and not counts`;
  const help = sheet.counted.flat().length
    ? "The lit cells are counted. Tap a row or a column to count it or leave it out."
    : "Tap the letter of each column to count. Then tap any row to leave it out.";
  const totals = tally && [
    ["Outcome", ...tally.outcomes.map(({ outcome }) => outcome)],
    ["Count", ...tally.outcomes.map(({ count }) => count.toLocaleString("en"))],
  ];
  return card(
    { id: "paste", tabindex: -1, "aria-label": "How it was read" },
    h2({}, tally ? "Is this right?" : "Choose the cells to count"),
    toggle(label, { checked: oneByOne }, (on) => change({ oneByOne: on, decisions: [] })),
    p({ class: "help" }, help, sheet.isCut && " Only the start of the sheet is shown."),
    sheetTable(sheet, decide),
    doubtList(sheet, decide),
    p({ id: "paste-reason", class: !tally && "reason", role: "status" }, tally?.reading ?? sheet.reason),
    totals && figureGrid({ caption: "Totals", rows: totals }),
    row(...buttons),
  );
}
