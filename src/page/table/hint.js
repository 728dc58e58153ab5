/** After a while with no touch, a hand shows what to do next. */

import { div, picture } from "../ui/dom.js";
import { listen } from "../ui/events.js";

const IDLE_MS = 5_000;

/** The first of these that is on the screen is what comes next. A board marks its own with "data-next". */
const NEXT = [
  ".picking [data-next]",
  "#ending:not(.celebrating) #again",
  "#go[aria-disabled=false]",
  ".keeping-score:not(.over, .playing) #device > *",
];

/**
 * The hand is a layer of its own, so that its movement repaints nothing.
 * @param {AbortSignal} closed
 * @returns {() => void} starts the wait afresh
 */
export function hintWhenIdle(closed) {
  const hand = div({ id: "hint" }, picture({}, "hand"));
  let timer = 0;

  function show() {
    const next = NEXT.map((css) => document.querySelector(css)).find(Boolean);
    if (next) {
      const { x, y, width, height } = next.getBoundingClientRect();
      // It waves along a choice, and must not give the answer away.
      const isChoice = next.querySelector("button") !== null;
      const down = isChoice ? 0.8 : 0.55;
      hand.className = isChoice ? "waving" : "tapping";
      hand.style.cssText = `left: ${x + width / 2}px; top: ${y + down * height}px; --reach: ${width / 3}px`;
      document.body.append(hand);
    }
  }

  function restart() {
    hand.remove();
    clearTimeout(timer);
    timer = closed.aborted ? 0 : setTimeout(show, IDLE_MS);
  }

  listen(["pointerdown", "keydown", "resize"], restart, closed);
  closed.addEventListener("abort", restart);
  return restart;
}
