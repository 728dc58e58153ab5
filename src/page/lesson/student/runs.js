/** The buttons that draw a student's trials, and their runs side by side. */

/** @import { Tally } from "../types.js" */
/** @import { State } from "./student.js" */
/** @import { Words } from "../../ui/sentences.js" */
import { button, card, figureGrid, helpText, p } from "../../ui/dom.js";
import { sum } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { nameOf, outcomesOf } from "../labels.js";

/** The worksheet asks for the successes after some tens of trials, so a button stops at each ten. */
const TEN = 10;

/**
 * @param {string} action
 * @param {number} ten
 */
const namesOf = (action, ten) =>
  ({
    roll: [say("Roll once"), say("Roll to {ten}", { ten })],
    toss: [say("Toss once"), say("Toss to {ten}", { ten })],
    spin: [say("Spin once"), say("Spin to {ten}", { ten })],
    draw: [say("Draw once"), say("Draw to {ten}", { ten })],
  })[action] ?? [say("Try once"), say("Try to {ten}", { ten })];

/**
 * @param {Tally} sample
 * @param {State} state
 * @param {(changes: Partial<State>) => unknown} change
 */
export function rollButtons({ action, trials }, { done, wanted, earlier, tally }, change) {
  if (tally && done === trials) {
    const again = { earlier: [...earlier, tally.students[0].counts], done: 0, wanted: 0, tally: undefined };
    return [button({ id: "new-luck", class: "primary" }, () => change(again), say("Try again with new luck"))];
  }
  const nextTen = Math.min(trials, wanted - (wanted % TEN) + TEN);
  const [once, toTen] = namesOf(action, nextTen);
  // With every trial done and no tally, asking for that has failed, and a tap asks again.
  const isWaiting = wanted === trials && done < trials;
  /** @type {(label: Words, upTo: number, look?: string) => Element} */
  const roll = (label, upTo, look) =>
    button(
      { class: look, "aria-disabled": isWaiting, "data-repeats": true },
      () => isWaiting || change({ wanted: Math.min(upTo, trials) }),
      label,
    );
  return [roll(once, wanted + 1, "primary"), roll(toTen, nextTen), roll(say("All the rest"), trials)];
}

/**
 * What the worksheet asks for, as far as the student has come. It asks about the first run.
 * @param {Tally} sample
 * @param {State} state
 */
export function checkpoints(sample, { done, earlier }) {
  const passed = sample.checkpoints.flatMap((after, i) =>
    after <= done || earlier.length > 0
      ? [say("{successes} after {after}", { successes: sample.successes[0][i], after })]
      : [],
  );
  const text =
    earlier.length > 0
      ? say("Your successes in run 1: {passed:, }.", { passed })
      : say("Your successes: {passed:, }.", { passed });
  return passed.length > 0 && p({ id: "checkpoints" }, text);
}

/**
 * A column for each run, once there is more than one.
 * @param {Tally} sample
 * @param {State} state
 */
export function runsSideBySide(sample, { earlier, tally }) {
  const { event } = sample;
  const names = outcomesOf(sample);
  const runs = [...earlier, tally?.students[0].counts ?? names.map(() => 0)];
  /** @type {(label: Words, counted: string[]) => Words[]} */
  const line = (label, counted) => [
    label,
    ...runs.map((counts) => String(sum(counted.map((name) => counts[names.indexOf(name)])))),
  ];
  const rows = [
    ["", ...runs.map((_, i) => say("Run {run}", { run: i + 1 }))],
    ...(event ? [line(say("Successes"), event.outcomes)] : []),
    ...names.map((name) => line(nameOf(name, sample), [name])),
  ];
  const help = helpText(say("Run 1 is the one for your worksheet."));
  return earlier.length > 0 && card({ id: "runs" }, figureGrid({ caption: say("Your runs"), rows }), help);
}
