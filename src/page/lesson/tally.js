/** A tally as a bar for each outcome, and an event's running fraction. The theory stays hidden until it is asked for. */

/** @import { Tally } from "../types.js" */
import { button, div, figureGrid, h2, h3, html, li, p, row, span, svg, td, th, tr } from "../dom.js";
import { colourNamed } from "../spinner.js";
import { capitalised, percent } from "../words.js";

/** @typedef {{ revealed?: boolean, lit?: string }} Looking What is shown of the theory. */

/** More marks than this for one outcome could not be counted by eye. */
const MOST_MARKS = 150;

/** @type {(outcome: string) => Element} With its colour, if it is named for one. */
export function outcomeName(outcome) {
  const colour = colourNamed(outcome);
  return html("bdi", { class: colour && "coloured", style: colour && `--named: ${colour}` }, outcome);
}

/** @type {(count: number) => string[]} A path for each bundle of five marks. */
export function bundles(count) {
  const marks = ["M3 2v16", "M8 2v16", "M13 2v16", "M18 2v16", "M0 15l21-10"];
  return Array.from({ length: Math.ceil(count / 5) }, (_, bundle) => marks.slice(0, count - 5 * bundle).join(""));
}

/**
 * @param {Tally} sample any tally of the same experiment
 * @param {Looking & { tally?: Tally, stale?: boolean, withMarks?: boolean }} state
 * @param {(step: <S extends Looking>(state: S) => S) => unknown} update
 */
export function tallyCard(sample, { tally, revealed, lit, stale, withMarks }, update) {
  /** @param {Looking} looking */
  const look = (looking) => update((state) => ({ ...state, ...looking }));
  const most = Math.max(5, ...(tally?.outcomes ?? []).flatMap(({ count, expected }) => [count, expected]));
  const bars = sample.outcomes.map(({ outcome }, i) => {
    const { count = 0, expected = 0 } = tally?.outcomes[i] ?? {};
    const marks =
      withMarks && most <= MOST_MARKS
        ? bundles(count).map((d) => svg("svg", { viewBox: "0 0 26 20" }, svg("path", { d })))
        : [];
    const sizes = `--count: ${(100 * count) / most}%; --expected: ${(100 * expected) / most}%; --named: ${colourNamed(outcome) ?? "initial"}`;
    return li(
      { class: sample.event?.outcomes.includes(outcome) && "success", style: sizes },
      span({ class: "outcome" }, outcome),
      span({ class: "track" }, html("i"), revealed && html("u")),
      span({ class: "unseen" }, " came up "),
      html("b", {}, count.toLocaleString("en")),
      span({ class: "marks", "aria-hidden": true }, ...marks),
    );
  });
  const reveal = button(
    { id: "reveal", "aria-expanded": Boolean(revealed) },
    () => look({ revealed: !revealed }),
    revealed ? "Hide the theory" : "Show the theory",
  );
  return html(
    "section",
    { class: `card tally ${stale ? "stale" : ""}`, style: `--outcomes: ${bars.length}` },
    row(h2({ class: "tally-title", role: "status" }, tally?.title ?? "Nothing is counted yet"), reveal),
    html("ol", { class: "bars" }, ...bars),
    sample.event && eventChart(sample.event, tally),
    revealed && theory(sample, tally, lit, look),
  );
}

/** @type {(event: NonNullable<Tally["event"]>, tally?: Tally) => Element} In a picture of 240 by 200, with its labels around it. */
function eventChart({ phrase, probability, fraction }, tally) {
  const { trials = 0, running = [], event } = tally ?? {};
  /** @param {number} share */
  const height = (share) => 200 - 200 * share;
  /** @type {(x: number, share: number, anchor: string, text: string) => Element} */
  const label = (x, share, anchor, text) => svg("text", { x, y: height(share), "text-anchor": anchor }, text);
  const points = running.map(([soFar, share]) => `${(240 * soFar) / trials},${height(share)}`);
  const chart = svg(
    "svg",
    {
      id: "running",
      viewBox: "-56 -14 366 246",
      role: "img",
      "aria-label": `The fraction so far, beside its chance of ${fraction}`,
    },
    svg("path", { class: "axes", d: "M0 0v200h240" }),
    svg("path", { class: "chance-line", d: `M0 ${height(probability)}h240` }),
    svg("polyline", { points: [...points, points.at(-1)].join(" ") }),
    ...[0, 0.5, 1].map((share) => label(-6, share, "end", percent(share, 0))),
    label(246, probability, "start", fraction),
    label(240, -0.09, "end", `after ${trials.toLocaleString("en")}`),
  );
  const soFar =
    event &&
    `: ${event.count.toLocaleString("en")} of ${trials.toLocaleString("en")}, or ${percent(event.count / trials)}`;
  return div({ id: "event" }, h3({}, capitalised(phrase), soFar), (!tally || running.length > 0) && chart);
}

/** @type {(sample: Tally, tally: Tally | undefined, lit: string | undefined, look: (looking: Looking) => unknown) => Element} */
function theory(sample, tally, lit, look) {
  const likeliest = sample.outcomes.reduce((best, each) => (each.ways > best.ways ? each : best));
  const chosen = sample.outcomes.find(({ outcome }) => outcome === lit) ?? sample.event ?? likeliest;
  const names = "outcomes" in chosen ? chosen.outcomes : [chosen.outcome];
  const choices = [...(sample.event ? [sample.event] : []), ...sample.outcomes].map((each) =>
    button(
      { "aria-pressed": each === chosen },
      () => look({ lit: "outcome" in each ? each.outcome : undefined }),
      "outcome" in each ? outcomeName(each.outcome) : "The event",
    ),
  );
  return div(
    { id: "theory" },
    h3({ id: "why", role: "status" }, `The chance of ${chosen.phrase} is ${chosen.chance}`),
    ways(sample, names),
    div({ class: "row", role: "group", "aria-label": "Show the ways for" }, ...choices),
    tally && p({ id: "verdict" }, tally.verdict),
    tally &&
      html(
        "details",
        {},
        html("summary", {}, "Details"),
        p({}, "The line across each bar is the count that we expect."),
        figureGrid(tally.theory),
        figureGrid(tally.details),
      ),
  );
}

/** @type {(sample: Tally, lit: string[]) => Element} Two dice make a grid. Of more dice, only the lit ways are listed. */
function ways({ dice, faces, outcomes }, lit) {
  const all = faces.map(({ face, outcome }) => ({
    face,
    name: outcomes[outcome].outcome,
    on: lit.includes(outcomes[outcome].outcome),
  }));
  if (dice.length !== 2 || faces.length === 0) {
    const listed = all.filter(({ on }) => on || dice.length < 2);
    return p(
      { id: "ways" },
      ...listed.map(({ face, on }) =>
        html(on ? "mark" : "span", {}, outcomeName(dice.length ? face.replaceAll("+", "·") : face)),
      ),
    );
  }
  /** @param {number} sides */
  const numbers = (sides) => Array.from({ length: sides }, (_, i) => i + 1);
  const lines = numbers(dice[0]).map((first) => {
    const cells = all
      .slice((first - 1) * dice[1], first * dice[1])
      .map(({ name, on }) => td({}, html(on ? "mark" : "span", {}, name)));
    return tr({}, th({ scope: "row" }, String(first)), ...cells);
  });
  const heading = tr({}, td(), ...numbers(dice[1]).map((second) => th({ scope: "col" }, String(second))));
  return html(
    "table",
    { id: "ways", "aria-label": "All the ways for the dice to fall", style: `--sides: ${Math.max(...dice)}` },
    heading,
    ...lines,
  );
}
