/** A lesson is a few settings, short enough for a blackboard, from which the engine works out every tally. */

/** @import { Typed } from "../types.js" */
/** @import { Tally } from "./types.js" */
import { ask } from "../api.js";
import { filled } from "../ui/form.js";
import { same } from "../ui/state.js";
import { withNames } from "./labels.js";
import { mysteryBag, SHELF } from "./shelf.js";

export const USUAL = { trials: "36", students: "28" };

/**
 * Each of these says what is tried. The screens know only steps and outcomes, and `inSteps` turns the rest into steps.
 * A game's lesson also keeps the game's own spelling, since that gives it a question about the game.
 */
const THINGS = ["game", "dice", "spinner", "steps", "outcomes"];
export const OF_EXPERIMENT = [...THINGS, "by", "howMany", "event"];
export const OF_LESSON = [...OF_EXPERIMENT, "question", "hidden"];
export const NUMBERS = ["trials", "students", "seed"];
export const OF_CLASS = ["theory", ...NUMBERS];

/**
 * The Fowler-Noll-Vo hash.
 * @param {string} text
 */
export const hashOf = (text) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261);

/**
 * Those of the fields that are named and filled in, in the order of the names.
 * @param {Typed} fields
 * @param {string[]} names
 */
export const only = (fields, names) => filled(Object.fromEntries(names.map((name) => [name, fields[name] ?? ""])));

/**
 * What a form or a link says, with the usual for what it leaves empty. A mystery bag's number and the seed fill it.
 * @param {Typed} fields
 * @returns {Typed}
 */
export function settingsOf(fields) {
  const given = filled(fields);
  const switches = { hidden: isOff(given.hidden ?? "false") ? "" : "true", theory: isOff(given.theory) ? "false" : "" };
  const filling = given.bag && { steps: mysteryBag(hashOf(`${Number(given.bag)} ${Number(given.seed)}`)) };
  return only({ ...USUAL, ...given, ...switches, ...filling }, [...OF_LESSON, "bag", ...OF_CLASS]);
}

/** @param {Typed} fields */
export const namesExperiment = (fields) => THINGS.some((name) => fields[name]);

/**
 * With its experiment as steps, however that was spelled. It throws if the engine refuses the spelling.
 * @param {Typed} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Typed>}
 */
export async function inSteps(fields, signal) {
  const spelled = namesExperiment(fields) ? fields : { ...fields, dice: "6,6" };
  const { dice, spinner, ...others } = spelled;
  if (!(dice || spinner || fields.game)) {
    return fields;
  }
  const { asSteps, steps } = await getSample({ ...experimentOf(spelled), event: "" }, signal);
  const by = steps.length === 1 && asSteps.by === "total" ? "" : asSteps.by;
  return { ...(fields.game ? fields : others), ...asSteps, by: by ?? "" };
}

/** @param {string} [text] */
const isOff = (text = "") => /^(false|no|off|0)$/i.test(text);

/**
 * What the engine needs to pool real counts.
 * @param {Typed} settings
 */
export const experimentOf = (settings) => only(settings.game ? { ...settings, steps: "" } : settings, OF_EXPERIMENT);

/**
 * What the engine needs to draw the class's trials.
 * @param {Typed} settings
 */
export const drawingOf = (settings) => ({ ...experimentOf(settings), ...only(settings, NUMBERS) });

/**
 * The class and its seed stay, but each lesson has its own number of trials.
 * @param {Typed} fields
 * @param {Typed} lesson
 */
export const startingFrom = (fields, lesson) => settingsOf({ ...only(fields, OF_CLASS), trials: "", ...lesson });

/** @param {Typed} settings */
export const studentsMaySeeTheory = ({ theory, hidden }) => theory !== "false" && !hidden;

/**
 * The lesson on the shelf that these settings are, if they are one.
 * @param {Typed} settings
 */
export function readyMade(settings) {
  /** @param {Typed} lesson */
  const essence = (lesson) => only({ ...lesson, ...(settings.bag && { steps: "" }) }, OF_LESSON);
  return SHELF.find((ready) => same(essence(ready.settings), essence(settings)));
}

/** @param {string} id */
export const onShelf = (id) => SHELF.find((ready) => ready.id === id.toLowerCase());

/**
 * A question from the shelf is in the reader's language, and a teacher's own as it was typed.
 * @param {Typed} settings
 */
export const questionOf = ({ question }) =>
  SHELF.find(({ settings }) => settings.question === question)?.question ?? question;

/**
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<Tally>}
 */
export const getTally = async (question, signal) =>
  withNames({ ...question }, await ask("tally?format=page", question, { signal }));

/**
 * One student's tally, which also describes the experiment. Where nobody knows the chances, it has no counts.
 * @param {Typed} settings
 * @param {AbortSignal} signal
 * @returns {Promise<Tally>}
 */
export async function getSample(settings, signal, student = "") {
  const question = { ...drawingOf(settings), student: student.trim() || "1" };
  return withNames(question, await ask("page/sample", question, { signal }));
}
