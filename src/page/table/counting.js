/** The child's part of a turn. The turn is already played and saved, so counting changes nothing in it. */

/** @import { Child, Pace } from "../types.js" */
/** @import { State } from "./state.js" */
import { doesThemselves } from "../setup/levels.js";
import { isSoundOn } from "../sound/sound.js";
import { speak } from "../sound/speech.js";
import { isOn } from "./switches.js";

/**
 * @param {import("../ui/state.js").ScreenState<State>} screen
 * @param {number} seat
 * @param {Pace} pace
 * @returns {Child & { moveOn: () => void }} moveOn ends a wait, as the big button does
 */
export function countingChild({ current, update }, seat, pace) {
  let moveOn = () => {};
  const { table, skill } = current();
  const isCounting = () => skill && doesThemselves(table.seats[seat], skill) && !pace.hurried;

  return {
    isCounting,
    moveOn: () => moveOn(),

    tell(shown, spoken = shown) {
      update({ said: shown });
      if ((isSoundOn() || isOn("readAloud")) && isCounting()) {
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
