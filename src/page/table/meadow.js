/** Where the players stand: each on a plot of their own, in rows that fill the board. */

/** @import { Moment, Seat } from "../types.js" */
import { colourStyle, face, nameOf } from "../drawings/faces.js";
import { div, html, li, redraw, span, unseen } from "../ui/dom.js";
import { range } from "../ui/lists.js";
import { say } from "../ui/sentences.js";

/** A plot's drawing is this much wider than it is high, and has a name below it. */
const SHAPE = 340 / 250;
const NAME_PX = 24;

/** In drawings that are lower than these, the least figures must be enlarged, and then left out. */
const LEAST_PX = { small: 125, tiny: 100 };
const MOST_WITH_ROOM = 6;

/**
 * How many stand in each row, for the largest plots.
 * @param {number} plots
 * @param {number} width
 * @param {number} height
 * @returns {number[]}
 */
export function rowsFor(plots, width, height) {
  const sizes = range(plots).map((i) =>
    Math.min(width / Math.ceil(plots / (i + 1)) / SHAPE, height / (i + 1) - NAME_PX),
  );
  const rows = sizes.indexOf(Math.max(...sizes)) + 1;
  return range(rows).map((row) => Math.floor((plots + row) / rows));
}

/**
 * @param {Seat} player
 * @param {number} seat
 * @param {Moment} moment
 * @param {boolean} [withFace]
 * @returns {Element[]}
 */
export function nameTag(player, seat, { chances, winners, stars }, withFace) {
  const chance = chances.teamWins ?? chances.wins?.[seat] ?? 0;
  const won = winners.includes(seat) && unseen(", ", say("winner"));
  const wins = stars[seat] > 0 && unseen(", ", say("{count|# star|# stars}", { count: stars[seat] }));
  return [
    span({ class: "tag" }, withFace && face(player, seat), html("bdi", { class: "name" }, nameOf(player)), won, wins),
    span({ class: "chance" }, unseen(say("Chance of winning:"), " "), say("{chance:1%}", { chance })),
  ];
}

/**
 * The style sheets then leave out or enlarge its least figures.
 * @param {Element} drawing
 */
function markWhenSmall(drawing) {
  new ResizeObserver(() => {
    const { width, height } = drawing.getBoundingClientRect();
    const room = Math.min(height, width / SHAPE);
    Object.entries(LEAST_PX).forEach(([size, least]) => drawing.classList.toggle(size, room < least));
  }).observe(drawing);
}

/**
 * @param {Seat[]} seats
 * @param {{ element: Element }[]} drawings
 * @returns {{ element: HTMLElement, show: (moment: Moment) => void }}
 */
export function meadow(seats, drawings) {
  const tags = seats.map(() => div({ class: "about" }));
  const plots = seats.map((player, seat) =>
    li({ class: "plot", style: colourStyle(player, seat) }, drawings[seat].element, tags[seat]),
  );
  const look = seats.length > MOST_WITH_ROOM ? "meadow crowded" : "meadow";
  const element = html("ul", { class: look, "aria-label": say("The players") }, ...plots);
  new ResizeObserver(() => {
    const rows = rowsFor(plots.length, element.clientWidth, element.clientHeight);
    element.style.setProperty("--rows", String(rows.length));
    rows
      .flatMap((size) => Array(size).fill(size))
      .forEach((size, seat) => plots[seat].style.setProperty("--across", size));
  }).observe(element);
  drawings.forEach((drawing) => markWhenSmall(drawing.element));
  return {
    element,
    show(moment) {
      plots.forEach((plot, seat) => {
        redraw(tags[seat], ...nameTag(seats[seat], seat, moment));
        plot.classList.toggle("current", seat === moment.next || moment.winners.includes(seat));
      });
    },
  };
}
