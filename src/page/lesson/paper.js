/** The worksheet and its answer key, for printing. */
/** @import { Tally } from "../types.js" */
/** @import { Lesson } from "./settings.js" */
import { button, figureGrid, html } from "../dom.js";
import { getSample, getTally } from "./settings.js";

/** A longer table is set in columns, so that the worksheet stays on one page. */
const ROWS_IN_A_COLUMN = 13;

/** More columns than this would run off the paper. */
const OUTCOMES_ACROSS = 16;

/**
 * @template T
 * @param {T[]} items
 * @param {number} most
 */
export function evenParts(items, most) {
  const parts = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/** @param {...Node} content */
function sheet(...content) {
  return html(
    "div",
    {},
    button({ class: "primary" }, () => print(), "Print"),
    html("article", { class: "paper" }, ...content),
  );
}

/** @param {Lesson} lesson */
export async function worksheet(lesson) {
  const sample = await getSample(lesson);
  const most = Math.max(ROWS_IN_A_COLUMN, Math.ceil(sample.outcomes.length / 3));
  const tables = evenParts(sample.outcomes, most).map((some, part) =>
    figureGrid({
      caption: part ? "\u00A0" : "Your results",
      rows: [
        ["Outcome", "I predict", "Tally marks", "My count", "Class count"],
        ...some.map(({ outcome }) => [outcome, "", "", "", ""]),
      ],
    }),
  );
  /** @type {(name: string, text: string) => Element} */
  const step = (name, text) => html("p", {}, html("b", {}, `${name}. `), text);
  const line = () => html("div", { class: "line" });
  return sheet(
    html(
      "div",
      { class: "row" },
      html("h2", {}, sample.title),
      html("span", {}, "Name ______________________  Number ____"),
    ),
    step(
      "Predict",
      `Before you start, write how often you think each outcome will come up. Your numbers should add up to ${sample.trials}.`,
    ),
    step(
      "Tally",
      `Make one mark for each ${sample.action}, and then count your marks. The seed is ${lesson.typed.seed}.`,
    ),
    html("div", { class: `blanks parts-${tables.length}` }, ...tables),
    step("Compare", "Copy the class's counts. Where was your prediction close, and where was it far off?"),
    line(),
    html("ol", {}, ...sample.questions.map(({ text }) => html("li", {}, text, line(), line()))),
  );
}

/** @param {Lesson} lesson */
export async function answerKey(lesson) {
  const tally = await getTally(lesson);
  const columns = tally.outcomes.map((_, column) => column);
  return sheet(
    html("h2", {}, `Answer key: ${tally.title}, seed ${lesson.typed.seed}`),
    ...evenParts(columns, OUTCOMES_ACROSS).map((some) => countsTable(tally, some)),
    html("p", {}, tally.verdict),
    html("ol", {}, ...tally.questions.map(({ text, answer }) => html("li", {}, `${text} `, html("b", {}, answer)))),
  );
}

/**
 * @param {Tally} tally
 * @param {number[]} columns
 */
function countsTable({ outcomes, students, theory }, columns) {
  /** @type {(label: string, cell: (column: number) => unknown) => string[]} */
  const row = (label, cell) => [label, ...columns.map((column) => String(cell(column)))];
  const [names, ...figures] = theory.rows;
  return figureGrid({
    caption: "Every student's counts",
    rows: [
      row("Student", (column) => outcomes[column].outcome),
      ...students.map(({ student, counts }) => row(student, (column) => counts[column])),
      ...[3, 2, 1].map((figure) => row(figure === 3 ? "Class" : names[figure], (column) => figures[column][figure])),
    ],
  });
}
