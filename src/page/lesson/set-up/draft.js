/** An experiment as the builder's pictures hold it, and the settings that a change to it gives. */

/** @import { Game, Typed } from "../../types.js" */
/** @import { Thing } from "../types.js" */
import { filled } from "../../ui/form.js";
import { same } from "../../ui/state.js";
import { withLesson } from "../settings.js";
import { hasContents, labelsOf } from "../things.js";

/**
 * Some like things in a row.
 * @typedef {Thing & { times: number }} Run
 */

/** @param {number} sides */
export const sidesOfDie = (sides) => Array.from({ length: sides }, (_, i) => ({ label: String(i + 1), size: 1 }));

/** @param {...string} labels */
const even = (...labels) => labels.map((label) => ({ label, size: 1 }));

/**
 * What a new step starts as.
 * @type {Run[]}
 */
export const NEW_STEPS = [
  { kind: "coin", parts: even("heads", "tails"), times: 1 },
  { kind: "die", parts: sidesOfDie(6), times: 1 },
  { kind: "spinner", parts: even("red", "blue", "green"), times: 1 },
  {
    kind: "bag",
    parts: [
      { label: "red", size: 3 },
      { label: "blue", size: 2 },
    ],
    times: 1,
  },
];

/** @param {Run[]} runs */
export const labelsIn = (runs) => [...new Set(runs.flatMap(labelsOf))];

/** @param {Run[]} runs */
export const stepsIn = (runs) => runs.reduce((sum, { times }) => sum + times, 0);

/** @param {Run[]} runs */
export const areNumbers = (runs) => labelsIn(runs).every((label) => /^-?\d+$/.test(label.trim()));

/**
 * A label that seems to end in a size or a repeat needs its own size after it.
 * @param {import("../types.js").Part} part
 */
const typedPart = ({ label, size }) => (size === 1 && !/:| [x×*] ?\d+$/i.test(label) ? label : `${label}:${size}`);

/** @param {Run} run */
function typedRun({ kind, parts, times }) {
  const labels = parts.map(typedPart).join(",");
  const die = parts.length === 6 ? "die" : `d${parts.length}`;
  const words = { coin: "coin", die, spinner: `spinner ${labels}`, bag: `bag ${labels}` };
  return times > 1 ? `${words[kind]} x${times}` : words[kind];
}

/**
 * As the option for steps takes them.
 * @param {Run[]} runs
 */
export const typedSteps = (runs) => runs.map(typedRun).join(" then ");

/**
 * Another experiment for the same class, under the same question.
 * @param {Typed} fields
 * @param {Typed} experiment
 * @returns {Typed}
 */
export function withExperiment(fields, experiment) {
  return withLesson(fields, { question: fields.question ?? "", hidden: fields.hidden ?? "", ...experiment });
}

/**
 * What is tallied stays for as long as it can apply, and the event for as long as the outcomes are the same.
 * @param {Typed} fields
 * @param {Typed} measure what is tallied now
 * @param {Run[]} before
 * @param {Run[]} after
 * @param {Game} [game] whose spinner this was
 * @returns {Typed}
 */
export function withRuns(fields, measure, before, after, game) {
  const howMany = labelsIn(after).includes(measure.howMany) ? measure.howMany : "";
  const usualBy = stepsIn(before) <= 1 ? "total" : "";
  const by = !howMany && stepsIn(after) > 1 && areNumbers(after) ? (measure.by ?? usualBy) : "";
  const keepsEvent = stepsIn(before) === stepsIn(after) && same(labelsIn(before), labelsIn(after));
  const event = keepsEvent ? (fields.event ?? "") : "";
  const hidden = after.some(hasContents) ? (fields.hidden ?? "") : "";
  const things = ofGame(after, game) ?? { steps: typedSteps(after) };
  return withExperiment({ ...fields, hidden }, { ...things, ...filled({ by, howMany, event }) });
}

/**
 * A game's spinner stays the game's while it has only the game's sections, since classes are kept under that name.
 * @param {Run[]} runs
 * @param {Game} [game]
 */
function ofGame(runs, game) {
  const sections = game?.settings.find(({ key }) => key === "spinner")?.choices ?? [];
  const fits =
    stepsIn(runs) === 1 &&
    runs[0].parts.every(({ label, size }) => size === 1 && sections.includes(label.split(":")[0]));
  return game && fits ? { game: game.id, spinner: labelsOf(runs[0]).join(",") } : undefined;
}
