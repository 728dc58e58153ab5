/** The real classes that this browser keeps, and how the engine counts each. */

/** @import { Class, Grid, Row, Step } from "./types.js" */
/** @import { Words } from "../../ui/sentences.js" */
/** @import { Lesson } from "../types.js" */
import { ask, Failure } from "../../api.js";
import { wait } from "../../ui/dom.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { askForLastingStorage, isLasting, recall, remember, rememberedKeys } from "../../ui/storage.js";
import { withNames } from "../labels.js";
import { experimentOf, lessonPath } from "../settings.js";
import { changing, classOrBlank, COUNTED, hasCounts, labelOf, LEFT_OUT, withItem } from "./classes.js";

const RETRY_MS = 2_000;

/** The start of the keys of each experiment that has classes. */
export const experimentsWithClasses = () => [
  ...new Set(rememberedKeys().flatMap((key) => key.match(/^lesson\..*(?=\.(?:classes|counts)$)/s) ?? [])),
];

/**
 * Release 1.1 kept one grid, which is the first class until the classes are stored.
 * @param {string} keptAs
 * @returns {Class[]}
 */
export function storedClasses(keptAs) {
  const rows = recall(`${keptAs}.counts`, /** @type {Row[]} */ ([]));
  return recall(`${keptAs}.classes`, rows.length > 0 ? [{ ...classOrBlank([], "first"), rows, isLiteral: false }] : []);
}

/**
 * @param {string} keptAs
 * @param {Step} step
 */
export function store(keptAs, step) {
  const before = storedClasses(keptAs);
  const after = step(before);
  remember(`${keptAs}.classes`, after);
  if (after.length > before.length) {
    askForLastingStorage();
  }
}

/**
 * Each class notes the way to its lesson, by which it can be found in another browser.
 * @param {Lesson} lesson
 * @param {Step} step
 */
export function storeInLesson({ keptAs, settings }, step) {
  const link = lessonPath(settings, { view: "real" });
  store(keptAs, (classes) => step(classes).map((each) => ({ ...each, link })));
}

/**
 * The classes that have counts.
 * @param {Lesson} lesson
 */
export const realClasses = ({ keptAs }) =>
  storedClasses(keptAs)
    .filter(({ rows, isCleared }) => !isCleared && rows.some(hasCounts))
    .map((kept) => ({ id: kept.id, name: labelOf(kept) }));

/**
 * The engine counts all that it is sent, so what is left out goes as blanks.
 * @param {Class} kept
 * @param {Pick<Lesson, "settings" | "sample">} lesson
 */
export function gridRequest({ rows, columnsLeftOut = [] }, { settings, sample }) {
  const width = 1 + sample.outcomes.length;
  const grid = rows.map((cells) =>
    Array.from({ length: width }, (_, i) => {
      const isLeftOut = cells[width] === LEFT_OUT || columnsLeftOut.includes(i + 1);
      return isLeftOut ? "" : (cells[i] ?? "");
    }),
  );
  return { ...experimentOf(settings), grid };
}

/**
 * While there is no answer, a notice says so, and it asks again.
 * @template T
 * @param {() => Promise<T>} question
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function untilAnswered(question, signal) {
  try {
    const answer = await question();
    notify("", "connection");
    return answer;
  } catch (problem) {
    if (signal.aborted || !(problem instanceof Failure) || problem.status > 0) {
      throw problem;
    }
    notify(problem, "connection");
    await wait(RETRY_MS);
    return untilAnswered(question, signal);
  }
}

/**
 * A class's tally, with a warning if any of its rows is marked.
 * @param {Lesson} lesson
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Grid & { warning?: Words }>}
 */
export async function readClass(lesson, id, signal) {
  const isKept = experimentsWithClasses().every((keptAs) => isLasting(`${keptAs}.classes`));
  notify(
    isKept ? "" : say("This browser cannot keep the counts. Save all classes to a file before you leave."),
    "storage",
  );
  const stored = () => classOrBlank(storedClasses(lesson.keptAs), id);
  /** @param {Class} kept */
  const count = (kept) => untilAnswered(() => ask("page/grid", gridRequest(kept, lesson), { signal }), signal);
  if (!stored().isLiteral) {
    const width = 1 + lesson.sample.outcomes.length;
    const { rows } = await count({ id, name: "", rows: stored().rows.map((cells) => cells.slice(0, width)) });
    storeInLesson(lesson, makingLiteral(id, rows, width));
  }
  const grid = await count(stored());
  const isAnyFar = grid.rows.some(({ isFar }) => isFar);
  const farWarning = isAnyFar
    ? say("Check the marked rows in Real counts. Their totals are far from the rest.")
    : undefined;
  return { ...grid, tally: grid.tally && withNames(lesson.settings, grid.tally), warning: grid.reason ?? farWarning };
}

/**
 * Marks the rows that earlier releases left out unasked, so that an old class gives the totals that it gave.
 * @param {string} id
 * @param {Grid["rows"]} read
 * @param {number} width
 */
export const makingLiteral = (id, read, width) =>
  changing(id, ({ rows }) => ({
    isLiteral: true,
    rows: rows.map((cells, i) =>
      read[i]?.isSummary && cells[width] !== COUNTED ? withItem(cells, width, LEFT_OUT, "") : cells,
    ),
  }));
