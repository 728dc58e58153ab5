/**
 * The meadow's own life, which has nothing to do with the game. Whatever has a "data-poke" answers a touch with the
 * voice of that name, and with a movement from life.css.
 */

import { sound } from "../sound/sound.js";
import { flash, prefersReducedMotion, wait } from "../ui/dom.js";

/** As long as the longest movement. */
const POKE_MS = 1_100;

/** An animal has this many tricks, and does them in turn. */
const TRICKS = 3;

const BLINK_MS = 160;
const BETWEEN_BLINKS_MS = 1_900;

/** @param {AbortSignal} closed */
export function answerPokes(closed) {
  let pokes = 0;

  /** @param {PointerEvent} event */
  function answer({ target }) {
    const thing = /** @type {Element} */ (target).closest("[data-poke]");
    if (!thing) {
      return;
    }
    sound(thing.getAttribute("data-poke") ?? "");
    if (!thing.hasAttribute("data-poked")) {
      pokes += 1;
      flash(thing, "data-poked", POKE_MS, String(pokes % TRICKS));
    }
  }
  addEventListener("pointerdown", answer, { signal: closed });
}

/**
 * One animal at a time. A blink is two drawings and no animation, so the meadow is not repainted in between.
 * @param {AbortSignal} closed
 */
export async function keepBlinking(closed) {
  while (!closed.aborted) {
    const awake = document.querySelectorAll(".figure.calm");
    if (!prefersReducedMotion() && awake.length > 0) {
      const figure = awake[Math.floor(Math.random() * awake.length)];
      await flash(figure, "data-blinking", BLINK_MS);
    }
    await wait(BETWEEN_BLINKS_MS * (0.5 + Math.random()));
  }
}
