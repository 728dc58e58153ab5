/** The child's part of a turn. The turn is already played and saved, so counting changes nothing in it. */

/** @import { Child, Pace } from "../types.js" */
/** @import { State } from "./state.js" */
import { speak } from "../sound/speech.js";

/**
 * @param {import("../ui/state.js").ScreenState<State>} screen
 * @param {number} seat
 * @param {Pace} pace
 * @returns {Child & { moveOn: () => void }} moveOn ends a wait, as the big button does
 */
export function countingChild({ current, update }, seat, pace) {
  let moveOn = () => {};
  const isCounting = () => current().levels[seat] && !pace.hurried;

  return {
    isCounting,
    moveOn: () => moveOn(),

    tell(shown, spoken = shown) {
      const { switches } = update({ said: shown });
      if ((switches.sound || switches.readAloud) && isCounting()) {
        speak(spoken);
      }
    },

    waitFor(touch) {
      const movedOn = new Promise((done) => (moveOn = () => done(undefined)));
      return pace.unlessHurried(Promise.race([touch, movedOn]));
    },

    finish: () => void update({ isChildsMove: false }),
  };
}
