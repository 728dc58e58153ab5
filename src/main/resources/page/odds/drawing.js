/** The answers in words, charts and tables. */

/** @import { Odds } from "../types.js" */
/** @import { Series } from "../charts.js" */
/** @import { Answers, Column, Figures } from "./figures.js" */

import { colour, drawChances } from "../charts.js";
import { byId, html, setText } from "../dom.js";
import { count, percent } from "../words.js";
import { headline, hits, spread, summary, winners } from "./figures.js";

/** @param {Odds} odds */
function usually(odds) {
  const { median, p95, mean } = headline(odds);
  return odds.rounds
    ? `a typical game takes ${count(median, "round")}, and 19 in 20 are over within ${p95}.`
    : `a player scores ${mean.toFixed(2)} on average.`;
}

/** @param {Odds} odds */
function favourite({ wins, tie, targets }) {
  const best = Math.max(...wins);
  if (wins.length === 1) {
    return "";
  }
  return targets
    ? `Each seat wins alone in ${percent(best)} of games, and ${percent(tie)} are ties.`
    : `Seat ${wins.indexOf(best) + 1} is favoured, and wins ${percent(best)} of games.`;
}

/** @param {Answers} answers */
function verdict({ observed }) {
  if (!observed) {
    return "Play some games, and see how near they come to the exact odds.";
  }
  const luck = observed.withinLuck ? "what luck would give" : "more than luck would usually give";
  return `Played ${count(observed.games, "game")}. The differences from the exact odds are ${luck}.`;
}

/**
 * @param {Column} column
 * @param {boolean} asCurve
 * @returns {Series}
 */
function series({ name, values }, asCurve) {
  const tint = colour(`--${name.toLowerCase()}`);
  const common = { label: name, data: values, borderColor: tint, backgroundColor: tint };
  return asCurve && name !== "Observed"
    ? {
        ...common,
        type: "line",
        pointRadius: name === "Exact" ? 2.5 : 0,
        borderWidth: 2.5,
        borderDash: name === "Classic" ? [6, 4] : [],
        pointStyle: name === "Classic" ? "line" : "circle",
      }
    : { ...common, type: "bar", pointStyle: "rect", order: asCurve ? 1 : 0 };
}

/**
 * @param {string} caption
 * @param {string} corner
 * @param {Figures} figures
 * @param {(value: number) => string} format
 * @param {string[]} [intervals]
 */
function table(caption, corner, { labels, columns }, format, intervals) {
  const names = [corner, ...columns.map(({ name }) => name), ...(intervals ? ["95% interval"] : [])];
  const rows = labels.map((label, i) => {
    const cells = [...columns.map(({ values }) => format(values[i])), ...(intervals ? [intervals[i]] : [])];
    return html("tr", {}, html("th", { scope: "row" }, label), ...cells.map((cell) => html("td", {}, cell)));
  });
  return html(
    "div",
    { tabindex: 0, role: "group", "aria-label": caption },
    html(
      "table",
      {},
      html("caption", {}, caption),
      html("thead", {}, html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name)))),
      html("tbody", {}, ...rows),
    ),
  );
}

/** @param {Answers} answers */
export function drawAnswers(answers) {
  const { exact, classic, observed } = answers;
  const measure = exact.rounds ? "Rounds" : "Score";
  const [seats, bands] = [winners(answers), spread(answers)];
  setText(
    byId("gist"),
    `With these rules ${usually(exact)} ${favourite(exact)}${classic ? ` With the classic rules ${usually(classic)}` : ""}`,
  );
  setText(byId("verdict"), verdict(answers));
  byId("spread-title").textContent = exact.rounds ? "How long a game takes" : "What seat 1 scores";

  /** @param {string} id */
  const canvas = (id) => /** @type {HTMLCanvasElement} */ (byId(id));
  drawChances(
    canvas("spread"),
    measure,
    bands.labels,
    bands.columns.map((column) => series(column, true)),
  );
  drawChances(
    canvas("winners"),
    "",
    seats.labels,
    seats.columns.map((column) => series(column, false)),
  );

  /** @param {number} chance */
  const share = (chance) => percent(chance, 2);
  const intervals =
    observed && [...observed.winIntervals, observed.tieInterval].map((ends) => ends.map(share).join(" to "));
  byId("figures").replaceChildren(
    table("Who wins", "Winner", seats, share, intervals),
    table(`${measure} in short`, "Figure", summary(answers), (value) => String(Number(value.toFixed(3)))),
    table(`${measure} in full`, measure, bands, share),
    exact.targets ? table("Hitting the target", "Target", hits(answers), share) : "",
  );
}
