/** The real classes that this browser keeps, and how the engine counts each. */

/** @import { Change, Class, Grid, Row, Step } from "./types.js" */
/** @import { Lesson } from "../types.js" */
import { ask, Failure } from "../../api.js";
import { wait } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { askForLastingStorage, isLasting, recall, remember, rememberedKeys } from "../../ui/storage.js";
import { withNames } from "../labels.js";
import { lessonPath } from "../links.js";
import { experimentOf } from "../settings.js";
import { changing, classOrBlank, COUNTED, LEFT_OUT, overlaid } from "./classes.js";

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
 * Those that are not cleared.
 * @param {string} keptAs
 */
export const classesInUse = (keptAs) => storedClasses(keptAs).filter(({ isCleared }) => !isCleared);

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
 * @param {string} id
 * @param {Change} change
 */
export function storeChange({ keptAs, settings }, id, change) {
  const link = lessonPath(settings, { view: "real" });
  store(keptAs, (classes) => changing(id, change)(classes).map((each) => ({ ...each, link })));
}

/**
 * The engine counts all that it is sent, so what is left out goes as blanks.
 * @param {Pick<Class, "rows" | "columnsLeftOut">} kept
 * @param {Pick<Lesson, "settings" | "sample">} lesson
 */
export function gridRequest({ rows, columnsLeftOut = [] }, { settings, sample }) {
  const width = 1 + sample.outcomes.length;
  const grid = rows.map((cells) =>
    range(width).map((i) => {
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
 * How the engine counts a class. A notice stays for as long as any class could not be stored.
 * @param {Lesson} lesson
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Grid>}
 */
export async function readClass(lesson, id, signal) {
  const isKept = experimentsWithClasses().every((keptAs) => isLasting(`${keptAs}.classes`));
  notify(
    isKept ? "" : say("This browser cannot keep the counts. Save all classes to a file before you leave."),
    "storage",
  );
  const stored = () => classOrBlank(storedClasses(lesson.keptAs), id);
  /** @param {Pick<Class, "rows">} kept */
  const count = (kept) => untilAnswered(() => ask("page/grid", gridRequest(kept, lesson), { signal }), signal);
  if (!stored().isLiteral) {
    const width = 1 + lesson.sample.outcomes.length;
    const { rows } = await count({ rows: stored().rows.map((cells) => cells.slice(0, width)) });
    storeChange(lesson, id, makingLiteral(rows, width));
  }
  const grid = await count(stored());
  return { ...grid, tally: grid.tally && withNames(lesson.settings, grid.tally) };
}

/**
 * Marks the rows that earlier releases left out unasked, so that an old class gives the totals that it gave.
 * @param {Grid["rows"]} read
 * @param {number} width
 * @returns {Change}
 */
export const makingLiteral =
  (read, width) =>
  ({ rows }) => ({
    isLiteral: true,
    rows: rows.map((cells, i) =>
      read[i]?.isSummary && cells[width] !== COUNTED ? overlaid(cells, width, [LEFT_OUT], "") : cells,
    ),
  });
