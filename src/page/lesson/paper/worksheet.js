/** The student's page, for printing. */

/** @import { Lesson } from "../types.js" */
import { div, figureGrid, h2, html, li, p, span } from "../../ui/dom.js";
import { capitalised } from "../../ui/words.js";
import { measureName } from "../set-up/experiment-fields.js";
import { breakable, drawThings } from "../things.js";
import { evenParts, longest, paper, treeQuestion } from "./paper.js";

/** More outcomes than this stand in two tables side by side, if their labels are as short as this. */
const MOST_ROWS = 11;
const SHORT_LABEL = 6;

const LETTERS_IN_A_LINE = 70;
const COLUMNS = ["I predict", "Tally marks", "My count", "Class count"];

/**
 * A table to fill in.
 * @param {string} caption
 * @param {string[]} heading
 * @param {string[]} labels
 */
function blanks(caption, heading, labels) {
  return figureGrid({
    caption,
    rows: [heading, ...labels.map((label) => [breakable(label), ...heading.slice(1).fill("")])],
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
const step = (name, text) => p({}, html("b", {}, `${name}. `), text);

/**
 * A question has room in proportion to its answer.
 * @param {{ text: string, answer: string }} question
 */
function withRoom({ text, answer }) {
  const lines = 1 + Math.floor(answer.length / LETTERS_IN_A_LINE);
  return li({ style: `flex-grow: ${lines ** 2}` }, text, div({ class: "line" }));
}

/** @param {Lesson} lesson */
export function worksheet({ settings, sample, show }) {
  const { steps, outcomes, event, checkpoints } = sample;
  const isHidden = Boolean(settings.hidden);
  const trials = sample.trials || settings.trials;
  const names = outcomes.map(({ outcome }) => outcome);
  const counted =
    steps.length > 1 && (sample.asSteps.by || sample.asSteps.howMany) ? measureName(sample.asSteps) : "Outcome";
  const isHalved = names.length > MOST_ROWS && longest(names) <= SHORT_LABEL;
  const tables = isHalved ? evenParts(names, names.length / 2 + 1) : [names];
  const drawing = treeQuestion(settings, sample);
  const questions = [...(settings.question ? [{ text: settings.question, answer: "" }] : []), ...sample.questions];
  const seed = steps.length > 0 ? ` On a screen, the seed is ${sample.seed}.` : "";
  const successes = ["After this many", ...checkpoints.map(String)];
  show(
    paper(
      [],
      p({ class: "name" }, span({}, "Name"), span({}, "Number")),
      div(
        { class: "heading" },
        h2({}, settings.question ?? capitalised(isHidden ? sample.secretPhrase : sample.phrase)),
        drawThings(steps, isHidden),
      ),
      step("Predict", `Write how often you think each outcome will come up. Your numbers should add up to ${trials}.`),
      step("Try it", `${sample.instruction} Do this ${trials} times, and then count your marks.${seed}`),
      div({ class: "blanks" }, ...tables.map((part) => blanks("Your results", [counted, ...COLUMNS], part))),
      event &&
        checkpoints.length > 0 &&
        blanks(`A success is ${event.phrase}.`, successes, ["Successes so far", "As a fraction"]),
      step("Compare", "Copy the class's counts into the last column, and then answer the questions."),
      html(
        "ol",
        { class: drawing ? "to-answer overleaf" : "to-answer" },
        drawing && li({ class: "to-draw" }, drawing),
        ...questions.map(withRoom),
      ),
    ),
  );
}
