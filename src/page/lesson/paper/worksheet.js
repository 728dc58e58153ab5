/** The student's page, for printing. */

/** @import { Words } from "../../ui/sentences.js" */
/** @import { Lesson, Tally } from "../types.js" */
import { div, figureGrid, h2, html, li, p, span } from "../../ui/dom.js";
import { evenParts } from "../../ui/lists.js";
import { paragraph, say } from "../../ui/sentences.js";
import { longest, namesOfOutcomes, outcomesOf } from "../labels.js";
import { measureName } from "../set-up/experiment-fields.js";
import { questionOf } from "../settings.js";
import { drawThings, isReal } from "../things.js";
import { paper, questionsOf } from "./paper.js";

/** More outcomes than this stand in two tables side by side, if their labels are as short as this. */
const MOST_ROWS = 11;
const SHORT_LABEL = 4;

/** More questions than this leave no room to write under the tables. */
const MOST_QUESTIONS = 6;

const LETTERS_IN_A_LINE = 70;
const COLUMNS = [say("I predict"), say("Tally marks"), say("My count"), say("Class count")];

/**
 * A table to fill in.
 * @param {Words} caption
 * @param {Words[]} heading
 * @param {Words[]} labels
 */
function blanks(caption, heading, labels) {
  return figureGrid({ caption, rows: [heading, ...labels.map((label) => [label, ...heading.slice(1).fill("")])] });
}

/** @param {Tally} sample */
function results(sample) {
  const { steps, asSteps } = sample;
  const names = namesOfOutcomes(sample);
  const isMeasured = steps.length > 1 && (asSteps.by || asSteps.howMany);
  const heading = [isMeasured ? measureName(asSteps, sample) : say("Outcome"), ...COLUMNS];
  const isHalved = names.length > MOST_ROWS && longest(outcomesOf(sample)) <= SHORT_LABEL;
  const parts = isHalved ? evenParts(names, names.length / 2 + 1) : [names];
  return div({ class: "blanks" }, ...parts.map((part) => blanks(say("Your results"), heading, part)));
}

/**
 * Only an event has checkpoints.
 * @param {Tally} sample
 */
function successes({ event, checkpoints }) {
  const heading = [say("After this many"), ...checkpoints.map(String)];
  const rows = [say("Successes so far"), say("As a fraction")];
  return (
    event && checkpoints.length > 0 && blanks(say("A success is {event}.", { event: event.phrase }), heading, rows)
  );
}

/**
 * @param {Words} name
 * @param {...(Words | false)} sentences
 */
const step = (name, ...sentences) => p({}, html("b", {}, name, ". "), paragraph(...sentences));

/**
 * A question has room in proportion to its answer.
 * @param {Tally["questions"][0]} question
 */
function withRoom({ topic, text, answer }) {
  const lines = 1 + Math.floor(String(answer).length / LETTERS_IN_A_LINE);
  return li(
    topic === "tree" ? { class: "to-draw" } : { style: `flex-grow: ${lines ** 2}` },
    text,
    div({ class: "line" }),
  );
}

/** @param {Lesson} lesson */
export function worksheet({ settings, sample, show }) {
  const isHidden = Boolean(settings.hidden);
  const experiment = say("{phrase:capital}", { phrase: isHidden ? sample.secretPhrase : sample.phrase });
  const trials = sample.trials || Number(settings.trials);
  const questions = questionsOf(settings, sample);
  const isOverleaf = questions.length > MOST_QUESTIONS || questions.some(({ topic }) => topic === "tree");
  show(
    paper(
      [],
      p({ class: "name" }, span({}, say("Name")), span({}, say("Number"))),
      div({ class: "heading" }, h2({}, questionOf(settings) ?? experiment), drawThings(sample.steps, isHidden)),
      step(
        say("Predict"),
        say("Write how often you think each outcome will come up. Your numbers should add up to {trials}.", { trials }),
      ),
      step(
        say("Try it"),
        sample.instruction,
        say("Do this {trials|once|# times}, and then count your marks.", { trials }),
        !isReal(sample) && say("On a screen, the seed is {seed}.", { seed: String(sample.seed) }),
      ),
      results(sample),
      successes(sample),
      step(say("Compare"), say("Copy the class's counts into the last column, and answer the questions.")),
      html("ol", { class: isOverleaf ? "to-answer overleaf" : "to-answer" }, ...questions.map(withRoom)),
    ),
  );
}
