/** A tally as a bar for each outcome. Nothing in it gives a chance away until the theory is asked for. */

/** @import { Words } from "../../ui/sentences.js" */
/** @import { Lesson, Tally } from "../types.js" */
import { colourNamed } from "../../drawings/colours.js";
import { button, card, div, figureGrid, h2, html, li, p, row, span, svg, unseen } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { longest, nameOf, outcomesOf } from "../labels.js";
import { isReal } from "../things.js";
import { eventChart } from "./event-chart.js";
import { theory } from "./theory.js";

/**
 * What is shown of the theory.
 * @typedef {object} Looking
 * @property {boolean} [revealed]
 * @property {boolean} [detailed] The figures stand in place of the bars.
 * @property {string} [lit] The outcome whose ways are marked.
 * @property {string} [view] Such as "tree".
 */

/**
 * @typedef {object} Showing
 * @property {Tally} [tally]
 * @property {boolean} [stale] The tally is not for what is now on the screen.
 * @property {boolean} [withMarks]
 * @property {boolean} [withoutTheory]
 */

/** More marks than this for one outcome could not be counted by eye. */
const MOST_MARKS = 150;

/** A title leaves out the contents of a bag or a spinner if they make it longer than this. */
const LONGEST_PHRASE = 70;

/** On a projector, more bars than this stand in several columns. */
const MOST_ROWS = 21;

/** With more letters of labels side by side than this, the bars leave no room for anything beside them. */
const MOST_LETTERS_ACROSS = 18;

/**
 * A path for each bundle of five marks.
 * @param {number} count
 */
export function bundles(count) {
  const marks = ["M3 2v16", "M8 2v16", "M13 2v16", "M18 2v16", "M0 15l21-10"];
  return range(Math.ceil(count / 5)).map((bundle) => marks.slice(0, count - 5 * bundle).join(""));
}

/**
 * Such as "A coin: 72 tosses by 2 students".
 * @param {Tally} tally
 * @param {Words} phrase
 */
export const titleOf = ({ counted }, phrase) => say("{phrase:capital}: {counted}", { phrase, counted });

/**
 * The contents of a hidden bag or spinner wait for the theory. Something real has estimates in its place.
 * @param {Lesson} lesson
 * @param {Looking & Showing} state
 * @param {(looking: Looking) => unknown} look
 */
export function tallyCard({ settings, sample }, state, look) {
  const { tally, stale, withoutTheory } = state;
  const revealed = Boolean(state.revealed) && !withoutTheory;
  const detailed = Boolean(state.detailed);
  const isShort = String(sample.phrase).length <= LONGEST_PHRASE;
  const phrase = isShort && (revealed || !settings.hidden) ? sample.phrase : sample.secretPhrase;
  const [show, hide] = isReal(sample)
    ? [say("Show the estimates"), say("Hide the estimates")]
    : [say("Show the theory"), say("Hide the theory")];
  const hasTheory = revealed && !isReal(sample);
  const flip = () => look({ revealed: !revealed, detailed: false });
  const figures = revealed && tally && figuresOf(tally);
  return card(
    { class: stale ? "card tally stale" : "card tally" },
    row(
      h2({ class: "tally-title", role: "status" }, tally ? titleOf(tally, phrase) : say("Nothing is counted yet")),
      hasTheory &&
        tally &&
        button({ id: "detailed", "aria-pressed": detailed }, () => look({ detailed: !detailed }), say("Details")),
      !withoutTheory && button({ id: "reveal", "aria-expanded": revealed }, flip, revealed ? hide : show),
    ),
    (detailed && figures) || panes(sample, { ...state, revealed: hasTheory }, look, figures),
    figures && p({ id: "verdict" }, tally.verdict),
  );
}

/** @param {Tally} tally */
function figuresOf(tally) {
  const rows = tally.details.rows.map(([label, ...cells]) => [
    typeof label === "string" ? nameOf(label, tally) : label,
    ...cells,
  ]);
  return div({ id: "details", style: `--rows: ${rows.length}` }, figureGrid({ ...tally.details, rows }));
}

/**
 * The bars, and beside them the theory, the estimates or the event's chart. Bars that need the whole width are one of
 * the theory's views instead.
 * @param {Tally} sample
 * @param {Looking & Showing} state
 * @param {(looking: Looking) => unknown} look
 * @param {Element | false} [estimates]
 */
function panes(sample, state, look, estimates) {
  const outcomes = outcomesOf(sample);
  const columns = Math.ceil(outcomes.length / MOST_ROWS);
  const letters = longest(outcomes);
  const isWide = columns > 2 || columns * letters > MOST_LETTERS_ACROSS;
  const drawnBars = bars(sample, state, look);
  const about = {
    class: `panes ${isWide ? "wide" : ""} ${state.revealed ? "revealed" : ""}`,
    style: `--columns: ${columns}; --rows: ${Math.ceil(outcomes.length / columns)}; --letters: ${letters}`,
  };
  if (state.revealed) {
    return div(about, !isWide && drawnBars, theory(sample, state, look, isWide && drawnBars));
  }
  return div(about, drawnBars, estimates || (sample.event && eventChart(sample, state.tally, false)));
}

/**
 * With the theory, each bar has a line at the count that is expected, and its label lights its ways.
 * @param {Tally} sample
 * @param {Looking & Showing} state
 * @param {(looking: Looking) => unknown} look
 */
function bars(sample, { tally, revealed, lit, withMarks }, look) {
  const figures = sample.outcomes.map(({ outcome }, i) => ({
    outcome,
    count: tally?.outcomes[i].count ?? 0,
    expected: (revealed && tally?.outcomes[i].expected) || 0,
  }));
  const most = Math.max(5, ...figures.flatMap(({ count, expected }) => [count, expected]));
  const items = figures.map(({ outcome, count, expected }) => {
    const paths = withMarks && most <= MOST_MARKS ? bundles(count) : [];
    const marks = paths.map((d) => svg("svg", { viewBox: "0 0 26 20" }, svg("path", { d })));
    const style = [
      `--count: ${(100 * count) / most}%`,
      `--expected: ${(100 * expected) / most}%`,
      `--named: ${colourNamed(outcome) ?? "initial"}`,
    ].join("; ");
    const light = () => look({ lit: outcome === lit ? undefined : outcome });
    const name = html("bdi", {}, nameOf(outcome, sample));
    return li(
      { class: sample.event?.outcomes.includes(outcome) && "success", style },
      revealed
        ? button({ class: "outcome", "aria-pressed": outcome === lit }, light, name)
        : span({ class: "outcome" }, name),
      span({ class: "track" }, html("i"), revealed && tally && html("u")),
      unseen(": "),
      html("b", {}, say("{count}", { count })),
      span({ class: "marks", "aria-hidden": true }, ...marks),
    );
  });
  const digits = Math.round(most).toLocaleString("en").length;
  return html("ol", { class: "bars", style: `--digits: ${digits}` }, ...items);
}
