/** The bird, the dog and the spill, in a scene of 340 by 250. */

/** @import { Pace, Turn } from "../../types.js" */
/** @import { Place } from "../../drawings/pace.js" */
/** @import { Spot } from "./scene.js" */
import { pictureOf } from "../../drawings/spinner.js";
import { art, redraw } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";

const STEP_MS = 650;
const BIRD_COMES = [
  { x: 420, y: -30, opacity: 0 },
  { x: 350, y: 60, turn: 12 },
];
const DOG_COMES = { x: 470, y: 200, opacity: 0 };

/**
 * A cherry's flight.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Place[]}
 */
export const arc = (from, to) => [
  from,
  { x: (from.x + to.x) / 2 + 10, y: Math.max(25, Math.min(from.y, to.y) - 30), size: 1.8 },
  to,
];

/**
 * A dog's bounds along the ground.
 * @param {number} from
 * @param {number} to
 * @returns {Place[]}
 */
const run = (from, to) =>
  range(5).map((i) => ({ x: from + ((to - from) * i) / 4, y: i % 2 ? 180 : 200, turn: i % 2 ? 8 : -4 }));

/**
 * @typedef {object} Props
 * @property {SVGElement} visitor
 * @property {SVGElement} basket
 * @property {SVGElement[]} fruit
 * @property {Spot[]} places Each cherry's, in the basket.
 * @property {Spot[]} branches Each cherry's, on the tree.
 */

/**
 * Takes cherries from the basket back to the tree.
 * @param {Props} props
 * @param {Turn} turn
 * @param {Pace} pace
 */
export async function putBack({ visitor, basket, fruit, places, branches }, { outcome, before, after }, pace) {
  /** @param {(cherry: number, nth: number) => Place[]} way */
  const moveCherries = (way) =>
    Promise.all(fruit.slice(after, before).map((each, i) => pace.move(each, way(after + i, i), STEP_MS)));
  /**
   * @param {SVGElement} drawing
   * @param {...Place} way
   */
  const move = (drawing, ...way) => pace.move(drawing, way, STEP_MS);
  const mishap = pictureOf(outcome);
  if (mishap === "bird") {
    const above = { x: 280, y: 160, turn: -20 };
    const high = { x: 200, y: 50, turn: 15 };
    const atTree = { x: 130, y: 40 };
    /**
     * @param {{ x: number, y: number }} bird
     * @param {number} nth
     */
    const inBeak = ({ x, y }, nth) => ({ x: x - 52 + 20 * (nth % 2), y: y + 8 + 6 * nth, size: 1.2 });
    redraw(visitor, art("bird"));
    pace.sound("bird");
    await move(visitor, ...BIRD_COMES, above);
    await moveCherries((cherry, nth) => [places[cherry], inBeak(above, nth)]);
    await Promise.all([
      move(visitor, above, high, atTree),
      moveCherries((_, nth) => [above, high, atTree].map((bird) => inBeak(bird, nth))),
    ]);
    await Promise.all([
      move(visitor, atTree, { x: -60, y: -30, turn: 15, opacity: 0 }),
      moveCherries((cherry, nth) => [inBeak(atTree, nth), branches[cherry]]),
    ]);
  } else if (mishap === "dog") {
    redraw(visitor, art("running-dog"));
    await move(visitor, DOG_COMES, ...run(440, 305));
    pace.sound("dog");
    await Promise.all([
      move(basket, {}, { turn: -14 }, { turn: 3 }, {}),
      moveCherries((cherry) => arc(places[cherry], branches[cherry])),
    ]);
    await move(visitor, ...run(305, 20), { x: -50, y: 200, opacity: 0 });
  } else {
    /** @param {number} nth */
    const onGround = (nth) => ({ x: 135 - ((nth * 27) % 125), y: 236 - 11 * (nth % 3), size: branches[0].size });
    pace.sound("spill");
    await Promise.all([
      move(basket, {}, { turn: -105 }, { turn: -95 }),
      moveCherries((cherry, nth) => [places[cherry], { ...places[cherry], x: 170, y: 150 }, onGround(nth)]),
    ]);
    await pace.wait(STEP_MS);
    await Promise.all([
      move(basket, { turn: -95 }, {}),
      moveCherries((cherry, nth) => [onGround(nth), branches[cherry]]),
    ]);
  }
}

/**
 * With an empty basket there is nothing to lose: the visitor looks in and leaves, or the basket only rocks.
 * @param {Props} props
 * @param {Turn} turn
 * @param {Pace} pace
 */
export async function findNothing({ visitor, basket }, { outcome }, pace) {
  const mishap = pictureOf(outcome);
  if (mishap === "bird" || mishap === "dog") {
    const isBird = mishap === "bird";
    const peering = { x: 320, y: isBird ? 165 : 200, turn: -20, size: 0.8 };
    const gone = isBird ? { x: 120, y: -30, turn: 20, opacity: 0 } : { x: 120, y: 215, opacity: 0 };
    redraw(visitor, art(isBird ? "bird" : "running-dog"));
    pace.sound(mishap);
    await pace.move(visitor, [...(isBird ? BIRD_COMES : [DOG_COMES]), peering, peering], STEP_MS);
    pace.sound("relief");
    await pace.move(visitor, [peering, gone], STEP_MS);
  } else {
    pace.sound("relief");
    await pace.move(basket, [{}, { turn: -12 }, { turn: 3 }, { turn: -5 }, {}], STEP_MS);
  }
}
