/** One student's part: predict, and then roll. Only the prediction and the number of rolls need to be remembered. */

/** @import { Tally } from "../types.js" */
/** @import { Looking } from "./tally.js" */
import { drawDie } from "../die.js";
import { button, card, div, h2, notify, p, row, span } from "../dom.js";
import { linkButton } from "../navigation.js";
import { drawSection } from "../spinner.js";
import { latestOnly, screenState } from "../state.js";
import { recall, remember } from "../storage.js";
import { capitalised } from "../words.js";
import { getTally, lessonPath } from "./settings.js";
import { outcomeName, tallyCard } from "./tally.js";

/**
 * @typedef {Looking & { prediction: string, done: number, wanted: number, fresh: number, tally?: Tally }} State
 *   A trial is done only once it has been shown. The fresh ones came with the last tap.
 */

const HOW_OFTEN = ["Less than half the time", "About half the time", "More than half the time"];

/**
 * A tap that fails uses up no trial.
 * @param {State} state
 * @param {{ answer?: Tally, problem?: Error }} answer
 * @returns {State}
 */
export function withTrials(state, { answer, problem }) {
  const { done, wanted } = state;
  return problem
    ? { ...state, wanted: done }
    : { ...state, tally: answer, done: wanted, fresh: Math.max(1, wanted - done) };
}

/** @param {import("./settings.js").Lesson} lesson */
export function student({ settings, sample, keptAs, signal, show }) {
  const { event, trials, outcomes, dice } = sample;
  const number = sample.students[0].student;
  const key = `${keptAs}${event ? ` for ${event.outcomes}` : ""}.${trials}.${settings.seed}.${number}`;
  const kept = recall(key, { prediction: "", done: 0 });
  const { update } = screenState(/** @type {State} */ ({ ...kept, wanted: kept.done, fresh: 1 }), draw, signal);
  const latest = latestOnly(signal);

  /** @param {Partial<State>} changes */
  async function change(changes) {
    const { wanted } = update(changes);
    const result = await latest(async (stop) =>
      wanted ? getTally({ ...settings, student: number, trials: wanted }, stop) : undefined,
    );
    const { prediction, done } = update((state) => withTrials(state, result));
    remember(key, { prediction, done });
    notify(result.problem ?? "");
  }

  /**
   * The button that was pressed goes, and a keyboard needs somewhere to go on from.
   * @param {Partial<State>} changes
   */
  async function moveOn(changes) {
    await change(changes);
    /** @type {HTMLElement | null} */ (document.querySelector("#roll button, #predict h2"))?.focus();
  }

  function predicting() {
    const guesses = event ? HOW_OFTEN : [...outcomes.map(({ outcome }) => outcome), "All about the same"];
    const question = event ? `how often will you get ${event.phrase}?` : "what will come up most often?";
    const choices = guesses.map((prediction) => button({}, () => moveOn({ prediction }), outcomeName(prediction)));
    const heading = h2({ tabindex: -1 }, "First, predict");
    return card({ id: "predict" }, heading, p({}, `${sample.title}: ${question}`), row(...choices));
  }

  /** @param {State} state */
  function rolling({ prediction, done, wanted, fresh, tally }) {
    const verb = capitalised(sample.action);
    /** @type {(label: string, more: number) => Element} */
    function roll(label, more) {
      const about = { class: more === 1 && "primary", "aria-disabled": wanted === trials, "data-repeats": true };
      return button(about, () => change({ wanted: Math.min(trials, wanted + more) }), label);
    }
    /** @param {string} face */
    const drawn = (face) =>
      dice.length ? face.split("+").map((each, i) => drawDie(dice[i], Number(each))) : [drawSection(face)];
    const latest = (tally?.latest ?? []).slice(-fresh).map((face) => span({}, ...drawn(face)));
    const rolls = [roll(`${verb} once`, 1), roll(`${verb} 10`, 10), roll("All the rest", Infinity)];
    return card(
      { id: "rolling" },
      p({ id: "progress" }, `${done} of ${trials} done. You predicted: ${prediction}.`),
      p({ id: "latest", role: "status" }, ...latest),
      div({ id: "roll", class: "row" }, ...rolls),
    );
  }

  /** @param {State} state */
  function draw(state) {
    const notMe = linkButton(lessonPath(settings, { view: "join" }), "Not me");
    const who = row(h2({ id: "who" }, `Student ${number}, seed ${settings.seed}`), notMe);
    const again = row(
      button({}, () => moveOn({ prediction: "" }), "Predict again"),
      button({}, () => moveOn({ prediction: "", wanted: 0, revealed: false }), "Start again"),
    );
    const parts = state.prediction
      ? [rolling(state), tallyCard(sample, { ...state, withMarks: true }, update), again]
      : [predicting()];
    show(div({ class: "narrow" }, who, ...parts));
  }

  change({});
}
