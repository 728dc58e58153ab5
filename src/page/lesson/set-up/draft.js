/** An experiment as the builder's pictures hold it, and the settings that a change to it gives. */

/** @import { Typed } from "../../types.js" */
/** @import { Part, Thing } from "../types.js" */
import { range, sum } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { same } from "../../ui/state.js";
import { nameOfLabel } from "../labels.js";
import { OF_CLASS, only } from "../settings.js";
import { hasContents, labelsOf } from "../things.js";

/**
 * Some like things in a row.
 * @typedef {Thing & { times: number }} Run
 */

/** Words that the engine's reader of steps takes for more than a label. */
const KEYWORD = /^(twice|then|etc|spun|rolled|tossed|drawn|[rbgyw]{3,})$/i;

/** @type {(label: string, size?: number) => Part} */
const part = (label, size = 1) => ({ label, size });

/** @param {number} sides */
export const sidesOfDie = (sides) => range(sides).map((i) => part(String(i + 1)));

const names = [say("red"), say("blue"), say("green")];

/**
 * What a new step starts as.
 * @type {Run[]}
 */
export const NEW_STEPS = [
  { kind: "coin", parts: [part("heads"), part("tails")], times: 1 },
  { kind: "die", parts: sidesOfDie(6), times: 1 },
  { kind: "spinner", parts: [part("red"), part("blue"), part("green")], times: 1, names },
  { kind: "bag", parts: [part("red", 3), part("blue", 2)], times: 1, names },
];

/**
 * A step that is added or rebuilt becomes the teacher's own, with the labels that they were looking at.
 * @param {Run} run
 * @returns {Run}
 */
export function inOwnWords(run) {
  const parts = run.parts.map(({ label, size }) => part(String(nameOfLabel(label, run)), size));
  return hasContents(run) ? { ...run, parts, names: [] } : run;
}

/** @param {Run[]} runs */
export const labelsIn = (runs) => [...new Set(runs.flatMap(labelsOf))];

/** @param {Run[]} runs */
export const stepsIn = (runs) => sum(runs.map(({ times }) => times));

/** @param {Run[]} runs */
export const areNumbers = (runs) => labelsIn(runs).every((label) => /^-?\d+$/.test(label.trim()));

/**
 * A label in quotes, with its size, is never taken for anything else. Only single words and numbers can do without.
 * @param {Part[]} parts
 */
export function typedParts(parts) {
  /** @param {string} label */
  const isPlain = (label) => /^(\p{L}+|-?\d+)$/u.test(label) && !KEYWORD.test(label);
  const needSizes = parts.some(({ label, size }) => size > 1 || !isPlain(label));
  /** @param {Part} part */
  const sized = ({ label, size }) => (isPlain(label) ? `${label}:${size}` : `"${label}":${size}`);
  return parts.map((each) => (needSizes ? sized(each) : each.label)).join(",");
}

/** @param {Run} run */
function typedRun({ kind, parts, times, staysOut }) {
  const die = parts.length === 6 ? "die" : `d${parts.length}`;
  const words = { coin: "coin", die, spinner: `spinner ${typedParts(parts)}`, bag: `bag ${typedParts(parts)}` };
  return times > 1 ? `${words[kind]} x${times}${staysOut ? " without replacement" : ""}` : words[kind];
}

/**
 * Another experiment for the same class, under the same question.
 * @param {Typed} fields
 * @param {Typed} experiment
 * @returns {Typed}
 */
export const withExperiment = (fields, experiment) => ({
  ...only(fields, [...OF_CLASS, "question", "hidden"]),
  ...experiment,
});

/**
 * What is tallied stays for as long as it can apply, and the event for as long as the outcomes are the same.
 * @param {Typed} fields
 * @param {Run[]} before
 * @param {Run[]} after
 * @returns {Typed}
 */
export function experimentOfRuns(fields, before, after) {
  const howMany =
    [fields.howMany, String(nameOfLabel(fields.howMany, before[0]))].find((each) => labelsIn(after).includes(each)) ??
    "";
  const usualBy = stepsIn(before) <= 1 ? "total" : "";
  const by = !howMany && stepsIn(after) > 1 && areNumbers(after) ? fields.by || usualBy : "";
  const keepsEvent = stepsIn(before) === stepsIn(after) && same(labelsIn(before), labelsIn(after));
  const event = keepsEvent ? (fields.event ?? "") : "";
  const hidden = after.some(hasContents) ? (fields.hidden ?? "") : "";
  return { steps: after.map(typedRun).join(" then "), by, howMany, event, hidden };
}
