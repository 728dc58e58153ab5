/** The whole team behind its one basket, in rows as for a photograph. */

/** @import { Seat } from "../../types.js" */
/** @import { Mood } from "../../faces.js" */
import { svg } from "../../dom.js";
import { wholeFigure } from "../../faces.js";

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

/**
 * Whoever is to spin stands in a ring of light.
 * @param {Seat[]} seats
 * @param {Mood} mood
 * @param {{ current?: number | null, crowned?: boolean }} [how]
 * @returns {SVGElement}
 */
export function team(seats, mood, { current, crowned } = {}) {
  const { inRow, size } = FORMATIONS.find(({ most }) => seats.length <= most) ?? FORMATIONS[0];
  const members = seats.map((player, seat) => {
    const row = Math.floor(seat / inRow);
    const across = Math.min(inRow, seats.length - row * inRow);
    const x = 84 * size * ((seat % inRow) - (across - 1) / 2);
    const y = RIM - size * (RIM + 4 + 92 * row);
    const light = seat === current && svg("circle", { class: "light", cy: 4, r: 58 });
    const figure = wholeFigure(player, seat, mood, crowned);
    return svg("g", { transform: `translate(${x} ${y}) scale(${size})` }, light, figure);
  });
  // The back row is drawn first.
  return svg("g", {}, ...members.reverse());
}
