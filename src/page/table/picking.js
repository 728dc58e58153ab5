/** Lets a child move the cherries that were spun, and counts them. The turn itself is already played and saved. */
/** @import { Pace, Picker } from "../types.js" */
import { byId } from "../dom.js";
import { tell } from "./controls.js";
import { speak } from "./speech.js";

/**
 * @param {Pace} pace
 * @returns {Picker}
 */
export function picker(pace) {
  return async (count, area, pick) => {
    const [go, one, stage] = [byId("go"), byId("pick-one"), byId("stage")];
    const listening = new AbortController();
    /** @type {Promise<void>[]} */
    const flights = [];

    /** @param {MouseEvent} [tap] */
    function pickOne(tap) {
      flights.push(pick(tap));
      tell(`${flights.map((_, i) => i + 1).join(", ")}${flights.length === count ? "!" : "…"}`);
      return speak(String(flights.length));
    }

    tell(`Pick ${count}!`);
    speak(`Pick ${count}!`);
    go.setAttribute("aria-disabled", "false");
    go.querySelector("span")?.prepend("Finish ");
    stage.classList.add("picking");
    area.classList.add("pickable");
    one.hidden = false;
    one.focus();
    await pace.unlessHurried(
      new Promise((done) => {
        /** @param {Event} event */
        const onTap = (event) => {
          pickOne(event.currentTarget === area && event instanceof MouseEvent ? event : undefined);
          if (flights.length === count) {
            listening.abort();
            done(undefined);
          }
        };
        [area, one].forEach((each) => each.addEventListener("click", onTap, { signal: listening.signal }));
        go.addEventListener("click", done, { signal: listening.signal });
      }),
    );
    listening.abort();
    go.focus();
    one.hidden = true;
    go.setAttribute("aria-disabled", "true");
    stage.classList.remove("picking");
    area.classList.remove("pickable");
    while (flights.length < count && !pace.skipping) {
      await Promise.all([pace.unlessHurried(pickOne()), flights.at(-1)]);
    }
    await Promise.all(flights);
  };
}
