/** A tally as a bar for each outcome, and an event's running fraction. The theory is hidden until asked for. */

/** @import { Tally } from "../types.js" */
import { button, card, div, figureGrid, folded, h2, h3, html, li, p, row, span, svg, td, th, tr } from "../dom.js";
import { colourNamed } from "../spinner.js";
import { capitalised, percent } from "../words.js";

/**
 * What is shown of the theory.
 * @typedef {{ revealed?: boolean, lit?: string }} Looking
 */

/** More marks than this for one outcome could not be counted by eye. */
const MOST_MARKS = 150;

/**
 * With its colour, if it is named for one.
 * @param {string} outcome
 * @returns {Element}
 */
export function outcomeName(outcome) {
  const colour = colourNamed(outcome);
  return html("bdi", { class: colour && "coloured", style: colour && `--named: ${colour}` }, outcome);
}

/**
 * A path for each bundle of five marks.
 * @param {number} count
 * @returns {string[]}
 */
export function bundles(count) {
  const marks = ["M3 2v16", "M8 2v16", "M13 2v16", "M18 2v16", "M0 15l21-10"];
  return Array.from({ length: Math.ceil(count / 5) }, (_, bundle) => marks.slice(0, count - 5 * bundle).join(""));
}

/**
 * @param {Tally} sample any tally of the same experiment
 * @param {Looking & { tally?: Tally, stale?: boolean, withMarks?: boolean }} state
 * @param {(looking: Looking) => unknown} look
 */
export function tallyCard(sample, { tally, revealed, lit, stale, withMarks }, look) {
  const most = Math.max(5, ...(tally?.outcomes ?? []).flatMap(({ count, expected }) => [count, expected]));
  const bars = sample.outcomes.map(({ outcome }, i) => {
    const { count = 0, expected = 0 } = tally?.outcomes[i] ?? {};
    const paths = withMarks && most <= MOST_MARKS ? bundles(count) : [];
    const marks = paths.map((d) => svg("svg", { viewBox: "0 0 26 20" }, svg("path", { d })));
    const sizes = [
      `--count: ${(100 * count) / most}%`,
      `--expected: ${(100 * expected) / most}%`,
      `--named: ${colourNamed(outcome) ?? "initial"}`,
    ].join("; ");
    return li(
      { class: sample.event?.outcomes.includes(outcome) && "success", style: sizes },
      span({ class: "outcome" }, outcome),
      span({ class: "track" }, html("i"), revealed && html("u")),
      span({ class: "unseen" }, " came up "),
      html("b", {}, count.toLocaleString("en")),
      span({ class: "marks", "aria-hidden": true }, ...marks),
    );
  });
  const label = revealed ? "Hide the theory" : "Show the theory";
  const flip = () => look({ revealed: !revealed });
  const reveal = button({ id: "reveal", "aria-expanded": Boolean(revealed) }, flip, label);
  const digits = Math.round(most).toLocaleString("en").length;
  return card(
    { class: `card tally ${stale ? "stale" : ""}`, style: `--outcomes: ${bars.length}; --digits: ${digits}` },
    row(h2({ class: "tally-title", role: "status" }, tally?.title ?? "Nothing is counted yet"), reveal),
    html("ol", { class: "bars" }, ...bars),
    sample.event && eventChart(sample.event, tally),
    revealed && theory(sample, tally, lit, look),
  );
}

/**
 * In a picture of 240 by 200, with its labels around it.
 * @param {NonNullable<Tally["event"]>} event
 * @param {Tally} [tally]
 * @returns {Element}
 */
function eventChart({ phrase, probability, fraction }, tally) {
  const { trials = 0, running = [], event } = tally ?? {};
  /** @param {number} share */
  const height = (share) => 200 - 200 * share;
  /** @type {(x: number, share: number, anchor: string, text: string) => Element} */
  const label = (x, share, anchor, text) => svg("text", { x, y: height(share), "text-anchor": anchor }, text);
  const points = running.map(([soFar, share]) => `${(240 * soFar) / trials},${height(share)}`);
  const about = `The fraction so far, beside its chance of ${fraction}`;
  const chart = svg(
    "svg",
    { id: "running", viewBox: `-56 -14 ${306 + 12 * fraction.length} 246`, role: "img", "aria-label": about },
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

/**
 * @param {Tally} sample
 * @param {Tally | undefined} tally
 * @param {string | undefined} lit
 * @param {(looking: Looking) => unknown} look
 * @returns {Element}
 */
function theory(sample, tally, lit, look) {
  const likeliest = sample.outcomes.reduce((best, each) => (each.ways > best.ways ? each : best));
  const chosen = sample.outcomes.find(({ outcome }) => outcome === lit) ?? sample.event ?? likeliest;
  const names = "outcomes" in chosen ? chosen.outcomes : [chosen.outcome];
  /** @type {(each: object, name: string | undefined, label: string | Element) => Element} */
  const choice = (each, name, label) => button({ "aria-pressed": each === chosen }, () => look({ lit: name }), label);
  const choices = sample.outcomes.map((each) => choice(each, each.outcome, outcomeName(each.outcome)));
  const ofEvent = sample.event && choice(sample.event, undefined, "The event");
  const note = p({}, "The line across each bar is the count that we expect.");
  return div(
    { id: "theory" },
    h3({ id: "why", role: "status" }, `The chance of ${chosen.phrase} is ${chosen.chance}`),
    ways(sample, names),
    div({ class: "row", role: "group", "aria-label": "Show the ways for" }, ofEvent, ...choices),
    tally && p({ id: "verdict" }, tally.verdict),
    tally && folded("Details", note, figureGrid(tally.theory), figureGrid(tally.details)),
  );
}

/**
 * Two dice make a grid. Of more dice, only the lit ways are listed.
 * @param {Tally} sample
 * @param {string[]} lit
 * @returns {Element}
 */
function ways({ dice, faces, countedAs, outcomes }, lit) {
  const names = countedAs.map((outcome) => outcomes[outcome].outcome);
  /** @type {(way: number, content: string | Element) => Element} */
  const marked = (way, content) => html(lit.includes(names[way]) ? "mark" : "span", {}, content);
  if (dice.length !== 2 || faces.length === 0) {
    const all = faces.map((face, way) => marked(way, outcomeName(dice.length ? face.replaceAll("+", "·") : face)));
    return p({ id: "ways" }, ...all.filter((_, way) => dice.length < 2 || lit.includes(names[way])));
  }
  const [firsts, seconds] = dice.map((sides) => Array.from({ length: sides }, (_, i) => String(i + 1)));
  const cells = names.map((name, way) => td({}, marked(way, name)));
  const heading = tr({}, td(), ...seconds.map((second) => th({ scope: "col" }, second)));
  const lines = firsts.map((first) => tr({}, th({ scope: "row" }, first), ...cells.splice(0, seconds.length)));
  const about = {
    id: "ways",
    "aria-label": "All the ways for the dice to fall",
    style: `--sides: ${Math.max(...dice)}`,
  };
  return html("table", about, heading, ...lines);
}
