/** A student's guess, before anything is tried. */

/** @import { Lesson, Tally } from "../types.js" */
import { button, card, h2, p, row } from "../../ui/dom.js";
import { breakable, drawLabel, drawThings } from "../things.js";

/**
 * Each guess that can be made, with its name.
 * @param {Tally} sample
 * @returns {Map<string | undefined, string>}
 */
export function guessesOf({ event, outcomes }) {
  const howOften = { less: "Less than half the time", half: "About half the time", more: "More than half the time" };
  const likeliest = new Map(outcomes.map(({ outcome }) => [outcome, outcome])).set("", "All about the same");
  return event ? new Map(Object.entries(howOften)) : likeliest;
}

/**
 * @param {Lesson} lesson
 * @param {(guess?: string) => unknown} choose
 */
export function predicting({ settings, sample }, choose) {
  const { event, steps, instruction } = sample;
  const question = event ? `How often will you get ${breakable(event.phrase)}?` : "What will come up most often?";
  const choices = [...guessesOf(sample)].map(([guess, name]) => button({}, () => choose(guess), drawLabel(name)));
  return card(
    { id: "predict" },
    h2({ tabindex: -1 }, "First, predict"),
    drawThings(steps, Boolean(settings.hidden)),
    p({}, instruction),
    p({ class: "asked" }, question),
    row(...choices),
  );
}
