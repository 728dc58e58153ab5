/** A student who tries something real taps what came up, and hands in the counts as one line. */

/** @import { Tally } from "../types.js" */
/** @import { State } from "./student.js" */
import { button, byId, card, div, html, p, row } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { say } from "../../ui/sentences.js";
import { drawLabel } from "../things.js";

/**
 * @param {Tally} sample
 * @param {Pick<State, "results">} state
 */
export const countsOf = ({ outcomes }, { results = [] }) =>
  outcomes.map(({ outcome }) => String(results.filter((each) => each === outcome).length));

/**
 * As a spreadsheet takes a row. A name loses what would make it a formula, or more than one cell.
 * @param {string} name
 * @param {string} number
 * @param {string[]} counts
 */
export const lineOf = (name, number, counts) =>
  [
    name
      .replace(/^[\s=+@"-]+/, "")
      .replace(/\s+/g, " ")
      .trim() || number,
    ...counts,
  ].join("\t");

/**
 * A tap counts at once, whether or not the engine can be reached to draw its bar.
 * @param {Tally} sample
 * @param {State} state
 * @param {(changes: Partial<State>) => unknown} change
 */
export function resultButtons(sample, { results = [] }, change) {
  /** @param {string[]} now */
  const record = (now) => change({ results: now, done: now.length, wanted: now.length, isCopied: false });
  const buttons = sample.outcomes.map(({ outcome }) =>
    button({ class: "primary", "data-repeats": true }, () => record([...results, outcome]), drawLabel(outcome, sample)),
  );
  const undo = { "aria-disabled": results.length === 0, "data-repeats": true };
  return [...buttons, button(undo, () => record(results.slice(0, -1)), say("Undo"))];
}

/**
 * @param {Tally} sample
 * @param {string} number
 * @param {State} state
 * @param {(changes: Partial<State>) => unknown} change
 */
export function handIn(sample, number, state, change) {
  const { name = "", done, isCopied } = state;
  const line = lineOf(name, number, countsOf(sample, state));
  // The newer clipboard is there only under https, and a classroom's own server has none.
  function copy() {
    /** @type {HTMLInputElement} */ (byId("line")).select();
    change({ isCopied: document.execCommand("copy") });
  }
  const about = {
    key: "name",
    label: say("Your name"),
    help: say("Leave it empty to use your number."),
    isSentence: true,
  };
  return (
    done > 0 &&
    card(
      { id: "hand-in" },
      field("lesson", about, name, undefined, (text) => change({ name: text, isCopied: false })),
      row(
        html("input", {
          id: "line",
          type: "text",
          readonly: true,
          "aria-label": say("Your results as one line"),
          value: line,
        }),
        button({ id: "copy-line", "data-needs-leave": true }, copy, say("Copy my results")),
      ),
      div({ role: "status" }, isCopied && p({}, say("Copied. Paste it where your teacher asks."))),
    )
  );
}
