/** The state of the real counts' screen. Each change to a class is stored at once, and the class is then read again. */

/** @import { Paste } from "./preview.js" */
/** @import { Class, Grid, Step } from "./types.js" */
/** @import { Words } from "../../ui/sentences.js" */
/** @import { Looking } from "../pool/tally.js" */
/** @import { Lesson } from "../types.js" */
import { reasonOf } from "../../api.js";
import { say } from "../../ui/sentences.js";
import { latestOnly, same, screenState } from "../../ui/state.js";
import { recall, remember } from "../../ui/storage.js";
import { classOrBlank, freshId, labelOf, takingBack } from "./classes.js";
import { PAGE_ROWS } from "./grid.js";
import { readClass, storedClasses, storeInLesson } from "./kept-classes.js";

/**
 * A change that can be taken back.
 * @typedef {object} Undo
 * @property {Words} label On its button.
 * @property {string} id The class that it changed.
 * @property {Step} inverse What takes it back.
 */

/**
 * @typedef {object} Counting
 * @property {Class[]} classes The cleared ones too.
 * @property {string} id The class on show.
 * @property {number} [page] Of its rows, from 0.
 * @property {Undo[]} undos The latest is last.
 * @property {Paste} [paste] One that is on show, and not kept yet.
 * @property {Grid} [grid] How the class was counted.
 * @property {boolean} [stale] That was before its latest change.
 */

/** @typedef {Looking & Counting} State */
/** @typedef {ReturnType<typeof classEditor>} ClassEditor */

/**
 * The ways to change the screen's state. It starts at the class that was last on show.
 * @param {Lesson} lesson
 * @param {(state: State) => void} draw
 */
export function classEditor(lesson, draw) {
  const { keptAs, signal } = lesson;
  const stored = () => storedClasses(keptAs);

  /** The last class, or else a new one. Two tabs that begin with none type into the same. */
  function lastId() {
    const last = stored()
      .filter(({ isCleared }) => !isCleared)
      .at(-1);
    return last?.id ?? (stored().length > 0 ? freshId() : "first");
  }

  const lastShown = stored().find(({ id }) => id === recall(`${keptAs}.shown`, ""));
  const first = { classes: stored(), id: lastShown?.id ?? lastId(), undos: [] };
  const { current, update } = screenState(/** @type {State} */ (first), draw, signal);
  const latest = latestOnly(signal);
  const chosen = () => classOrBlank(stored(), current().id);

  /**
   * Shows what is stored now, and then its tally.
   * @param {Partial<State>} [changes]
   */
  async function refresh(changes = {}) {
    const wanted = changes.id ?? current().id;
    const id = classOrBlank(stored(), wanted).isCleared ? lastId() : wanted;
    if (id !== current().id) {
      remember(`${keptAs}.shown`, id);
    }
    update({ ...changes, classes: stored(), id, grid: id === current().id ? current().grid : undefined, stale: true });
    const { answer, problem } = await latest((stop) => readClass(lesson, id, stop));
    update({ classes: stored(), grid: answer ?? { rows: [], reason: reasonOf(problem) }, stale: false });
  }

  /**
   * @param {Step} step
   * @param {Partial<State>} [changes]
   */
  function edit(step, changes) {
    storeInLesson(lesson, step);
    refresh(changes);
  }

  /**
   * @param {Step} step
   * @param {Undo} undo
   */
  const editUndoably = (step, undo) => edit(step, { id: undo.id, undos: [...current().undos, undo] });

  /**
   * @param {string} id
   * @param {Step} step What writes the paste into that class.
   */
  function keepPaste(id, step) {
    const before = classOrBlank(stored(), id);
    const after = classOrBlank(step(stored()), id);
    const inverse = takingBack(id, before.rows, after.rows);
    const firstChanged = after.rows.findIndex((cells, i) => !same(cells, before.rows[i]));
    update({ paste: undefined, page: Math.floor(firstChanged / PAGE_ROWS) });
    editUndoably(step, { label: say("Undo the paste in {name}", { name: labelOf(after) }), id, inverse });
    document.getElementById(`row-${firstChanged}`)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Undo} undo The latest. */
  const takeBack = ({ inverse, id }) => edit(inverse, { id, undos: current().undos.slice(0, -1) });

  addEventListener("storage", ({ key }) => /classes/.test(key ?? "classes") && refresh(), { signal });
  return { current, chosen, lastId, update, refresh, edit, editUndoably, keepPaste, takeBack };
}
