/** A lesson is a few settings, short enough for a blackboard. They stand in its address. */
/** @import { Game, Tally, Typed } from "../types.js" */
import { ask } from "../api.js";
import { pathOf } from "../navigation.js";

/**
 * @typedef {object} Lesson
 * @property {Game} game
 * @property {Typed} typed The spinner or dice, trials, students and seed.
 * @property {AbortSignal} signal Says that the screen has been left.
 */

const FRESH_SEEDS = 900;

/** Three digits, to be copied by hand. */
function freshSeed() {
  return String(100 + Math.floor(Math.random() * FRESH_SEEDS));
}

/**
 * Links are also written by hand, so letter case makes no difference.
 * @param {URLSearchParams} query
 * @returns {Typed}
 */
export function fieldsOf(query) {
  return Object.fromEntries(
    [...query].map(([name, text]) => [name.toLowerCase(), text.trim()]).filter(([, text]) => text),
  );
}

/**
 * @param {Game} game
 * @param {Typed} given
 * @returns {Typed}
 */
export function withDefaults(game, given) {
  const key = game.spinnerOrDice;
  const usual = game.settings.find((setting) => setting.key === key)?.classic ?? "";
  const { trials = "36", students = "28", seed = freshSeed() } = given;
  return { [key]: given[key] ?? usual, trials, students, seed };
}

/**
 * @param {Pick<Lesson, "game" | "typed">} lesson
 * @param {Record<string, string | number>} more
 */
export function lessonPath({ game, typed }, more = {}) {
  return pathOf("lesson", { game: game.id, ...typed, ...more });
}

/**
 * @param {Pick<Lesson, "game" | "typed">} lesson
 * @param {object} changes
 */
export function tallyQuestion({ game, typed }, changes = {}) {
  const { trials, students, seed, ...spinnerOrDice } = typed;
  return { game: game.id, typed: spinnerOrDice, trials, students, seed, ...changes };
}

/**
 * @param {Lesson} lesson
 * @param {object} changes
 * @returns {Promise<Tally>}
 */
export function getTally(lesson, changes = {}) {
  return ask("tally?format=page", tallyQuestion(lesson, changes), { signal: lesson.signal });
}

/**
 * Reads every setting, but draws for only one student.
 * @param {Lesson} lesson
 */
export function getSample(lesson) {
  return getTally(lesson, { student: 1 });
}
