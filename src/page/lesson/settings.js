/** A lesson is a few settings, short enough for a blackboard. They stand in its address. */

/** @import { Typed } from "../types.js" */
/** @import { Tally } from "./types.js" */
import { ask, Failure } from "../api.js";
import { filled } from "../ui/form.js";
import { pathOf } from "../ui/navigation.js";
import { say } from "../ui/sentences.js";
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
const OF_LESSON = [...OF_EXPERIMENT, "question", "hidden"];
export const NUMBERS = ["trials", "students", "seed"];
export const OF_CLASS = ["theory", ...NUMBERS];
const OF_SCREEN = ["view", "student", "class", "revealed"];
const OF_LINK = ["shelf", "secret", ...OF_LESSON, ...OF_CLASS, ...OF_SCREEN];

/**
 * The Fowler-Noll-Vo hash.
 * @param {string} text
 */
export const hashOf = (text) =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261);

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
 * Links are also written by hand, so letter case makes no difference.
 * @param {string} name
 */
const nameInLink = (name) => name.toLowerCase().replace(/^how-?many$/, "howMany");

/** @param {string[][]} query */
export const unknownIn = (query) =>
  query.filter(([name]) => !OF_LINK.includes(nameInLink(name))).map((pair) => pair.join("="));

/**
 * It throws if the link's lesson is not whole.
 * @param {Iterable<string[]>} query
 * @returns {Typed}
 */
export function fieldsOf(query) {
  const named = [...query].map(([name, text]) => [nameInLink(name), text]);
  const { secret, ...open } = only(Object.fromEntries(named), OF_LINK);
  const { shelf, ...given } = { ...open, ...(secret && unscrambled(secret)) };
  const ready = shelf ? onShelf(shelf) : undefined;
  if (shelf && !ready) {
    throw new Failure(say("There is no lesson called {shelf} on the shelf.", { shelf }), 400);
  }
  const replaced = namesExperiment(given) && { steps: "" };
  return filled({ ...ready?.settings, ...replaced, ...given });
}

/**
 * The address is in view of the class, so it never spells out what is hidden. The secret in a student's address also
 * says that it is a student's, so that no change to the rest leads to the teacher's screens.
 * @param {Typed} settings
 * @param {Typed} [screen]
 */
export function lessonPath(settings, screen = {}) {
  const ready = readyMade(settings);
  const own = { ...experimentOf(settings), ...only(settings, ["question"]) };
  const lesson = ready ? { shelf: ready.id, ...only(settings, ["bag"]) } : own;
  const rest = { ...only(settings, OF_CLASS), ...screen };
  if (settings.hidden) {
    const forStudents = screen.student || screen.view === "join" ? "true" : "";
    return pathOf("lesson", { secret: scrambled(filled({ ...lesson, forStudents })), ...rest });
  }
  const { howMany, ...others } = /** @type {Typed} */ (lesson);
  return pathOf("lesson", { ...others, "how-many": howMany, ...rest });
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
    const lesson = only(JSON.parse(new TextDecoder().decode(bytes)), [...OF_LESSON, "shelf", "bag", "forStudents"]);
    return { ...lesson, hidden: "true" };
  } catch {
    throw new Failure(say("This link is cut short or mistyped. Ask for it again."), 400);
  }
}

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
