/** The state of the real counts' screen. Each change to a class is stored at once, and the class is then read again. */

/** @import { Paste } from "./preview.js" */
/** @import { Change, Grid } from "./types.js" */
/** @import { Words } from "../../ui/sentences.js" */
/** @import { Looking } from "../pool/tally.js" */
/** @import { Lesson } from "../types.js" */
import { reasonOf } from "../../api.js";
import { say } from "../../ui/sentences.js";
import { latestOnly, same, screenState } from "../../ui/state.js";
import { recall, remember } from "../../ui/storage.js";
import { classOrBlank, freshId, labelOf, takingBack } from "./classes.js";
import { PAGE_ROWS } from "./grid.js";
import { classesInUse, readClass, storeChange, storedClasses } from "./kept-classes.js";

/**
 * A change that can be taken back.
 * @typedef {object} Undo
 * @property {Words} label On its button.
 * @property {string} id The class that it changed.
 * @property {Change} inverse What takes it back.
 */

/**
 * @typedef {object} Counting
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
 * The ways to change the screen's state. It starts at the class that a link names, or else the one last on show.
 * @param {Lesson} lesson
 * @param {(state: State) => void} draw
 */
export function classEditor(lesson, draw) {
  const { given, keptAs, signal } = lesson;
  const stored = () => storedClasses(keptAs);

  /** The last class, or else a new one. Two tabs that begin with none type into the same. */
  const lastId = () => classesInUse(keptAs).at(-1)?.id ?? (stored().length > 0 ? freshId() : "first");

  const shownKey = `${keptAs}.shown`;
  if (given.class) {
    remember(shownKey, given.class);
  }
  const lastShown = stored().find(({ id }) => id === recall(shownKey, ""));
  const { current, update } = screenState(
    /** @type {State} */ ({ id: lastShown?.id ?? lastId(), undos: [] }),
    draw,
    signal,
  );
  const latest = latestOnly(signal);
  const chosen = (id = current().id) => classOrBlank(stored(), id);

  /** Shows a class as it is stored now, and then its tally. */
  async function refresh(id = current().id) {
    if (chosen(id).isCleared) {
      id = lastId();
    }
    const isOnShow = id === current().id;
    if (!isOnShow) {
      remember(shownKey, id);
    }
    update({ id, grid: isOnShow ? current().grid : undefined, stale: true });
    const { answer, problem } = await latest((stop) => readClass(lesson, id, stop));
    update({ grid: answer ?? { rows: [], reason: reasonOf(problem) }, stale: false });
  }

  /** @param {Change} change */
  function edit(change, id = current().id) {
    storeChange(lesson, id, change);
    refresh(id);
  }

  /**
   * @param {Change} change
   * @param {Change} inverse
   * @param {Words} label
   */
  function editUndoably(change, inverse, label, id = current().id) {
    edit(change, id);
    update({ undos: [...current().undos, { label, id, inverse }] });
  }

  /** @param {Change} change What writes the paste into the class. */
  function keepPaste(change, id = current().id) {
    const before = chosen(id);
    const { rows = [] } = change(before);
    const firstChanged = rows.findIndex((cells, i) => !same(cells, before.rows[i]));
    update({ paste: undefined, page: Math.floor(firstChanged / PAGE_ROWS) });
    editUndoably(change, takingBack(before.rows, rows), say("Undo the paste in {name}", { name: labelOf(before) }), id);
    document.getElementById(`row-${firstChanged}`)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Undo} undo The latest. */
  function takeBack({ inverse, id }) {
    edit(inverse, id);
    update({ undos: current().undos.slice(0, -1) });
  }

  addEventListener("storage", ({ key }) => /classes/.test(key ?? "classes") && refresh(), { signal });
  return { current, chosen, lastId, update, refresh, edit, editUndoably, keepPaste, takeBack };
}
