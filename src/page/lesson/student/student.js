/** One student's part: predict, and then roll. Only the prediction and the number of rolls need to be remembered. */

/** @import { Lesson, Tally } from "../types.js" */
/** @import { Looking } from "../pool/tally.js" */
import { button, byId, card, div, h2, notify, p, row, span } from "../../ui/dom.js";
import { linkButton } from "../../ui/navigation.js";
import { latestOnly, screenState } from "../../ui/state.js";
import { recall, remember } from "../../ui/storage.js";
import { capitalised } from "../../ui/words.js";
import { checkPicture } from "../check-picture.js";
import { tallyCard } from "../pool/tally.js";
import { drawingOf, experimentOf, getTally, lessonPath, studentsMaySeeTheory } from "../settings.js";
import { breakable, drawLabel, drawThings } from "../things.js";
import { movingThings } from "./moving.js";

/**
 * @typedef {object} Work
 * @property {string} prediction
 * @property {number} done A trial is done only once it has been shown.
 * @property {number} wanted
 * @property {number} fresh How many came with the last tap.
 * @property {string[]} [results] What came up, where the student tries something real.
 * @property {Tally} [tally]
 */

/** @typedef {Looking & Work} State */

const HOW_OFTEN = ["Less than half the time", "About half the time", "More than half the time"];

/** The worksheet asks for the successes after some tens of trials, so a button stops at each ten. */
const TEN = 10;

/**
 * A tap that fails uses up no trial.
 * @param {State} state
 * @param {{ answer?: Tally, problem?: Error }} result
 * @returns {State}
 */
export function withTrials(state, { answer, problem }) {
  const { done, wanted } = state;
  return problem
    ? { ...state, wanted: done }
    : { ...state, tally: answer, done: wanted, fresh: Math.max(1, wanted - done) };
}

