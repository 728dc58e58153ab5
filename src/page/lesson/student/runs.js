/** The buttons that draw a student's trials, and their runs side by side. */

/** @import { Tally } from "../types.js" */
/** @import { State } from "./student.js" */
import { button, card, figureGrid, p } from "../../ui/dom.js";

/** The worksheet asks for the successes after some tens of trials, so a button stops at each ten. */
const TEN = 10;

/**
 * @param {string} action
 * @param {number} ten
 */
const namesOf = (action, ten) =>
  ({
    roll: ["Roll once", `Roll to ${ten}`],
    toss: ["Toss once", `Toss to ${ten}`],
    spin: ["Spin once", `Spin to ${ten}`],
    draw: ["Draw once", `Draw to ${ten}`],
  })[action] ?? ["Try once", `Try to ${ten}`];

/**
 * @param {Tally} sample
 * @param {State} state
 * @param {(changes: Partial<State>) => unknown} change
 */
export function rollButtons({ action, trials }, { done, wanted, earlier, tally }, change) {
  if (tally && done === trials) {
    const again = { earlier: [...earlier, tally.students[0].counts], done: 0, wanted: 0, tally: undefined };
    return [button({ id: "new-luck", class: "primary" }, () => change(again), "Try again with new luck")];
  }
  const nextTen = Math.min(trials, wanted - (wanted % TEN) + TEN);
  const [once, toTen] = namesOf(action, nextTen);
  /** @type {(label: string, upTo: number, look?: string) => Element} */
  function roll(label, upTo, look) {
    const about = { class: look, "aria-disabled": wanted === trials && done < trials, "data-repeats": true };
    return button(
      about,
      () => (wanted < trials || done === trials) && change({ wanted: Math.min(upTo, trials) }),
      label,
    );
  }
  return [roll(once, wanted + 1, "primary"), roll(toTen, nextTen), roll("All the rest", trials)];
}

/**
 * What the worksheet asks for, as far as the student has come. It asks about the first run.
 * @param {Tally} sample
 * @param {State} state
 */
export function checkpoints(sample, { done, earlier }) {
  const passed = sample.checkpoints.flatMap((after, i) =>
    after <= done || earlier.length > 0 ? [`${sample.successes[0][i]} after ${after}`] : [],
  );
  const list = passed.join(", ");
  const text = earlier.length > 0 ? `Your successes in run 1: ${list}.` : `Your successes: ${list}.`;
  return passed.length > 0 && p({ id: "checkpoints" }, text);
}

/**
 * A column for each run, once there is more than one.
 * @param {Tally} sample
 * @param {State} state
 */
export function runsSideBySide({ outcomes, event }, { earlier, tally }) {
  const names = outcomes.map(({ outcome }) => outcome);
  const runs = [...earlier, tally?.students[0].counts ?? names.map(() => 0)];
  /** @type {(label: string, counted: string[]) => string[]} */
  const line = (label, counted) => [
    label,
    ...runs.map((counts) => String(counted.reduce((sum, name) => sum + counts[names.indexOf(name)], 0))),
  ];
  const rows = [
    ["", ...runs.map((_, i) => `Run ${i + 1}`)],
    ...(event ? [line("Successes", event.outcomes)] : []),
    ...names.map((name) => line(name, [name])),
  ];
  const help = p({ class: "help" }, "Run 1 is the one for your worksheet.");
  return earlier.length > 0 && card({ id: "runs" }, figureGrid({ caption: "Your runs", rows }), help);
}
