/** A student's guess, before anything is tried. */

/** @import { Lesson, Tally } from "../types.js" */
/** @import { Words } from "../../ui/sentences.js" */
import { button, card, h2, p, row } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";
import { nameOf, outcomesOf } from "../labels.js";
import { drawLabel, drawThings } from "../things.js";

/** @type {Record<string, Words>} */
const HOW_OFTEN = {
  less: say("Less than half the time"),
  half: say("About half the time"),
  more: say("More than half the time"),
};

const NO_FAVOURITE = say("All about the same");

/**
 * @param {string} guess
 * @param {Tally} sample
 */
export function nameOfGuess(guess, sample) {
  const name = sample.event ? HOW_OFTEN[guess] : nameOf(guess, sample);
  return name || NO_FAVOURITE;
}

/**
 * @param {Lesson} lesson
 * @param {(guess: string) => unknown} choose
 */
export function predicting({ settings, sample }, choose) {
  const { event, steps, instruction } = sample;
  const question = event
    ? say("How often will you get {event}?", { event: event.phrase })
    : say("What will come up most often?");
  const guesses = event ? Object.keys(HOW_OFTEN) : [...outcomesOf(sample), ""];
  const choices = guesses.map((guess) =>
    button({}, () => choose(guess), event || !guess ? nameOfGuess(guess, sample) : drawLabel(guess, sample)),
  );
  return card(
    { id: "predict" },
    h2({ tabindex: -1 }, say("First, predict")),
    drawThings(steps, Boolean(settings.hidden)),
    p({}, instruction),
    p({ class: "asked" }, question),
    row(...choices),
  );
}