/** @param {Lesson} lesson */
export function student({ settings, sample, given, keptAs, signal, show }) {
  const { event, outcomes, steps } = sample;
  const isReal = steps.length === 0;
  const isHidden = Boolean(settings.hidden);
  const trials = isReal ? settings.trials : sample.trials;
  const number = sample.students[0]?.student ?? given.student;
  const key = `${keptAs}${event ? ` for ${event.outcomes}` : ""}.${trials}.${settings.seed}.${number}`;
  const kept = recall(key, { prediction: "", done: 0 });
  const { update } = screenState(/** @type {State} */ ({ ...kept, wanted: kept.done, fresh: 1 }), draw, signal);
  const latest = latestOnly(signal);
  const things = movingThings(steps, isHidden);

  /** @param {State} state */
  function requestFor({ wanted, results = [] }) {
    const counts = outcomes.map(({ outcome }) => String(results.filter((each) => each === outcome).length));
    return isReal
      ? { ...experimentOf(settings), grid: [["", ...counts]] }
      : { ...drawingOf(settings), student: number, trials: wanted };
  }

  /**
   * The counts wait until the things have come to rest.
   * @param {Partial<State>} changes
   */
  async function change(changes) {
    const asking = update(changes);
    const result = await latest(async (stop) => {
      const tally = asking.wanted ? await getTally(requestFor(asking), stop) : undefined;
      const last = tally?.latest.at(-1);
      if (last && asking.wanted > asking.done && !stop.aborted) {
        await things.move(last);
      }
      return tally;
    });
    const { prediction, done, results, tally } = update((state) => withTrials(state, result));
    things.show(tally?.latest.at(-1));
    remember(key, { prediction, done, results });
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

  /**
   * Drawn trials come back the same, but real ones would be lost.
   * @param {State} state
   */
  function startAgain({ results = [] }) {
    if (results.length === 0 || confirm("Clear all your results?")) {
      moveOn({ prediction: "", wanted: 0, results: undefined, revealed: false });
    }
  }

  function predicting() {
    const guesses = event ? HOW_OFTEN : [...outcomes.map(({ outcome }) => outcome), "All about the same"];
    const question = event ? `How often will you get ${breakable(event.phrase)}?` : "What will come up most often?";
    const choices = guesses.map((prediction) => button({}, () => moveOn({ prediction }), drawLabel(prediction)));
    return card(
      { id: "predict" },
      h2({ tabindex: -1 }, "First, predict"),
      drawThings(steps, isHidden),
      p({}, sample.instruction),
      p({ class: "asked" }, question),
      row(...choices),
    );
  }

  /** @param {number} wanted so far */
  function rollButtons(wanted) {
    const verb = sample.action === "trial" ? "Try" : capitalised(sample.action);
    const nextTen = Math.min(sample.trials, wanted - (wanted % TEN) + TEN);
    /** @type {(label: string, upTo: number, look?: string) => Element} */
    function roll(label, upTo, look) {
      const about = { class: look, "aria-disabled": wanted === sample.trials, "data-repeats": true };
      return button(about, () => wanted < sample.trials && change({ wanted: upTo }), label);
    }
    return [
      roll(`${verb} once`, wanted + 1, "primary"),
      roll(`${verb} to ${nextTen}`, nextTen),
      roll("All the rest", sample.trials),
    ];
  }

  /** @param {string[]} results so far */
  function resultButtons(results) {
    /** @param {string[]} now */
    const record = (now) => change({ results: now, wanted: now.length });
    const buttons = outcomes.map(({ outcome }) =>
      button({ class: "primary" }, () => record([...results, outcome]), drawLabel(outcome)),
    );
    return [...buttons, button({ "aria-disabled": results.length === 0 }, () => record(results.slice(0, -1)), "Undo")];
  }

  /** @param {State} state */
  function rolling({ prediction, done, wanted, fresh, tally, results = [] }) {
    const shown = isReal ? results.slice(-1) : (tally?.latest ?? []).slice(-fresh).map(({ outcome }) => outcome);
    return card(
      { id: "rolling" },
      p({ id: "progress" }, `${done} of ${Math.max(done, Number(trials))} done. You predicted: ${prediction}.`),
      isReal ? p({}, sample.instruction) : div({ id: "moving", "data-drawing": true }),
      div({ id: "roll", class: "row" }, ...(isReal ? resultButtons(results) : rollButtons(wanted))),
      p({ id: "latest", role: "status" }, ...(wanted === done ? shown : []).map((each) => span({}, drawLabel(each)))),
    );
  }

  /**
   * What the worksheet asks for, as far as the student has come.
   * @param {number} done
   */
  function checkpoints(done) {
    const passed = sample.checkpoints.flatMap((after, i) =>
      after <= done ? [`${sample.successes[0][i]} after ${after}`] : [],
    );
    return passed.length > 0 && p({ id: "checkpoints" }, `Your successes: ${passed.join(", ")}.`);
  }

  /** @param {State} state */
  function draw(state) {
    const notMe = linkButton(lessonPath(settings, { view: "join", student: number }), "Not me");
    const who = row(
      h2({ id: "who" }, `Student ${number}, seed ${settings.seed}`),
      checkPicture(settings, sample),
      notMe,
    );
    const question = settings.question && p({ class: "question" }, settings.question);
    if (!state.prediction) {
      return show(div({ class: "narrow" }, who, question, predicting()));
    }
    const again = row(
      button({}, () => moveOn({ prediction: "" }), "Predict again"),
      button({}, () => startAgain(state), "Start again"),
    );
    const options = { withMarks: true, isHidden, withoutTheory: !studentsMaySeeTheory(settings) };
    const tally = tallyCard(sample, { ...state, ...options }, update);
    show(div({ class: "narrow" }, who, question, rolling(state), checkpoints(state.done), tally, again));
    if (!isReal && !things.element.isConnected) {
      byId("moving").append(things.element);
    }
  }

  change({});
}
