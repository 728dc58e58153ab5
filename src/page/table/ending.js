/** The end of a game: a celebration, what to do next and, for those who ask, how the chances moved. */

/** @import { Board, Table } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { State } from "./state.js" */
/** @import { Actions } from "./actions.js" */
import { ANIMALS, colourOf, colourStyle, face, nameOf, namesOf } from "../drawings/faces.js";
import { stars } from "../drawings/stars.js";
import { sound } from "../sound/sound.js";
import { drawChances } from "../ui/charts.js";
import {
  button,
  byId,
  card,
  div,
  folded,
  h2,
  h3,
  html,
  p,
  picture,
  prefersReducedMotion,
  row,
  span,
} from "../ui/dom.js";
import { gameButton } from "../ui/downloads.js";
import { paragraph, say } from "../ui/sentences.js";
import { momentOf } from "./state.js";
import { isOn } from "./switches.js";

const CONFETTI = 60;
const MARKS = { circle: "●", rect: "■", triangle: "▲", rectRot: "◆" };
const MOST_MARKED_ROUNDS = 30;

/**
 * @param {Table} table
 * @param {Board} board
 * @returns {Words}
 */
export function resultOf(table, board) {
  const names = namesOf(table.winners.map((seat) => table.seats[seat]));
  return (
    board.ending(table).result ??
    (table.winners.length > 1 ? say("It's a tie between {names}!", { names }) : say("{names} wins!", { names }))
  );
}

/**
 * Nobody is ranked, and every face is glad.
 * @param {State} state
 * @param {Board} board
 * @param {Actions} actions
 * @returns {Element}
 */
export function ending(state, board, actions) {
  const { table, celebrating } = state;
  const { cry, drawing, record } = board.ending(table);
  const stories = chanceLines(table).map(({ label, data }) => {
    const before = data.slice(0, -1);
    const range = { label, first: data[0], least: Math.min(...before), most: Math.max(...before) };
    return say("{label}: {first:1%} at the start, and then between {least:1%} and {most:1%}.", range);
  });
  const about = paragraph(say("The chances, round by round."), ...stories);
  const chart = html("canvas", { id: "chances-chart", role: "img", "aria-label": about, "data-own-key": true });
  const seed = !table.keepScore && span({ id: "seed" }, say("Seed: {seed}", { seed: table.seed ?? "" }));
  return card(
    { id: "ending", class: celebrating ? "card celebrating" : "card", "aria-labelledby": "result" },
    podium(state, drawing),
    h2({ id: "result", tabindex: -1 }, cry && span({ class: "cry" }, cry, " "), resultOf(table, board)),
    table.seats.length > 1 && p({}, say("Well played, everybody!")),
    row(
      button({ id: "again", class: "primary play" }, actions.playAgain, say("Play again")),
      table.keepScore && button({ id: "undo-end" }, actions.undo, say("Undo")),
    ),
    isOn("chances") &&
      div({}, h3({}, say("How the chances of winning moved")), div({ class: "chart" }, chart), key(table)),
    folded(say("Keep this game"), row(seed, gameButton(table.id)), record),
  );
}

/**
 * Whoever won, with their stars. The last of those is the new one.
 * @param {State} state
 * @param {string} [rival] its drawing, if a team lost to it
 */
function podium(state, rival) {
  const moment = momentOf(state);
  /** @type {(winner: SVGElement, count: number) => SVGElement} */
  function withStars(winner, count) {
    winner.append(stars(count, "translate(0 54)"));
    return winner;
  }
  const winners = moment.winners.map((seat) =>
    withStars(face(state.table.seats[seat], seat, "glad"), moment.stars[seat]),
  );
  return div({ class: "podium" }, ...(rival ? [withStars(picture({}, rival), moment.rivalStars)] : winners));
}

/**
 * A canvas has no room for twelve long names.
 * @param {Table} table
 */
function key(table) {
  const marks = Object.values(MARKS);
  const entries = chanceLines(table).map(({ label, colour }, i) =>
    span({}, span({ style: `color: ${colour}` }, marks[i % marks.length]), html("bdi", {}, label)),
  );
  return div({ class: "chart-key", "aria-hidden": true }, ...entries);
}

/**
 * A line for everybody who ever had a chance.
 * @param {Table} table
 */
function chanceLines({ seats, chances }) {
  const ofPlayers = seats.map((player, seat) => ({
    label: nameOf(player),
    colour: colourOf(player, seat),
    data: chances.map(({ wins }) => wins?.[seat] ?? 0),
  }));
  const ofTeam = { label: say("The team"), colour: "#c8142f", data: chances.map(({ teamWins = 0 }) => teamWins) };
  const ofTie = { label: say("A tie"), colour: "#6b6b6b", data: chances.map(({ tie = 0 }) => tie) };
  return [...ofPlayers, ofTeam, ofTie].filter(({ data }) => data.some((chance) => chance > 0));
}

/**
 * Fills the ending's canvas, which must be on the screen.
 * @param {Table} table
 */
export function drawChancesChart(table) {
  const rounds = table.chances.map(({ round }) => (round ? String(round) : say("At first")));
  const marks = Object.keys(MARKS);
  const series = chanceLines(table).map(({ label, colour, data }, i) => ({
    type: /** @type {const} */ ("line"),
    label,
    data,
    borderColor: colour,
    backgroundColor: colour,
    pointStyle: marks[i % marks.length],
    pointRadius: rounds.length > MOST_MARKED_ROUNDS ? 0 : 4,
  }));
  drawChances(byId("chances-chart"), say("Round"), rounds, series);
}

/** @param {Table} table */
export function celebrate({ winners }) {
  sound(winners.length ? "win" : "bird");
  for (let i = 0; i < CONFETTI && winners.length && !prefersReducedMotion(); i++) {
    const colour = colourStyle({ human: true }, i % ANIMALS.length);
    const piece = html("i", { class: "confetti", style: `${colour}; left: ${100 * Math.random()}%` });
    const transform = `translate(${20 * Math.random() - 10}vw, 110vh) rotate(${1440 * Math.random()}deg)`;
    const timing = { duration: 2200 + 1800 * Math.random(), delay: 1500 * Math.random() };
    byId("board").append(piece);
    piece.animate([{ transform: "none" }, { transform }], timing).onfinish = () => piece.remove();
  }
}
