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

/**
 * Links are also written by hand, so letter case makes no difference.
 * @param {URLSearchParams} query
 * @returns {Typed}
 */
export const fieldsOf = (query) =>
  filled(Object.fromEntries([...query].map(([name, text]) => [name.toLowerCase(), text])));

/**
 * What a form or a link says, with the usual for what it leaves empty.
 * @param {Typed} fields
 * @returns {Typed}
 */
export function settingsOf(fields) {
  const { game = "", spinner = "", dice = game || spinner ? "" : "6,6", by = "", event = "" } = filled(fields);
  const { trials = USUAL.trials, students = USUAL.students, seed = "" } = filled(fields);
  return filled({ game, dice, spinner, by, event, trials, students, seed });
}

/**
 * Other dice, another spinner or another rule have other events.
 * @param {Typed} fields
 * @param {Typed} experiment
 * @returns {Typed}
 */
export function withExperiment({ trials = "", students = "", seed = "", student = "" }, experiment) {
  return { ...experiment, trials, students, seed, student };
}

/**
 * @param {Typed} settings
 * @param {Typed} [more]
 * @returns {string}
 */
export const lessonPath = (settings, more) => pathOf("lesson", { ...settings, ...more });

/**
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<Tally>}
 */
export const getTally = (question, signal) => ask("tally?format=page", question, { signal });
