/** The real classes that this browser keeps for an experiment, and the request that pools each. */

/** @import { Class } from "./classes.js" */
/** @import { Lesson } from "../types.js" */
import { recall } from "../../ui/storage.js";
import { experimentOf } from "../settings.js";
import { adding, COUNTED, hasCounts, labelOf, LEFT_OUT } from "./classes.js";

/**
 * Release 1.1 kept one grid, which is the first class until the classes are stored.
 * @param {string} keptAs
 * @returns {Class[]}
 */
export const storedClasses = (keptAs) =>
  recall(`${keptAs}.classes`, adding("first", recall(`${keptAs}.counts`, []))([]));

/**
 * The request for a class's tally.
 * @param {Class} kept
 * @param {Pick<Lesson, "settings" | "sample">} lesson
 */
export function tallyRequest({ rows, columnsLeftOut = [] }, { settings, sample }) {
  const width = 1 + sample.outcomes.length;
  /** @param {string} decided */
  const rowsThatAre = (decided) =>
    rows.flatMap((cells, i) => (cells[width] === decided ? [{ row: i + 1, counted: decided === COUNTED }] : []));
  const columns = columnsLeftOut.map((column) => ({ column, counted: false }));
  return {
    ...experimentOf(settings),
    grid: rows.map((cells) => Array.from({ length: width }, (_, i) => cells[i] ?? "")),
    // A row is counted where the others are, so none is left out before then.
    decisions: [...rowsThatAre(COUNTED), ...rowsThatAre(LEFT_OUT), ...columns],
  };
}

/**
 * The classes that have counts, each with the request for its tally.
 * @param {Pick<Lesson, "settings" | "sample" | "keptAs">} lesson
 * @returns {{ id: string, name: string, request: object }[]}
 */
export const realClasses = (lesson) =>
  storedClasses(lesson.keptAs)
    .map((kept) => ({ id: kept.id, name: labelOf(kept), request: tallyRequest(kept, lesson) }))
    .filter(({ request }) => request.grid.some(hasCounts));
