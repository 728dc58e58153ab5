/** The worksheet and its answer key, for printing. */

/** @import { Tally } from "../types.js" */
/** @import { Lesson } from "./settings.js" */
import { button, div, figureGrid, h2, html, li, notify, p, row, span } from "../dom.js";
import { latestOnly } from "../state.js";
import { getTally } from "./settings.js";

/** More columns than this would run off the paper. */
const OUTCOMES_ACROSS = 16;
const CHECKPOINTS = [0.1, 0.2, 0.4, 0.6, 0.8, 1];

/** @type {<T>(items: T[], most: number) => T[][]} */
export function evenParts(items, most) {
  const parts = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/** @param {...import("../dom.js").Child} content */
const sheet = (...content) =>
  div({}, button({ class: "primary" }, print, "Print"), html("article", { class: "paper" }, ...content));

/** @param {Lesson} lesson */
export function worksheet({ sample, show }) {
  const { title, trials, action, outcomes, event, questions } = sample;
  /** @type {(caption: string, heading: string[], labels: string[]) => Element} */
  const blanks = (caption, heading, labels) =>
    figureGrid({ caption, rows: [heading, ...labels.map((label) => [label, ...heading.slice(1).fill("")])] });
  /** @type {(name: string, text: string) => Element} */
  const step = (name, text) => p({}, html("b", {}, `${name}. `), text);
  const line = () => div({ class: "line" });
  const checkpoints = [...new Set(CHECKPOINTS.map((share) => String(Math.ceil(share * trials))))];
  const results = blanks(
    "Your results",
    ["Outcome", "I predict", "Tally marks", "My count", "Class count"],
    outcomes.map(({ outcome }) => outcome),
  );
  show(
    sheet(
      row(h2({}, title), span({}, "Name ______________________  Number ____")),
      step(
        "Predict",
        `Before you start, write how often you think each outcome will come up. Your numbers should add up to ${trials}.`,
      ),
      step("Tally", `Make one mark for each ${action}, and then count your marks. The seed is ${sample.seed}.`),
      div({ class: "blanks" }, results),
      event &&
        blanks(
          `How often have you had ${event.phrase}?`,
          ["After this many", ...checkpoints],
          ["Successes so far", "As a fraction"],
        ),
      step("Compare", "Copy the class's counts. Where was your prediction close, and where was it far off?"),
      line(),
      html("ol", {}, ...questions.map(({ text }) => li({}, text, line()))),
    ),
  );
}

/** @param {Lesson} lesson */
export async function answerKey({ settings, signal, show }) {
  const { answer: tally, problem } = await latestOnly(signal)((stop) => getTally(settings, stop));
  notify(problem ?? "");
  show(
    tally &&
      sheet(
        h2({}, `Answer key: ${tally.title}, seed ${tally.seed}`),
        ...evenParts(columnsOf(tally), OUTCOMES_ACROSS).map((columns) =>
          figureGrid({
            caption: "Every student's counts",
            rows: labelsOf(tally).map((label, i) => [label, ...columns.map((column) => column[i])]),
          }),
        ),
        p({}, tally.verdict),
        html("ol", {}, ...tally.questions.map(({ text, answer }) => li({}, `${text} `, html("b", {}, answer)))),
      ),
  );
}

/** @param {Tally} tally */
const labelsOf = ({ students }) => [
  "Student",
  ...students.map(({ student }) => student),
  "Class",
  "Expected",
  "Chance",
];

/** @type {(tally: Tally) => string[][]} One for each outcome, and one for the event. */
function columnsOf({ outcomes, event, students, ways }) {
  /** @type {(name: string, counts: unknown[], pooled: import("../types.js").Pooled) => string[]} */
  const column = (name, counts, pooled) =>
    [name, ...counts, pooled.count, pooled.expected.toFixed(1), `${pooled.ways}/${ways}`].map(String);
  const columns = outcomes.map((each, i) =>
    column(
      each.outcome,
      students.map(({ counts }) => counts[i]),
      each,
    ),
  );
  return event
    ? [
        ...columns,
        column(
          "Event",
          students.map(({ eventCount }) => eventCount),
          event,
        ),
      ]
    : columns;
}
