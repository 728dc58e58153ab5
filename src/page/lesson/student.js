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

/** @type {(state: State, answer: { answer?: Tally, problem?: Error }) => State} A tap that fails uses up no trial. */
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
  const update = screenState(/** @type {State} */ ({ ...kept, wanted: kept.done, fresh: 1 }), draw, signal);
  const latest = latestOnly(signal);

  /** @param {Partial<State>} changes */
  async function change(changes) {
    const { wanted } = update((state) => ({ ...state, ...changes }));
    const result = await latest(async (stop) =>
      wanted ? getTally({ ...settings, student: number, trials: wanted }, stop) : undefined,
    );
    const { prediction, done } = update((state) => withTrials(state, result));
    remember(key, { prediction, done });
    notify(result.problem ?? "");
  }

  function predicting() {
    const guesses = event ? HOW_OFTEN : [...outcomes.map(({ outcome }) => outcome), "All about the same"];
    return card(
      { id: "predict" },
      h2({ tabindex: -1 }, "First, predict"),
      p({}, `${sample.title}: ${event ? `how often will you get ${event.phrase}?` : "what will come up most often?"}`),
      row(
        ...guesses.map((prediction) =>
          button({}, () => change({ prediction }).then(focusFirst), outcomeName(prediction)),
        ),
      ),
    );
  }

  /** @param {State} state */
  function rolling({ prediction, done, wanted, fresh, tally }) {
    const verb = capitalised(sample.action);
    /** @type {(label: string, more: number) => Element} */
    const roll = (label, more) =>
      button(
        { class: more === 1 && "primary", "aria-disabled": wanted === trials, "data-repeats": true },
        () => change({ wanted: Math.min(trials, wanted + more) }),
        label,
      );
    /** @param {string} face */
    const drawn = (face) =>
      span(
        {},
        ...(dice.length ? face.split("+").map((each, i) => drawDie(dice[i], Number(each))) : [drawSection(face)]),
      );
    return card(
      { id: "rolling" },
      p({ id: "progress" }, `${done} of ${trials} done. You predicted: ${prediction}.`),
      p({ id: "latest", role: "status" }, ...(tally?.latest ?? []).slice(-fresh).map(drawn)),
      div(
        { id: "roll", class: "row" },
        roll(`${verb} once`, 1),
        roll(`${verb} 10`, 10),
        roll("All the rest", Infinity),
      ),
    );
  }

  /** @param {State} state */
  function draw(state) {
    show(
      div(
        { class: "narrow" },
        row(
          h2({ id: "who" }, `Student ${number}, seed ${settings.seed}`),
          linkButton(lessonPath(settings, { view: "join" }), "Not me"),
        ),
        state.prediction ? rolling(state) : predicting(),
        state.prediction && tallyCard(sample, { ...state, withMarks: true }, update),
        state.prediction &&
          row(
            button({}, () => change({ prediction: "" }).then(focusFirst), "Predict again"),
            button({}, () => change({ prediction: "", wanted: 0, revealed: false }).then(focusFirst), "Start again"),
          ),
      ),
    );
  }

  change({});
}

/** The button that was pressed has gone, and a keyboard needs somewhere to go on from. */
const focusFirst = () =>
  /** @type {HTMLElement | null} */ (document.querySelector("#roll button, #predict h2"))?.focus();
