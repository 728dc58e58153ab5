/** The teacher's page: every student's counts, and the answers to the worksheet's questions. */

/** @import { Typed } from "../../types.js" */
/** @import { Words } from "../../ui/sentences.js" */
/** @import { Lesson, Pooled, Tally } from "../types.js" */
import { div, figureGrid, h2, html, li, p } from "../../ui/dom.js";
import { csvButton, downloadCsv } from "../../ui/downloads.js";
import { evenParts } from "../../ui/lists.js";
import { notify } from "../../ui/screen.js";
import { paragraph, say } from "../../ui/sentences.js";
import { latestOnly } from "../../ui/state.js";
import { longest, nameOf, namesOfOutcomes, outcomesOf } from "../labels.js";
import { titleOf } from "../pool/tally.js";
import { tree } from "../pool/ways.js";
import { drawingOf, getTally, readyMade } from "../settings.js";
import { isReal } from "../things.js";
import { paper, questionsOf } from "./paper.js";

/** At 9 pt in a wide font, this many letters fit across A4 beside the students' numbers. */
const LETTERS_ACROSS = 75;
const LEAST_LETTERS = 5;
const MOST_LETTERS = 36;

/** The letters of a heading are this much wider than figures. */
const BOLD_WIDTH = 1.35;

/** With more ways than this, the fractions are too long to stand under the counts. */
const MOST_WAYS = 999;

/** @param {Lesson} lesson */
export async function answerKey({ settings, sample, signal, show }) {
  if (isReal(sample)) {
    const title = h2({}, say("Answer key: {experiment}", { experiment: sample.phrase }));
    const note = p({}, say("Nobody knows these chances. Pool the class's counts under Real counts to estimate them."));
    return show(paper([], title, note, answers(settings, sample)));
  }
  const { answer: tally, problem } = await latestOnly(signal)((stop) => getTally(drawingOf(settings), stop));
  notify(problem ?? "");
  const download = () => downloadCsv(`tally-seed-${sample.seed}.csv`, "tally", drawingOf(settings)).catch(notify);
  show(
    tally &&
      paper(
        [csvButton(download)],
        h2({}, say("Answer key, seed {seed}", { seed: String(tally.seed) })),
        p({}, titleOf(tally, tally.phrase)),
        ...counts(tally),
        Number(tally.ways) > MOST_WAYS && chances(tally),
        p({}, tally.verdict),
        answers(settings, tally),
      ),
  );
}

/**
 * A column for each outcome, and then one for the successes at each of the worksheet's checkpoints. They stand in
 * as many tables as it takes to fit the paper.
 * @param {Tally} tally
 */
function counts(tally) {
  const { outcomes, event, students, ways, checkpoints, successes } = tally;
  const pooled = [...outcomes, ...checkpoints.map((trials) => (trials === checkpoints.at(-1) ? event : undefined))];
  /** @type {(label: Words, figure: (each: Pooled) => Words) => Words[]} */
  const ofClass = (label, figure) => [label, ...pooled.map((each) => (each ? figure(each) : "–"))];
  const heading = [
    say("Student"),
    ...namesOfOutcomes(tally),
    ...checkpoints.map((trials) => say("After {trials}", { trials })),
  ];
  const lines = [
    ...students.map(({ student, counts }, i) => [student, ...counts, ...(successes[i] ?? [])].map(String)),
    ofClass(say("Class"), ({ count }) => String(count)),
    ofClass(say("Expected"), ({ expected }) => say("{expected:1}", { expected: Number(expected) })),
    ...(Number(ways) > MOST_WAYS ? [] : [ofClass(say("Chance"), (each) => `${each.ways}/${ways}`)]),
  ];
  const caption = event
    ? say("Every student's counts, and their successes so far: {event}", { event: event.phrase })
    : say("Every student's counts");
  const letters = lettersIn(lines, tally);
  return evenParts([...pooled.keys()], Math.floor(LETTERS_ACROSS / letters)).map((columns) => {
    const rows = [heading, ...lines].map(([label, ...cells]) => [label, ...columns.map((column) => cells[column])]);
    return div({ class: "counts", style: `--letters: ${letters}` }, figureGrid({ caption, rows }));
  });
}

/**
 * How wide each column must be. The headings are measured as they are typed, so a switch of language moves no column.
 * @param {Words[][]} lines
 * @param {Tally} tally
 */
function lettersIn(lines, tally) {
  const figures = lines.flatMap((line) => line.slice(1));
  const words = outcomesOf(tally).flatMap((outcome) => outcome.split(/[ +]/));
  return Math.max(LEAST_LETTERS, longest(figures), Math.min(MOST_LETTERS, BOLD_WIDTH * longest(words)));
}

/** @param {Tally} tally */
function chances(tally) {
  const heading = [say("Outcome"), say("Chance")];
  const rows = tally.outcomes.map(({ outcome, chance }) => [nameOf(outcome, tally), chance ?? ""]);
  return div({ class: "chances" }, figureGrid({ caption: say("The theory"), rows: [heading, ...rows] }));
}

/**
 * @param {Typed} settings
 * @param {Tally} tally
 */
function answers(settings, tally) {
  const ownAnswer = paragraph(readyMade(settings)?.answer, factsOf(settings, tally));
  const successes = tally.paths.filter(({ outcome }) => tally.event?.outcomes.includes(outcome));
  const items = questionsOf(settings, tally).map(({ topic, text, answer }) =>
    topic === "tree"
      ? li({}, text, div({ class: "figures", tabindex: 0 }, tree(tally, successes)))
      : li({}, text, " ", html("b", {}, answer || ownAnswer)),
  );
  return html("ol", {}, ...items);
}

/**
 * The teacher's question may be anything, so it gets the facts that bear on it.
 * @param {Typed} settings
 * @param {Tally} tally
 */
function factsOf({ hidden }, { steps, phrase, event }) {
  if (steps.length === 0) {
    return say("Each outcome's share of the class's trials is the best estimate.");
  }
  if (hidden) {
    return say("The experiment is: {phrase}.", { phrase });
  }
  return event
    ? say("The chance of {event} is {chance}.", { event: event.phrase, chance: event.chance ?? "" })
    : say("The table above has each outcome's chance.");
}
