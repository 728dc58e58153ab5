/** A tree, a basket and its owner, and all that happens to them. The numbers are places in a picture of 340 by 250. */

/** @import { Pace, Picker, Turn } from "../../types.js" */
/** @import { Place } from "../../table/pace.js" */
/** @import { Mood } from "../../faces.js" */
import { art, redraw, svg } from "../../dom.js";
import { put } from "../../table/pace.js";
import { touches } from "./picking.js";
import { pictureOf } from "../../spinner.js";

/** Slow enough to count along with. */
const CHERRY_MS = 520;

/** Many cherries go faster, so that picking takes no longer than this. */
const MOST_MS = 2600;
const STEP_MS = 650;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** @typedef {{ x: number, y: number, size: number }} Spot */

/**
 * Spread like a sunflower's seeds, which suits any number.
 * @param {number} cherry
 * @param {number} cherries
 * @returns {Spot}
 */
function onTree(cherry, cherries) {
  const reach = Math.sqrt((cherries - cherry - 0.5) / cherries);
  const angle = cherry * GOLDEN_ANGLE;
  const size = Math.min(1.45, 4.6 / Math.sqrt(cherries));
  return { x: 100 + 68 * reach * Math.cos(angle), y: 90 + 58 * reach * Math.sin(angle), size };
}

/**
 * In rows of five or ten from the bottom, to be easy to count.
 * @param {number} cherry
 * @param {number} cherries
 * @returns {Spot}
 */
function inBasket(cherry, cherries) {
  const columns = cherries <= 15 ? Math.min(cherries, 5) : 10;
  const rows = Math.ceil(cherries / columns);
  const step = Math.min(122 / columns, 58 / rows, 26);
  const y = 205 + (58 / rows) * ((rows - 1) / 2 - Math.floor(cherry / columns));
  return { x: 265 + step * ((cherry % columns) - (columns - 1) / 2), y, size: 0.047 * step };
}

/**
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Place[]}
 */
const arc = (from, to) => [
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
  [0, 1, 2, 3, 4].map((i) => ({ x: from + ((to - from) * i) / 4, y: i % 2 ? 180 : 200, turn: i % 2 ? 8 : -4 }));

/**
 * @param {number} cherries
 * @param {number} kind of tree
 */
export function scene(cherries, kind) {
  const fruit = Array.from({ length: cherries }, () => svg("g", { class: "cherry" }, art("cherry")));
  const places = fruit.map((_, i) => inBasket(i, cherries));
  const branches = fruit.map((_, i) => onTree(i, cherries));
  const hollows = places.map(({ x, y, size }) => svg("circle", { class: "place", cx: x, cy: y, r: 8 * size }));
  const basket = svg("g", { class: "basket" }, art("basket"), ...hollows);
  const count = svg("text", { class: "count", x: 166, y: 212 });
  const owner = svg("g", { transform: "translate(265 116)" });
  const visitor = svg("g", { class: "visitor" });
  const sign = [svg("circle", { class: "count-sign", cx: 166, cy: 212, r: 25 }), count];
  const parts = [art(`tree-${kind % 3}`), owner, ...sign, basket, ...fruit, visitor];
  const element = svg("svg", { class: "scene", viewBox: "0 0 340 250", role: "img" }, ...parts);
  const nextTouch = touches(element, fruit, branches);

  /** @param {number} picked */
  function label(picked) {
    redraw(count, String(picked));
    element.setAttribute("aria-label", `${picked} of ${cherries} cherries in the basket`);
  }

  /** @type {(turn: Turn, pace: Pace, picker?: Picker) => Promise<unknown>} */
  async function pick({ before, after }, pace, picker) {
    let flight;
    for (let cherry = before; cherry < after; cherry++) {
      const from = (await picker?.(nextTouch(cherry))) ?? branches[cherry];
      nextTouch(undefined);
      pace.sound("cherry", { stepsUp: cherry - before });
      const time = Math.min(CHERRY_MS, MOST_MS / (after - before));
      flight = pace.move(fruit[cherry], arc(from, places[cherry]), time).then(() => label(cherry + 1));
      // A child need not wait for one cherry to land before picking the next.
      await (picker ? undefined : flight);
    }
    return flight;
  }

  /**
   * The bird, the dog or a spill, and the cherries that go back.
   * @param {Turn} turn
   * @param {Pace} pace
   */
  async function putBack({ outcome, before, after }, pace) {
    /** @type {(way: (cherry: number, nth: number) => Place[]) => Promise<unknown>} */
    const moveCherries = (way) =>
      Promise.all(fruit.slice(after, before).map((each, i) => pace.move(each, way(after + i, i), STEP_MS)));
    /** @type {(element: SVGElement, ...way: Place[]) => Promise<void>} */
    const move = (drawing, ...way) => pace.move(drawing, way, STEP_MS);
    const mishap = pictureOf(outcome);
    if (mishap === "bird") {
      const above = { x: 280, y: 160, turn: -20 };
      const high = { x: 200, y: 50, turn: 15 };
      const atTree = { x: 130, y: 40 };
      /** @type {(bird: { x: number, y: number }, nth: number) => Spot} */
      const inBeak = ({ x, y }, nth) => ({ x: x - 52 + 20 * (nth % 2), y: y + 8 + 6 * nth, size: 1.2 });
      redraw(visitor, art("bird"));
      pace.sound("bird");
      await move(visitor, { x: 420, y: -30, opacity: 0 }, { x: 350, y: 60, turn: 12 }, above);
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
      await move(visitor, { x: 470, y: 200, opacity: 0 }, ...run(440, 305));
      pace.sound("dog");
      await Promise.all([
        move(basket, {}, { turn: -14 }, { turn: 3 }, {}),
        moveCherries((cherry) => arc(places[cherry], branches[cherry])),
      ]);
      await move(visitor, ...run(305, 20), { x: -50, y: 200, opacity: 0 });
    } else {
      /** @type {(nth: number) => Spot} */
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
    label(after);
  }

  return {
    element,

    /** @param {SVGElement} figure */
    showOwner: (figure) => redraw(owner, figure),

    /** @param {number} picked */
    show(picked) {
      fruit.forEach((cherry, i) => put(cherry, i < picked ? places[i] : branches[i]));
      visitor.replaceChildren();
      label(picked);
    },

    /** @type {(turn: Turn, pace: Pace, picker?: Picker) => Promise<unknown>} */
    play: (turn, pace, picker) => (pictureOf(turn.outcome) ? putBack(turn, pace) : pick(turn, pace, picker)),
  };
}

/**
 * @param {Turn} turn
 * @returns {Mood}
 */
export function moodAt({ outcome, before, after }) {
  if (after > before) {
    return "glad";
  }
  return pictureOf(outcome) ? "sorry" : "calm";
}
