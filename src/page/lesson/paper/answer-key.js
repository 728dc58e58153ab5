/** The teacher's page: every student's counts, and the answers to the worksheet's questions. */

/** @import { Typed } from "../../types.js" */
/** @import { Lesson, Tally } from "../types.js" */
import { div, figureGrid, h2, html, li, notify, p } from "../../ui/dom.js";
import { csvButton, downloadCsv } from "../../ui/downloads.js";
import { latestOnly } from "../../ui/state.js";
import { tree } from "../pool/ways.js";
import { drawingOf, getTally, readyMade } from "../settings.js";
import { breakable } from "../things.js";
import { evenParts, longest, paper, treeQuestion } from "./paper.js";

/** At 9 pt in a wide font, this many letters fit across A4 beside the students' numbers. */
const LETTERS_ACROSS = 75;

/** A heading that is turned on its side takes a new line after about this many letters. */
const LETTERS_UP = 12;

/** With more ways than this, the fractions are too long to stand under the counts. */
const MOST_WAYS = 999;

/** @param {Lesson} lesson */
export async function answerKey({ settings, sample, signal, show }) {
  if (sample.steps.length === 0) {
    const note = p({}, "Nobody knows these chances. Pool the class's counts under Real counts to estimate them.");
    return show(paper([], h2({}, `Answer key: ${sample.phrase}`), note, answers(settings, sample)));
  }
  const { answer: tally, problem } = await latestOnly(signal)((stop) => getTally(drawingOf(settings), stop));
  notify(problem ?? "");
  const download = () => downloadCsv(`tally-seed-${sample.seed}.csv`, "tally", drawingOf(settings)).catch(notify);
  show(
    tally &&
      paper(
        [csvButton(download)],
        h2({}, `Answer key, seed ${tally.seed}`),
        p({}, `${tally.counted} of ${tally.phrase}.`),
        ...counts(tally),
        Number(tally.ways) > MOST_WAYS && chances(tally),
        p({}, tally.verdict),
        answers(settings, tally),
      ),
  );
}

/**
 * A column for each outcome, and then one for the successes at each of the worksheet's checkpoints.
 * @param {Tally} tally
 */
function counts({ outcomes, event, students, ways, checkpoints, successes }) {
  const ofClass = Number(ways) > MOST_WAYS ? ["Class", "Expected"] : ["Class", "Expected", "Chance"];
  /** @param {Tally["outcomes"][0] | Tally["event"]} pooled */
  const figures = (pooled) =>
    (pooled ? [pooled.count, pooled.expected?.toFixed(1), `${pooled.ways}/${ways}`] : ["–", "–", "–"]).slice(
      0,
      ofClass.length,
    );
  const ofOutcomes = outcomes.map((each, i) => [
    breakable(each.outcome),
    ...students.map((student) => student.counts[i]),
    ...figures(each),
  ]);
  const ofEvent = checkpoints.map((after, i) => [
    `After ${after}`,
    ...successes.map((own) => own[i]),
    ...figures(i === checkpoints.length - 1 ? event : undefined),
  ]);
  const caption = event
    ? `Every student's counts, and their successes so far: ${breakable(event.phrase)}`
    : "Every student's counts";
  const labels = ["Student", ...students.map(({ student }) => student), ...ofClass];
  const columns = [...ofOutcomes, ...ofEvent].map((column) => column.map(String));
  return tablesOf(caption, labels, columns);
}

/**
 * As many tables as it takes to fit every column across the paper. Headings that are too wide are turned.
 * @param {string} caption
 * @param {string[]} labels
 * @param {string[][]} columns each under its heading
 */
function tablesOf(caption, labels, columns) {
  const headings = columns.map(([heading]) => heading);
  const digits = longest(columns.flatMap((column) => column.slice(1)));
  const letters = Math.max(digits, 2 * Math.ceil(longest(headings) / LETTERS_UP));
  const widestWord = longest(headings.flatMap((heading) => heading.split(/[ \u200B]/)));
  const style = `--letters: ${Math.min(longest(headings), 2 * LETTERS_UP)}`;
  return evenParts(columns, Math.floor(LETTERS_ACROSS / letters)).map((part) => {
    const rows = labels.map((label, line) => [label, ...part.map((column) => column[line])]);
    const isTurned = widestWord >= LETTERS_ACROSS / part.length - 1;
    return div({ class: isTurned ? "counts turned" : "counts", style }, figureGrid({ caption, rows }));
  });
}

/** @param {Tally} tally */
function chances({ outcomes }) {
  const rows = outcomes.map(({ outcome, chance }) => [breakable(outcome), String(chance)]);
  return div({ class: "chances" }, figureGrid({ caption: "The theory", rows: [["Outcome", "Chance"], ...rows] }));
}

/**
 * @param {Typed} settings
 * @param {Tally} tally
 */
function answers(settings, tally) {
  const own = settings.question
    ? [{ text: settings.question, answer: [readyMade(settings)?.answer, factsOf(settings, tally)].join(" ") }]
    : [];
  const items = [...own, ...tally.questions].map(({ text, answer }) =>
    li({}, `${text} `, html("b", {}, breakable(answer))),
  );
  const drawing = treeQuestion(settings, tally);
  const successes = tally.paths.filter(({ outcome }) => tally.event?.outcomes.includes(outcome));
  return html(
    "ol",
    {},
    drawing && li({}, drawing, div({ class: "figures", tabindex: 0 }, tree(tally, successes))),
    ...items,
  );
}

/**
 * The teacher's question may be anything, so it gets the facts that bear on it.
 * @param {Typed} settings
 * @param {Tally} tally
 */
function factsOf({ hidden }, { steps, phrase, event }) {
  if (steps.length === 0) {
    return "Each outcome's share of the class's trials is the best estimate.";
  }
  if (hidden) {
    return `It is ${phrase}.`;
  }
  return event ? `The chance of ${event.phrase} is ${event.chance}.` : "The table above has each outcome's chance.";
}
