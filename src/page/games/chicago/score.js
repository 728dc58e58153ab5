/** One player with their score, and a counter for each target that turns into a star when it is hit. */

/** @import { Moment, Pace, Seat } from "../../types.js" */
/** @import { Roll } from "./game.js" */
import { figureAt, wholeFigure } from "../../drawings/faces.js";
import { stars } from "../../drawings/stars.js";
import { art, circle, g, redraw, setLabel, svg, svgText } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";

/** With big dice, the counters are shown this many at a time. */
const COUNTERS = 12;
const IN_A_ROW = 6;
const STAR_MS = 1300;

/**
 * In a picture of 340 by 250. Rounds count from 0.
 * @param {number} round
 * @returns {{ x: number, y: number }}
 */
const counterAt = (round) => ({
  x: 35 + 54 * (round % IN_A_ROW),
  y: 176 + 50 * Math.floor((round % COUNTERS) / IN_A_ROW),
});

/**
 * @param {Seat} player
 * @param {number} seat
 * @param {number[]} targets
 */
export function score(player, seat, targets) {
  const drawing = g();
  const won = g();
  const star = g();
  const element = svg("svg", { class: "scene", viewBox: "0 0 340 250", role: "img" }, drawing, won, star);
  /** @type {Roll[]} */
  let rolls = [];

  /** @type {(round: number, figure: SVGElement, waiting: boolean) => void} */
  function draw(round, figure, waiting) {
    const first = round - (round % COUNTERS);
    const counters = targets.slice(first, first + COUNTERS).map((target, i) => {
      const roll = rolls[first + i];
      const isNext = waiting && first + i === round;
      const kind = roll ? "tried" : isNext && "next";
      const { x, y } = counterAt(i);
      const shape = roll?.points ? art("star", { transform: "scale(0.64)" }) : circle({ class: kind, r: 21 });
      return g({ class: "counter", transform: `translate(${x} ${y})` }, shape, svgText({}, String(target)));
    });
    const last = rolls.at(-1);
    redraw(
      drawing,
      g({ transform: "translate(88 50) scale(0.88)" }, figure),
      svg("rect", { class: "count-sign", x: 165, y: 30, width: 140, height: 100, rx: 24 }),
      svgText({ class: "score", x: 235, y: 80 }, String(last?.after ?? 0)),
      ...counters,
    );
    setLabel(element, say("{score|# point|# points}", { score: last?.after ?? 0 }));
  }

  return {
    element,

    /** @param {Moment} moment */
    show(moment) {
      rolls = /** @type {Roll[]} */ (moment.turns.filter((turn) => turn.seat === seat));
      draw(moment.round - 1, figureAt(player, seat, moment), moment.next === seat);
      redraw(won, stars(moment.stars[seat], "translate(88 112)"));
    },

    /**
     * A miss is the usual thing, so nobody is sorry about it.
     * @param {Roll} roll
     * @param {Pace} pace
     */
    async enter(roll, pace) {
      rolls = [...rolls, roll];
      draw(roll.round - 1, wholeFigure(player, seat, roll.points ? "glad" : "calm"), false);
      if (roll.points) {
        const middle = { x: 170, y: 115 };
        const way = [
          { ...middle, size: 0, turn: -180 },
          { ...middle, size: 2.6 },
          { ...middle, size: 2.3 },
          { ...counterAt(roll.round - 1), size: 0.64 },
        ];
        pace.sound("hit");
        redraw(star, art("star"), svgText({ class: "points" }, `+${roll.points}`));
        await pace.move(star, way, STAR_MS);
        redraw(star);
      }
    },
  };
}
