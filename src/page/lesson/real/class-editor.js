/** The state of the real counts' screen. Each change to a class is stored at once, and the class is then read again. */

/** @import { Class, Step } from "./classes.js" */
/** @import { Paste } from "./preview.js" */
/** @import { Looking } from "../pool/tally.js" */
/** @import { Lesson, Sheet, Tally } from "../types.js" */
import { reasonOf } from "../../api.js";
import { notify } from "../../ui/dom.js";
import { latestOnly, screenState } from "../../ui/state.js";
import { recall, remember } from "../../ui/storage.js";
import { classOrBlank, hasCounts, labelOf, takingBack } from "./classes.js";
import { tallyRequest, storedClasses } from "./kept-classes.js";
import { getSheet } from "./sheet.js";

/**
 * A change that can be taken back.
 * @typedef {object} Undo
 * @property {string} what Its name on the button, such as "the paste".
 * @property {string} id The class that it changed.
 * @property {Step} inverse What takes it back.
 */

/**
 * @typedef {object} Counting
 * @property {Class[]} classes
 * @property {string} id The class on show.
 * @property {Undo[]} undos The latest is last.
 * @property {Paste} [paste] One that is on show, and not kept yet.
 * @property {Sheet} [sheet] How the class's grid was read.
 * @property {Tally} [tally] Its counts, pooled. While it has a bad cell, those of its other cells.
 * @property {string} [reason] Why it cannot be pooled.
 */

/** @typedef {Looking & Counting} State */
/** @typedef {ReturnType<typeof classEditor>} ClassEditor */

/**
 * How the engine reads a grid. One with a bad cell is read again without it, so that its bars stay.
 * @param {ReturnType<typeof tallyRequest>} request
 * @param {AbortSignal} signal
 * @returns {Promise<Pick<Counting, "sheet" | "tally" | "reason">>}
 */
async function readGrid(request, signal) {
  const sheet = request.grid.some(hasCounts) ? await getSheet(request, signal) : undefined;
  if (!sheet?.reason) {
    return { sheet, tally: sheet?.tally, reason: undefined };
  }
  const good = request.grid.map(([name, ...counts]) => [name, ...counts.map((cell) => (/\D/.test(cell) ? "" : cell))]);
  const { tally } = await getSheet({ ...request, grid: good }, signal);
  return { sheet, tally, reason: sheet.reason };
}

/**
 * The ways to change the screen's state. It starts at the class that was last on show.
 * @param {Lesson} lesson
 * @param {(state: State) => void} draw
 */
export function classEditor(lesson, draw) {
  const { keptAs, signal } = lesson;
  const stored = () => storedClasses(keptAs);
  const lastShown = stored().find(({ id }) => id === recall(`${keptAs}.shown`, "")) ?? stored().at(-1);
  const first = { classes: stored(), id: lastShown?.id ?? "first", undos: [] };
  const { current, update } = screenState(/** @type {State} */ (first), draw, signal);
  const latest = latestOnly(signal);

  /**
   * Shows what is stored now, and then its tally.
   * @param {Partial<State>} [changes]
   */
  async function refresh(changes = {}) {
    const isAnother = changes.id !== undefined && changes.id !== current().id;
    if (isAnother) {
      remember(`${keptAs}.shown`, changes.id);
    }
    const unread = isAnother ? { sheet: undefined, tally: undefined, reason: undefined } : {};
    const { classes, id } = update({ classes: stored(), ...unread, ...changes });
    const { answer, problem } = await latest((stop) => readGrid(tallyRequest(classOrBlank(classes, id), lesson), stop));
    update(answer ?? { reason: reasonOf(problem) });
  }

  /**
   * @param {Step} step
   * @param {Partial<State>} [changes]
   */
  function edit(step, changes) {
    const isKept = remember(`${keptAs}.classes`, step(stored()));
    notify(isKept ? "" : "This browser cannot keep the counts. Download them before you leave.", "storage");
    refresh(changes);
  }

  /**
   * @param {Step} step
   * @param {Undo} undo
   * @param {string} [id] The class to show then.
   */
  const editUndoably = (step, undo, id = undo.id) =>
    edit(step, { id, paste: undefined, undos: [...current().undos, undo] });

  /**
   * @param {string} id
   * @param {Step} step What writes the paste into that class.
   */
  function keepPaste(id, step) {
    const before = classOrBlank(stored(), id);
    const after = classOrBlank(step(stored()), id);
    editUndoably(step, {
      what: `the paste in ${labelOf(after)}`,
      id,
      inverse: takingBack(id, before.rows, after.rows),
    });
  }

  /** @param {Undo} undo The latest. */
  const takeBack = ({ inverse, id }) => edit(inverse, { id, undos: current().undos.slice(0, -1) });

  addEventListener("storage", ({ key }) => key?.endsWith(".classes") && refresh(), { signal });
  return { current, update, refresh, edit, editUndoably, keepPaste, takeBack };
}
