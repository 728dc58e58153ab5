/** One file with all of a teacher's classes, of every experiment. docs/real-counts.md gives its format. */

/** @import { Class, Step } from "./types.js" */
import { Failure } from "../../api.js";
import { say } from "../../ui/sentences.js";
import { recall, remember } from "../../ui/storage.js";
import { experimentKeptAs } from "../kept.js";
import { lessonPath } from "../links.js";
import { hashOf } from "../settings.js";
import { freshId } from "./classes.js";
import { classesInUse, experimentsWithClasses, store } from "./kept-classes.js";

const FORMAT = 1;
const SAVED = "classesInFile";

/** @typedef {Class & { experiment: string }} Filed */

/**
 * A class that has not been shown since release 1.3 has no link of its own.
 * @returns {Filed[]}
 */
export const allClasses = () =>
  experimentsWithClasses().flatMap((experiment) =>
    classesInUse(experiment).map((kept) => ({
      experiment,
      link: lessonPath(experimentKeptAs(experiment), { view: "real" }),
      ...kept,
    })),
  );

/** @param {Class} kept */
const cellsIn = ({ rows, columnsLeftOut = [] }) => JSON.stringify([rows, columnsLeftOut]);

/**
 * Of what the teacher has entered.
 * @param {Filed[]} classes
 */
const fingerprint = (classes) =>
  hashOf(
    classes
      .map((each) => each.experiment + each.name + cellsIn(each))
      .sort()
      .join(),
  );

/** Whether the file that was last saved or opened has all the classes as they are now. */
export const isFileUpToDate = () => recall(SAVED, 0) === fingerprint(allClasses());

/** The file's text, which counts as saved from now on. */
export function saveClasses() {
  const classes = allClasses();
  remember(SAVED, fingerprint(classes));
  return JSON.stringify({ format: FORMAT, classes });
}

/**
 * Adds a file's classes to those that are here.
 * @param {string} text
 * @returns {number} how many were not here already
 */
export function openClasses(text) {
  const filed = classesIn(text);
  const before = allClasses();
  const missing = filed.filter((one) => !before.some((other) => isCopyOf(one, other)));
  missing.forEach(({ experiment, ...kept }) => store(experiment, addingClass(kept)));
  if (fingerprint(filed) === fingerprint(allClasses())) {
    remember(SAVED, fingerprint(filed));
  }
  return missing.length;
}

/**
 * @param {Filed} filed
 * @param {Filed} here It may have been given a number when it was opened.
 */
const isCopyOf = (filed, here) =>
  here.experiment === filed.experiment &&
  [here.name, here.name.replace(/ \(\d+\)$/, "")].includes(filed.name) &&
  cellsIn(here) === cellsIn(filed);

/**
 * Beside the others, with a number if its name is taken.
 * @param {Class} kept
 * @returns {Step}
 */
const addingClass = (kept) => (classes) => {
  const names = [kept.name, ...classes.map((_, i) => `${kept.name} (${i + 2})`)];
  const name = names.find((free) => classes.every((each) => each.isCleared || each.name !== free)) ?? kept.name;
  return [...classes, { ...kept, id: freshId(), name }];
};

/**
 * @param {string} text
 * @returns {Filed[]}
 */
function classesIn(text) {
  const { format, classes } = parsed(text) ?? {};
  if (format > FORMAT) {
    throw new Failure(say("This file is from a newer Potluck. Open it there."), 400);
  }
  if (format !== FORMAT || !isListOf(classes, isClass)) {
    throw new Failure(say("This is not a file of classes, or it is damaged. Nothing was changed."), 400);
  }
  return classes;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} list
 * @param {(item: any) => boolean} isItem
 */
const isListOf = (list, isItem) => Array.isArray(list) && list.every(isItem);

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} value */
function isClass(value) {
  const { experiment, name, rows, columnsLeftOut = [], link = "/lesson?" } = value ?? {};
  return (
    [experiment, name, link].every(isText) &&
    experiment.startsWith("lesson.") &&
    link.startsWith("/lesson?") &&
    isListOf(rows, (row) => isListOf(row, isText)) &&
    isListOf(columnsLeftOut, Number.isInteger)
  );
}
