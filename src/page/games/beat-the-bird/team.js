/** The whole team behind its one basket, in rows as for a photograph. */

/** @import { Seat } from "../../types.js" */
/** @import { Mood } from "../../drawings/faces.js" */
import { wholeFigure } from "../../drawings/faces.js";
import { fromMiddle } from "../../drawings/places.js";
import { circle, g } from "../../ui/dom.js";

/** By the number of players: how many stand in a row, and how large. */
const FORMATIONS = [
  { most: 1, inRow: 1, size: 1 },
  { most: 2, inRow: 2, size: 0.8 },
  { most: 4, inRow: 2, size: 0.72 },
  { most: 6, inRow: 3, size: 0.58 },
  { most: Infinity, inRow: 4, size: 0.46 },
];

/** From where a single owner's head would be, down to the basket's rim. */
const RIM = 45;

/** In a figure's own units: down to just below its chin, across to its neighbour, and up to the row behind. */
const CHIN = 49;
const SHOULDERS = 88;
const ROW = 92;
const CURRENT_SIZE = 1.12;

/**
 * Whoever is to spin is a little larger, and has a light behind them.
 * @param {Seat[]} seats
 * @param {Mood} mood
 * @param {{ current?: number | null, crowned?: boolean }} [how]
 * @returns {SVGElement}
 */
export function team(seats, mood, { current, crowned } = {}) {
  const { inRow, size } = FORMATIONS.find(({ most }) => seats.length <= most) ?? FORMATIONS[0];
  const places = seats.map((_, seat) => {
    const row = Math.floor(seat / inRow);
    const across = Math.min(inRow, seats.length - row * inRow);
    const x = SHOULDERS * size * fromMiddle(seat % inRow, across);
    const y = RIM - size * (CHIN + ROW * row);
    return `translate(${x} ${y}) scale(${seat === current ? CURRENT_SIZE * size : size})`;
  });
  const members = seats.map((player, seat) => g({ transform: places[seat] }, wholeFigure(player, seat, mood, crowned)));
  const light = typeof current === "number" && circle({ class: "light", r: 60, transform: places[current] });
  // The back row is drawn first.
  return g({}, light, ...members.reverse());
}
