/**
 * A touch belongs to the turn in which it began. So one that lasts into another turn presses nothing, and where the
 * turn passes to another person, it opens only after a break in the tapping. The big button answers every touch all
 * the same.
 */

/** @import { Table } from "../types.js" */
/** @import { State } from "./state.js" */
import { Pace } from "../drawings/pace.js";
import { sound } from "../sound/sound.js";
import { byId, flash } from "../ui/dom.js";
import { isPressKey, listen } from "../ui/events.js";
import { isWaiting } from "./state.js";

/** Longer than the gaps in a child's steady tapping. */
const BREAK_MS = 1_100;
const PRESSED_MS = 160;

/** It outlives a table, since the finger that tapped Play again may go on tapping. */
let nextBreak = Promise.resolve();

/**
 * Names the turn that a touch would now belong to, for ui/taps.js. A scorekeeper's lasts until it is sent.
 * @param {State} state
 * @returns {string}
 */
export const turnOfTouch = (state) =>
  state.table.keepScore ? `after ${state.askedFor}` : `${state.table.turns.length} ${isWaiting(state)}`;

/**
 * A scorekeeper taps for everybody, and somebody who plays against computers has every turn.
 * @param {Table} table
 * @returns {boolean}
 */
export const passesToAnother = ({ seats, next, keepScore }) =>
  next !== null && !keepScore && seats.filter(({ human }) => human).length > 1;

/** Done at once, if nobody has tapped lately. */
export async function breakInTapping() {
  let awaited;
  while (awaited !== nextBreak) {
    awaited = nextBreak;
    await awaited;
  }
}

/** @param {AbortSignal} closed */
export function watchTapping(closed) {
  /** @param {Event} event */
  function note(event) {
    const target = /** @type {Element} */ (event.target);
    const isTap = event instanceof KeyboardEvent ? isPressKey(event) : target.closest("#side");
    if (isTap) {
      nextBreak = new Pace().wait(BREAK_MS);
    }
    if (isTap && target.closest("#go") && event.type.endsWith("down")) {
      sound("knock");
      flash(byId("go"), "data-pressed", PRESSED_MS);
    }
  }
  listen(["pointerdown", "pointerup", "keydown"], note, closed);
}
