/** A lesson is a few settings, short enough for a blackboard. They stand in its address. */

/** @import { Tally, Typed } from "../types.js" */
import { ask } from "../api.js";
import { filled } from "../form.js";
import { pathOf } from "../navigation.js";

/**
 * @typedef {object} Lesson
 * @property {Typed} settings
 * @property {Tally} sample One student's tally, which also describes the experiment.
 * @property {string} keptAs The start of the keys under which this experiment's work is kept.
 * @property {(...content: import("../dom.js").Child[]) => void} show
 * @property {AbortSignal} signal Says that the screen has been left.
 */

export const USUAL = { trials: "36", students: "28" };
const FRESH_SEEDS = 900;

/** Three digits, to be copied by hand. */
export const freshSeed = () => String(100 + Math.floor(Math.random() * FRESH_SEEDS));

/** @type {(query: URLSearchParams) => Typed} Links are also written by hand, so letter case makes no difference. */
export const fieldsOf = (query) =>
  filled(Object.fromEntries([...query].map(([name, text]) => [name.toLowerCase(), text])));

/** @type {(fields: Typed) => Typed} What a form or a link says, with the usual for what it leaves empty. */
export function settingsOf(fields) {
  const { game = "", spinner = "", dice = game || spinner ? "" : "6,6", by = "", event = "" } = filled(fields);
  const { trials = USUAL.trials, students = USUAL.students, seed = "" } = filled(fields);
  return filled({ game, dice, spinner, by, event, trials, students, seed });
}

/** @type {(fields: Typed, experiment: Typed) => Typed} Other dice, another spinner or another rule have other events. */
export function withExperiment({ trials = "", students = "", seed = "", student = "" }, experiment) {
  return { ...experiment, trials, students, seed, student };
}

/** @type {(settings: Typed, more?: Typed) => string} */
export const lessonPath = (settings, more) => pathOf("lesson", { ...settings, ...more });

/** @type {(question: object, signal: AbortSignal) => Promise<Tally>} */
export const getTally = (question, signal) => ask("tally?format=page", question, { signal });
