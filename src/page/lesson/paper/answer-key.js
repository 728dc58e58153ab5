/** The teacher's page: every student's counts, and the answers to the worksheet's questions. */

/** @import { Typed } from "../../types.js" */
/** @import { Lesson, Tally } from "../types.js" */
import { figureGrid, h2, html, li, notify, p } from "../../ui/dom.js";
import { csvButton, downloadCsv } from "../../ui/downloads.js";
import { latestOnly } from "../../ui/state.js";
import { drawingOf, getTally, readyMade } from "../settings.js";
import { evenParts, paper } from "./paper.js";

/** More columns than this would run off the paper. */
const MOST_COLUMNS = 18;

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
  const labels = ["Student", ...students.map(({ student }) => student), "Class", "Expected", "Chance"];
  const ofOutcomes = outcomes.map((each, i) => [
    each.outcome,
    ...students.map((student) => student.counts[i]),
    each.count,
    each.expected?.toFixed(1),
    `${each.ways}/${ways}`,
  ]);
  const ofEvent = checkpoints.map((after, i) => {
    const isLast = i === checkpoints.length - 1;
    const pooled = isLast ? [event?.count, event?.expected?.toFixed(1), `${event?.ways}/${ways}`] : ["–", "–", "–"];
    return [`After ${after}`, ...successes.map((own) => own[i]), ...pooled];
  });
  const caption = event
    ? `Every student's counts, and their successes so far: ${event.phrase}`
    : "Every student's counts";
  return evenParts([...ofOutcomes, ...ofEvent], MOST_COLUMNS).map((columns) => {
    const rows = labels.map((label, line) => [label, ...columns.map((column) => String(column[line]))]);
    return figureGrid({ caption, rows });
  });
}

/**
 * @param {Typed} settings
 * @param {Tally} tally
 */
function answers(settings, tally) {
  const own = settings.question
    ? [{ text: settings.question, answer: [readyMade(settings)?.answer, factsOf(settings, tally)].join(" ") }]
    : [];
  const items = [...own, ...tally.questions].map(({ text, answer }) => li({}, `${text} `, html("b", {}, answer)));
  return html("ol", {}, ...items);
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
  return event ? `The chance of ${event.phrase} is ${event.chance}.` : "The last row above has each outcome's chance.";
}
