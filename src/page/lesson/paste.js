/** Text that was pasted or opened, shown as the engine read it before anything is kept. */

/** @import { Tally } from "../types.js" */
import { reasonOf } from "../api.js";
import { card, figureGrid, h2, p, row, toggle } from "../dom.js";
import { settled } from "../state.js";
import { getTally } from "./settings.js";

/** @typedef {{ answer?: Tally, problem?: Error }} Reading */
/** @typedef {{ text: string, counts: Reading, results: Reading, oneByOne: boolean }} Paste */

/**
 * As counts, if it can be.
 * @param {string} text
 * @param {object} experiment
 * @param {AbortSignal} signal
 * @returns {Promise<Paste>}
 */
export async function readPaste(text, experiment, signal) {
  const counts = await settled(getTally({ ...experiment, counts: text }, signal));
  const results = await settled(getTally({ ...experiment, results: text }, signal));
  return { text, counts, results, oneByOne: !counts.answer && Boolean(results.answer) };
}

/**
 * @param {Paste} paste
 * @returns {{ rows: string[][], reading?: string }}
 */
export function rowsOf({ text, counts, results, oneByOne }) {
  const [{ answer, problem }, other] = oneByOne ? [results, counts] : [counts, results];
  if (answer) {
    return { rows: answer.students.map((each) => [each.student, ...each.counts.map(String)]), reading: answer.reading };
  }
  if (!/[\d\t]/.test(text)) {
    const names = text.trim().split(/\s*\n/);
    return { rows: names.map((name) => [name]), reading: "It has no counts, so it is taken for a list of names." };
  }
  return { rows: [], reading: other.answer ? "It can be read only the other way." : reasonOf(problem) };
}

/**
 * @param {Paste} paste
 * @param {Tally} sample
 * @param {(paste: Paste) => unknown} change
 * @param {...import("../dom.js").Child} buttons
 * @returns {Element}
 */
export function preview(paste, { action, outcomes }, change, ...buttons) {
  const { rows, reading } = rowsOf(paste);
  const heading = ["Name", ...outcomes.map(({ outcome }) => outcome)];
  const label = `It lists ${action}s one by one, and not counts`;
  return card(
    { id: "paste", tabindex: -1, "aria-label": "How it was read" },
    h2({}, rows.length ? "Is this right?" : "This could not be read"),
    p({ class: !rows.length && "reason" }, reading),
    toggle(label, { checked: paste.oneByOne }, (oneByOne) => change({ ...paste, oneByOne })),
    rows.length > 0 && figureGrid({ caption: "As it was read", rows: [heading, ...rows] }),
    row(...buttons),
  );
}
