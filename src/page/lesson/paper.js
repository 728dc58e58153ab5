/** The worksheet and its answer key, for printing. */

/** @import { Tally } from "../types.js" */
/** @import { Lesson } from "./settings.js" */
import { button, div, figureGrid, h2, html, li, notify, p, row, span } from "../dom.js";
import { latestOnly } from "../state.js";
import { getTally } from "./settings.js";

/** More columns than this would run off the paper. */
const OUTCOMES_ACROSS = 16;
const CHECKPOINTS = [0.1, 0.2, 0.4, 0.6, 0.8, 1];

/**
 * @template T
 * @param {T[]} items
 * @param {number} most
 * @returns {T[][]}
 */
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
  const names = outcomes.map(({ outcome }) => outcome);
  const results = blanks("Your results", ["Outcome", "I predict", "Tally marks", "My count", "Class count"], names);
  const running = ["After this many", ...checkpoints];
  const paper = sheet(
    row(h2({}, title), span({}, "Name ______________________  Number ____")),
    step(
      "Predict",
      `Before you start, write how often you think each outcome will come up. Your numbers should add up to ${trials}.`,
    ),
    step("Tally", `Make one mark for each ${action}, and then count your marks. The seed is ${sample.seed}.`),
    div({ class: "blanks" }, results),
    event && blanks(`How often have you had ${event.phrase}?`, running, ["Successes so far", "As a fraction"]),
    step("Compare", "Copy the class's counts. Where was your prediction close, and where was it far off?"),
    line(),
    html("ol", {}, ...questions.map(({ text }) => li({}, text, line()))),
  );
  show(paper);
}

/** @param {Lesson} lesson */
export async function answerKey({ settings, signal, show }) {
  const { answer: tally, problem } = await latestOnly(signal)((stop) => getTally(settings, stop));
  notify(problem ?? "");
  show(tally && keyOf(tally));
}

/** @param {Tally} tally */
function keyOf({ title, seed, outcomes, event, students, ways, verdict, questions }) {
  const columns = event ? [...outcomes, { ...event, outcome: "Event" }] : outcomes;
  const all = [
    ["Student", ...columns.map(({ outcome }) => outcome)],
    ...students.map(({ student, counts, eventCount }) => [student, ...counts, eventCount].map(String)),
    ["Class", ...columns.map(({ count }) => String(count))],
    ["Expected", ...columns.map(({ expected }) => expected.toFixed(1))],
    ["Chance", ...columns.map((each) => `${each.ways}/${ways}`)],
  ];
  const tables = evenParts([...columns.keys()], OUTCOMES_ACROSS).map((part) => {
    const rows = all.map(([label, ...cells]) => [label, ...part.map((i) => cells[i])]);
    return figureGrid({ caption: "Every student's counts", rows });
  });
  const answers = questions.map(({ text, answer }) => li({}, `${text} `, html("b", {}, answer)));
  return sheet(h2({}, `Answer key: ${title}, seed ${seed}`), ...tables, p({}, verdict), html("ol", {}, ...answers));
}
