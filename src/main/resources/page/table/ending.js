/** The end of a game: who won, how the chances moved, and what to do next. */

/** @import { Table } from "../types.js" */
/** @import { Series } from "../charts.js" */

import { getRematch } from "../api.js";
import { colour, drawChances } from "../charts.js";
import { button, byId, html, notify, prefersStillness } from "../dom.js";
import { face } from "../faces.js";
import { sitAt } from "../memory.js";
import { percent, series } from "../words.js";
import { speak } from "./speech.js";

const DEAF_MS = 2_000;
const CONFETTI = 90;
const CONFETTI_COLOURS = 8;
const MARKS = ["circle", "rect", "triangle", "rectRot"];
const MOST_MARKED_ROUNDS = 30;

export function hideEnding() {
  document.body.classList.remove("over");
  byId("ending").hidden = true;
}

/**
 * @param {Table} table
 * @param {string | undefined} cry
 * @param {boolean} justNow
 */
export function showEnding(table, cry, justNow) {
  const names = series(table.winners.map((seat) => table.seats[seat].name));
  const result = table.winners.length > 1 ? `It's a tie between ${names}!` : `${names} wins!`;
  const heading = html(
    "h2",
    { id: "result", tabindex: -1 },
    cry ? html("span", { class: "cry" }, `${cry} `) : "",
    result,
  );
  const canvas = html("canvas", { role: "img", "aria-label": describeChances(table) });
  const again = () => getRematch(table.id).then(sitAt, notify);
  const ending = byId("ending");
  ending.replaceChildren(
    html("div", { class: "podium row" }, ...table.winners.map((seat) => face(seat, table.seats[seat].human))),
    heading,
    html("div", { class: "row" }, button({ class: "primary play" }, again, "Play again")),
    html(
      "div",
      { class: "row" },
      html("span", { id: "seed" }, table.keepScore ? "" : `Seed: ${table.seed}`),
      html("a", { class: "button", href: `/api/tables/${table.id}/file`, download: "" }, "Download the game"),
    ),
    html("h3", {}, "How the chances of winning moved"),
    html("div", { class: "chart" }, canvas),
  );
  document.body.classList.add("over");
  ending.hidden = false;
  drawChances(
    canvas,
    "Round",
    table.chances.map(({ round }) => (round ? String(round) : "Start")),
    lines(table),
  );
  heading.focus({ preventScroll: true });
  if (justNow) {
    speak(heading.textContent);
    throwConfetti();
    // A child may still be tapping where the big button was.
    ending.style.pointerEvents = "none";
    setTimeout(() => (ending.style.pointerEvents = ""), DEAF_MS);
  }
}

/**
 * @param {Table} table
 * @returns {Series[]}
 */
function lines(table) {
  const pointRadius = table.chances.length > MOST_MARKED_ROUNDS ? 0 : 4;
  /** @type {(label: string, data: number[], tint: string, pointStyle: string) => Series} */
  const line = (label, data, tint, pointStyle) =>
    /** @type {Series} */ ({
      type: "line",
      label,
      data,
      borderColor: tint,
      backgroundColor: tint,
      pointStyle,
      pointRadius,
    });
  const players = table.seats.map(({ name }, seat) => {
    const tint = colour("--seat", document.querySelector(`.seat-${seat}`) ?? undefined);
    return line(
      name,
      table.chances.map(({ wins }) => wins[seat]),
      tint,
      MARKS[seat % MARKS.length],
    );
  });
  const ties = table.chances.map(({ tie }) => tie);
  return ties.some((tie) => tie > 0) ? [...players, line("A tie", ties, colour("--classic"), "crossRot")] : players;
}

/** @param {Table} table */
function describeChances(table) {
  const stories = table.seats.map(({ name }, seat) => {
    const chances = table.chances.slice(0, -1).map(({ wins }) => wins[seat]);
    const range = `from ${percent(Math.min(...chances))} to ${percent(Math.max(...chances))}`;
    return `${name} started on ${percent(chances[0])}, ranged ${range}, and ${table.winners.includes(seat) ? "won" : "lost"}.`;
  });
  return `A chart of the chances, round by round. ${stories.join(" ")}`;
}

async function throwConfetti() {
  if (prefersStillness()) {
    return;
  }
  const pieces = Array.from({ length: CONFETTI }, (_, i) => html("i", { class: `seat-${i % CONFETTI_COLOURS}` }));
  const sky = html("div", { class: "confetti" }, ...pieces);
  document.body.append(sky);
  const falls = pieces.map((piece) => {
    piece.style.left = `${100 * Math.random()}%`;
    const transform = `translate(${20 * Math.random() - 10}vw, 110vh) rotate(${1440 * Math.random()}deg)`;
    return piece.animate({ transform }, { duration: 2200 + 1800 * Math.random(), delay: 1500 * Math.random() })
      .finished;
  });
  await Promise.all(falls);
  sky.remove();
}
