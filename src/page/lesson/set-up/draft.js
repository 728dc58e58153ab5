/** An experiment as the builder's pictures hold it, and the settings that a change to it gives. */

/** @import { Typed } from "../../types.js" */
/** @import { Part, Thing } from "../types.js" */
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
 * A label that has its size is never taken for anything else. Only single words and numbers can do without.
 * @param {Part[]} parts
 */
export function typedParts(parts) {
  const arePlain = parts.every(({ label, size }) => size === 1 && /^(\p{L}+|-?\d+)$/u.test(label));
  return parts.map(({ label, size }) => (arePlain ? label : `${label}:${size}`)).join(",");
}

/** @param {Run} run */
function typedRun({ kind, parts, times }) {
  const die = parts.length === 6 ? "die" : `d${parts.length}`;
  const words = { coin: "coin", die, spinner: `spinner ${typedParts(parts)}`, bag: `bag ${typedParts(parts)}` };
  return times > 1 ? `${words[kind]} x${times}` : words[kind];
}

/**
 * As the option for steps takes them.
 * @param {Run[]} runs
 */
const typedSteps = (runs) => runs.map(typedRun).join(" then ");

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
 * @param {Run[]} before
 * @param {Run[]} after
 * @returns {Typed}
 */
export function withRuns(fields, before, after) {
  const howMany = labelsIn(after).includes(fields.howMany) ? fields.howMany : "";
  const usualBy = stepsIn(before) <= 1 ? "total" : "";
  const by = !howMany && stepsIn(after) > 1 && areNumbers(after) ? fields.by || usualBy : "";
  const keepsEvent = stepsIn(before) === stepsIn(after) && same(labelsIn(before), labelsIn(after));
  const event = keepsEvent ? (fields.event ?? "") : "";
  const hidden = after.some(hasContents) ? (fields.hidden ?? "") : "";
  return withExperiment({ ...fields, hidden }, { steps: typedSteps(after), ...filled({ by, howMany, event }) });
}
