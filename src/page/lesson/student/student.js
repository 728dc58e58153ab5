/** One student's part: predict, and then roll. */

/** @import { Lesson, Tally } from "../types.js" */
/** @import { Looking } from "../pool/tally.js" */
/** @import { Work } from "./work.js" */
import { button, card, div, h2, helpText, p, row, span } from "../../ui/dom.js";
import { linkButton } from "../../ui/navigation.js";
import { notify } from "../../ui/screen.js";
import { paragraph, say } from "../../ui/sentences.js";
import { latestOnly, screenState } from "../../ui/state.js";
import { checkPicture } from "../check-picture.js";
import { lessonPath } from "../links.js";
import { tallyCard } from "../pool/tally.js";
import { drawingOf, experimentOf, getTally, questionOf, studentsMaySeeTheory } from "../settings.js";
import { drawLabel } from "../things.js";
import { movingThings } from "./moving.js";
import { nameOfGuess, predicting } from "./predict.js";
import { countsOf, handIn, resultButtons } from "./real-results.js";
import { checkpoints, rollButtons, runsSideBySide } from "./runs.js";
import { keepWork, keptWork, NO_WORK, seedOfRun, workKey } from "./work.js";

/**
 * @typedef {object} Progress
 * @property {number} wanted How many trials are asked for.
 * @property {number} fresh How many came with the last tap.
 * @property {Tally} [tally]
 * @property {boolean} [isCopied]
 */

/** @typedef {Looking & Work & Progress} State */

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
export function student(lesson) {
  const { settings, sample, given, signal, show } = lesson;
  const isReal = sample.steps.length === 0;
  const trials = sample.trials || Number(settings.trials);
  const number = sample.students[0]?.student ?? given.student;
  const key = workKey(lesson, given.student);
  const kept = keptWork(key);
  const { update } = screenState(/** @type {State} */ ({ ...kept, wanted: kept.done, fresh: 1 }), draw, signal);
  const latest = latestOnly(signal);
  const things = movingThings(sample.steps, Boolean(settings.hidden));

  /** @param {State} state */
  const requestFor = (state) =>
    isReal
      ? { ...experimentOf(settings), grid: [["", ...countsOf(sample, state)]] }
      : { ...drawingOf(settings), seed: seedOfRun(sample, state), student: number, trials: state.wanted };

  /** @param {Parameters<typeof update>[0]} changes */
  function keep(changes) {
    const state = update(changes);
    keepWork(key, state);
    return state;
  }

  /**
   * The counts wait until the things have come to rest.
   * @param {Partial<State>} changes
   */
  async function change(changes) {
    const asking = keep(changes);
    const result = await latest(async (stop) => {
      const tally = asking.wanted ? await getTally(requestFor(asking), stop) : undefined;
      const last = tally?.latest.at(-1);
      if (last && asking.wanted > asking.done && !stop.aborted) {
        await things.move(last);
      }
      return tally;
    });
    things.show(keep((state) => withTrials(state, result)).tally?.latest.at(-1));
    const stillCounted = say("Every tap is counted. The bars will catch up when Potluck can be reached.");
    notify(result.problem && isReal ? stillCounted : (result.problem ?? ""));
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
   * One run's trials come back the same, but more would be missed, and real ones lost.
   * @param {State} state
   */
  function startAgain({ results = [], earlier }) {
    if (results.length + earlier.length === 0 || confirm(`${say("Clear all your results?")}`)) {
      moveOn({ ...NO_WORK, wanted: 0, tally: undefined, revealed: false });
    }
  }

  /** @param {State} state */
  function rolling(state) {
    const { guess = "", done, wanted, fresh, tally, earlier, results = [] } = state;
    const shown = isReal ? results.slice(-1) : (tally?.latest ?? []).slice(-fresh).map(({ outcome }) => outcome);
    const counts = { run: earlier.length + 1, done, all: Math.max(done, trials) };
    const progress =
      earlier.length > 0 ? say("Run {run}: {done} of {all} done.", counts) : say("{done} of {all} done.", counts);
    return card(
      { id: "rolling" },
      p({ id: "progress" }, paragraph(progress, say("You predicted: {guess}.", { guess: nameOfGuess(guess, sample) }))),
      !isReal && div({ id: "moving", "data-drawing": true }),
      div({ id: "roll", class: "row" }, ...(isReal ? resultButtons : rollButtons)(sample, state, change)),
      p(
        { id: "latest", role: "status" },
        ...(wanted === done ? shown : []).map((each) => span({}, drawLabel(each, sample))),
      ),
      helpText(sample.instruction),
    );
  }

  /** @param {State} state */
  function trying(state) {
    // The answer is never on offer while the guess can still be changed.
    const hasFinished = state.done >= trials || state.earlier.length > 0;
    const withoutTheory = !studentsMaySeeTheory(settings) || !(hasFinished || isReal);
    const stale = isReal && state.done !== (state.tally?.trials ?? 0);
    return [
      rolling(state),
      checkpoints(sample, state),
      runsSideBySide(sample, state),
      tallyCard(lesson, { ...state, withMarks: true, withoutTheory, stale }, update),
      isReal && handIn(sample, number, state, keep),
      row(
        !hasFinished && button({}, () => moveOn({ guess: undefined }), say("Predict again")),
        button({}, () => startAgain(state), say("Start again")),
      ),
    ];
  }

  /** @param {State} state */
  function draw(state) {
    const who = row(
      h2({ id: "who" }, say("Student {number}, seed {seed}", { number, seed: settings.seed })),
      checkPicture(settings, sample),
      linkButton(lessonPath(settings, { view: "join", student: number }), say("Not me")),
    );
    const question = settings.question && p({ class: "question" }, questionOf(settings));
    const part = state.guess === undefined ? [predicting(lesson, (guess) => moveOn({ guess }))] : trying(state);
    show(div({ class: "narrow" }, who, question, ...part));
    if (!things.element.isConnected) {
      document.getElementById("moving")?.append(things.element);
    }
  }

  change({});
}
