/** Labels are stored and sent in English. Potluck's own are shown in the reader's language, a teacher's as typed. */

/** @import { Typed } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { Tally, Thing } from "./types.js" */
import { say, Sentence } from "../ui/sentences.js";
import { SHELF } from "./shelf.js";

/**
 * An answer of the engine's, or one of its steps, with those of its labels that are Potluck's own.
 * @typedef {{ names?: Sentence[] }} Named
 */

const OF_COINS = [say("heads"), say("tails")];
const OF_GAMES = [say("bird"), say("dog"), say("spill")];
const OF_SHELF = [
  ...[say("red"), say("blue"), say("green"), say("white")],
  ...[say("rain"), say("dry"), say("other")],
  ...[say("side"), say("up"), say("down")],
];

/**
 * @param {string} label
 * @param {Named} [named]
 */
export const nameOfLabel = (label, named) => named?.names?.find(({ english }) => english === label) ?? label;

/**
 * An outcome may be several labels, and a line may break after each +.
 * @param {string} outcome
 * @param {Named} [named]
 */
export function nameOf(outcome, named) {
  const labels = outcome.split("+").map((label) => nameOfLabel(label, named));
  return labels.length > 1 ? say("{labels:+\u200B}", { labels }) : labels[0];
}

/** @param {Tally} tally */
export const outcomesOf = ({ outcomes }) => outcomes.map(({ outcome }) => outcome);

/** @param {Tally} tally */
export const namesOfOutcomes = (tally) => outcomesOf(tally).map((outcome) => nameOf(outcome, tally));

/**
 * How many letters the longest has.
 * @param {Words[]} texts
 */
export const longest = (texts) => texts.reduce((most, text) => Math.max(most, String(text).length), 0);

/** @param {Typed} experiment */
const withoutSizes = ({ steps, outcomes }) => (steps ?? outcomes)?.replace(/:\d+/g, "");

/**
 * The answer with its names, also within its sentences.
 * @template {{ steps: Thing[] }} Answer
 * @param {Typed} question
 * @param {Answer} answer
 * @returns {Answer & Named}
 */
export function withNames(question, answer) {
  const hasCoin = answer.steps.some(({ kind }) => kind === "coin");
  const isOfShelf = SHELF.some(({ settings }) => withoutSizes(settings) === withoutSizes(question));
  const names = [hasCoin && OF_COINS, question.game && OF_GAMES, isOfShelf && OF_SHELF].flatMap((some) => some || []);

  /** @type {(value: any, isSaid: boolean) => any} */
  function named(value, isSaid) {
    if (value instanceof Sentence) {
      return new Sentence(value.english, named(value.values, true));
    }
    if (Array.isArray(value)) {
      return value.map((item) => named(item, isSaid));
    }
    if (value instanceof Object) {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, named(item, isSaid)]));
    }
    return isSaid && typeof value === "string" ? nameOf(value, { names }) : value;
  }
  return { ...named(answer, false), names, steps: answer.steps.map((step) => ({ ...step, names })) };
}
