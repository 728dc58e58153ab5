/** What a device keeps of a student's work. Drawn trials follow from the seed, so their number is enough. */

/** @import { Lesson, Tally } from "../types.js" */
import { recall, remember } from "../../ui/storage.js";

/**
 * @typedef {object} Work
 * @property {string} [guess] How often the event will come up, or else the likeliest outcome. Empty for none of them.
 * @property {number} done The trials of this run that have been shown.
 * @property {number[][]} earlier The counts of the runs before it. The first is the key's.
 * @property {string[]} [results] What came up, where the student tries something real.
 * @property {string} [name] For the line of results that they copy.
 */

/** @type {Work} */
export const NO_WORK = { guess: undefined, done: 0, earlier: [], results: undefined, name: undefined };

/**
 * Up to release 1.3, a prediction was kept as the words on its button.
 * @type {Map<string, string | undefined>}
 */
const OLDER_GUESSES = new Map([
  ["", undefined],
  ["Less than half the time", "less"],
  ["About half the time", "half"],
  ["More than half the time", "more"],
  ["All about the same", ""],
]);

/** Far from any seed that another class is likely to have. */
const BETWEEN_RUNS = 1_000_003n;

/**
 * Real results owe nothing to the seed, so they outlive a slip in it. Earlier releases' stay where they were kept.
 * @param {Pick<Lesson, "settings" | "sample" | "keptAs">} lesson
 * @param {string} typed the student's number
 */
export function workKey({ settings, sample, keptAs }, typed) {
  const { event, steps, trials, students } = sample;
  const lesson = `${keptAs}${event ? ` for ${event.outcomes}` : ""}`;
  const seeded = `${lesson}.${trials || settings.trials}.${settings.seed}.${students[0]?.student ?? typed}`;
  return steps.length > 0 || recall(seeded, false) ? seeded : `${lesson}.results.${Number(typed)}`;
}

/**
 * @param {string} key
 * @returns {Work}
 */
export function keptWork(key) {
  const { prediction = "", ...work } = recall(key, /** @type {Partial<Work> & { prediction?: string }} */ ({}));
  return { ...NO_WORK, guess: OLDER_GUESSES.has(prediction) ? OLDER_GUESSES.get(prediction) : prediction, ...work };
}

/**
 * @param {string} key
 * @param {Work} work
 */
export const keepWork = (key, { guess, done, earlier, results, name }) =>
  remember(key, { guess, done, earlier, results, name });

/**
 * The first run has the lesson's own seed.
 * @param {Tally} sample
 * @param {Work} work
 */
export const seedOfRun = ({ seed = "0" }, { earlier }) =>
  String(BigInt.asIntN(64, BigInt(seed) + BigInt(earlier.length) * BETWEEN_RUNS));
