/** A lesson is a few settings, short enough for a blackboard. They stand in its address. */

/** @import { Typed } from "../types.js" */
/** @import { Tally } from "./types.js" */
import { ask } from "../api.js";
import { filled } from "../ui/form.js";
import { pathOf } from "../ui/navigation.js";
import { same } from "../ui/state.js";
import { SHELF } from "./shelf.js";

export const USUAL = { trials: "36", students: "28" };

/** Each of these says what is tried, and a lesson has one of them. A game may have its own dice or spinner. */
const THINGS = ["game", "dice", "spinner", "steps", "outcomes"];
export const OF_EXPERIMENT = [...THINGS, "by", "howMany", "event"];
const OF_LESSON = [...OF_EXPERIMENT, "question", "hidden"];
export const NUMBERS = ["trials", "students", "seed"];
const OF_CLASS = ["theory", ...NUMBERS];

const FRESH_SEEDS = 900;

/** Three digits, to be copied by hand. */
export const freshSeed = () => String(100 + Math.floor(Math.random() * FRESH_SEEDS));

/**
 * Those of the fields that are named and filled in, in the order of the names.
 * @param {Typed} fields
 * @param {string[]} names
 */
const only = (fields, names) => filled(Object.fromEntries(names.map((name) => [name, fields[name] ?? ""])));

/**
 * What a form or a link says, with the usual for what it leaves empty.
 * @param {Typed} fields
 * @returns {Typed}
 */
export function settingsOf(fields) {
  const given = filled(fields);
  const usual = THINGS.some((name) => name in fields) ? USUAL : { ...USUAL, dice: "6,6" };
  const switches = { hidden: isOff(given.hidden ?? "false") ? "" : "true", theory: isOff(given.theory) ? "false" : "" };
  return only({ ...usual, ...given, ...switches }, [...OF_LESSON, ...OF_CLASS]);
}

/** @param {string} [text] */
const isOff = (text = "") => /^(false|no|off|0)$/i.test(text);

/**
 * What the engine needs to pool real counts.
 * @param {Typed} settings
 */
export const experimentOf = (settings) => only(settings, OF_EXPERIMENT);

/**
 * What the engine needs to draw the class's trials.
 * @param {Typed} settings
 */
export const drawingOf = (settings) => only(settings, [...OF_EXPERIMENT, ...NUMBERS]);

/**
 * Another lesson for the same class.
 * @param {Typed} fields
 * @param {Typed} lesson
 * @returns {Typed}
 */
export const withLesson = (fields, lesson) => ({ ...only(fields, [...OF_CLASS, "student"]), ...lesson });

/**
 * A lesson from the shelf, or else the usual one. The class and its seed stay, but each has its own number of trials.
 * @param {Typed} fields
 * @param {Typed} [lesson]
 */
export const startingFrom = (fields, lesson = {}) => settingsOf(withLesson({ ...fields, trials: "" }, lesson));

/** @param {Typed} settings */
export const studentsMaySeeTheory = ({ theory, hidden }) => theory !== "false" && !hidden;

/**
 * The lesson on the shelf that these settings are, if they are one.
 * @param {Typed} settings
 */
export const readyMade = (settings) =>
  SHELF.flat().find((ready) => same(only(ready.settings, OF_LESSON), only(settings, OF_LESSON)));

/**
 * Links are also written by hand, so letter case makes no difference. It throws if the link's lesson is not whole.
 * @param {URLSearchParams} query
 * @returns {Typed}
 */
export function fieldsOf(query) {
  const named = [...query].map(([name, text]) => [name.toLowerCase().replace(/^how-?many$/, "howMany"), text]);
  const { shelf, secret, ...given } = filled(Object.fromEntries(named));
  const ready = SHELF.flat().find(({ id }) => id === shelf?.toLowerCase());
  if (shelf && !ready) {
    throw new Error(`There is no lesson called ${shelf} on the shelf.`);
  }
  return { ...ready?.settings, ...(secret ? unscrambled(secret) : {}), ...given };
}

/**
 * The address is in view of the class, so it never spells out what is hidden.
 * @param {Typed} settings
 * @param {Typed} [more]
 */
export function lessonPath(settings, more) {
  const rest = { ...only(settings, OF_CLASS), ...more };
  const ready = readyMade(settings);
  if (ready) {
    return pathOf("lesson", { shelf: ready.id, ...rest });
  }
  if (settings.hidden) {
    return pathOf("lesson", { secret: scrambled(only(settings, OF_LESSON)), ...rest });
  }
  const { howMany, ...lesson } = only(settings, OF_LESSON);
  return pathOf("lesson", { ...lesson, "how-many": howMany, ...rest });
}

/**
 * Base 64 keeps it from a glance, though not from somebody who sets out to read it.
 * @param {Typed} lesson
 */
function scrambled(lesson) {
  return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(lesson))));
}

/**
 * @param {string} secret
 * @returns {Typed}
 */
function unscrambled(secret) {
  try {
    const bytes = Uint8Array.from(atob(secret), (letter) => letter.charCodeAt(0));
    return only(JSON.parse(new TextDecoder().decode(bytes)), OF_LESSON);
  } catch {
    throw new Error("This link is cut short or mistyped. Ask for it again.");
  }
}

/**
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<Tally>}
 */
export const getTally = (question, signal) => ask("tally?format=page", question, { signal });

/**
 * One student's tally, which also describes the experiment. Where nobody knows the chances, it has no counts.
 * @param {Typed} settings
 * @param {string | undefined} student
 * @param {AbortSignal} signal
 * @returns {Promise<Tally>}
 */
export const getSample = (settings, student, signal) =>
  ask("page/sample", { ...drawingOf(settings), student: student?.trim() || 1 }, { signal });
