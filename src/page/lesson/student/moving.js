/** A student's own things: the wheel spins, the coin flips, the die tumbles and the bag shakes. */

/** @import { Thing, Trial } from "../types.js" */
import { coloursOf } from "../../drawings/colours.js";
import { die, tumble } from "../../drawings/die.js";
import { Pace, put } from "../../drawings/pace.js";
import { spinner } from "../../drawings/spinner.js";
import { art, div, redraw, span, svg } from "../../ui/dom.js";
import { drawLabel, keyTo, labelsOf, sizesOf } from "../things.js";

/**
 * @typedef {object} Moving
 * @property {Element} element
 * @property {(part: number | undefined) => void} show Draws at once the part that came up, if one has.
 * @property {(part: number, pace: Pace) => Promise<unknown>} move
 */

const FLIPS = 6;
const FLIP_MS = 150;
const SHAKE_MS = 450;
const DRAW_MS = 500;

/** A whole class's devices would make a din. */
class SilentPace extends Pace {
  speed = 1.3;
  sound() {}
}

/** @param {...SVGElement} drawings */
const frame = (...drawings) => svg("svg", { viewBox: "-55 -55 110 110" }, ...drawings);

/** @returns {Moving} */
function coin() {
  const shown = svg("g");
  /** @param {number} [side] */
  const show = (side = 0) => redraw(shown, art(side % 2 ? "tails" : "heads"));
  /** @param {number} flips */
  const heightAfter = (flips) => -45 * Math.sin((Math.PI * flips) / FLIPS);
  return {
    element: frame(shown),
    show,
    async move(side, pace) {
      for (let flip = 0; flip < FLIPS && !pace.skipping; flip++) {
        const edgeOn = { y: heightAfter(flip + 0.5), height: 0.05 };
        await pace.move(shown, [{ y: heightAfter(flip) }, edgeOn], FLIP_MS / 2, "linear");
        show(side + flip + 1);
        await pace.move(shown, [edgeOn, { y: heightAfter(flip + 1) }], FLIP_MS / 2, "linear");
      }
    },
  };
}

/**
 * @param {number} sides
 * @returns {Moving}
 */
function rollingDie(sides) {
  const shown = svg("g");
  return {
    element: frame(shown),
    show: (part) => redraw(shown, die(sides, part === undefined ? undefined : part + 1)),
    move: (_, pace) => tumble([shown], [sides], pace),
  };
}

/**
 * A hidden wheel is blank, so where its arrow stops says nothing.
 * @param {Thing} thing
 * @param {boolean} isHidden
 * @returns {Moving}
 */
function spinningWheel(thing, isHidden) {
  const wheel = isHidden ? spinner(["?"]) : spinner(labelsOf(thing), sizesOf(thing));
  return {
    element: wheel.element,
    show: (part) => wheel.show(isHidden ? undefined : part),
    move: (part, pace) => wheel.spin(isHidden ? 0 : part, pace),
  };
}

/**
 * @param {Thing} thing
 * @returns {Moving}
 */
function bag(thing) {
  const colours = coloursOf(labelsOf(thing));
  const counter = svg("circle", { class: "counter", r: 15, "stroke-width": 2 });
  const sack = svg("g", {}, art("closed-bag", { transform: "translate(0 18) scale(0.75)" }));
  const inside = { y: 20, size: 0.6 };
  const outside = { y: -36 };
  return {
    element: frame(counter, sack),
    show(part) {
      counter.setAttribute("fill", colours[part ?? 0]);
      put(counter, part === undefined ? inside : outside);
    },
    async move(part, pace) {
      put(counter, inside);
      await pace.move(sack, [{}, { turn: -9 }, { turn: 9 }, { turn: -6 }, {}], SHAKE_MS);
      counter.setAttribute("fill", colours[part]);
      await pace.move(counter, [inside, outside], DRAW_MS, "ease-out");
    },
  };
}

/** @type {Record<Thing["kind"], (thing: Thing, isHidden: boolean) => Moving>} */
const MAKERS = { coin, die: ({ parts }) => rollingDie(parts.length), spinner: spinningWheel, bag };

/**
 * Like a game's board, these keep their own drawings, so that they can move from one trial to the next.
 * @param {Thing[]} things
 * @param {boolean} isHidden
 */
export function movingThings(things, isHidden) {
  const all = things.map((thing) => MAKERS[thing.kind](thing, isHidden));
  const captions = things.map(() => span({ class: "caption" }));
  const places = things.map((thing, i) => {
    const drawing = span({ class: "picture", "aria-hidden": true }, all[i].element);
    const isCaptioned = things.length > 1 && thing.kind !== "die";
    return div({ class: `thing ${thing.kind}-thing` }, drawing, isCaptioned && captions[i], keyTo(thing, isHidden));
  });
  let pace = new SilentPace();

  /** @param {Trial} [trial] */
  function show(trial) {
    all.forEach((each, i) => each.show(trial?.parts[i]));
    captions.forEach((caption, i) => redraw(caption, trial && drawLabel(things[i].parts[trial.parts[i]].label)));
  }

  return {
    element: div({ class: "things", style: `--things: ${things.length}` }, ...places),
    show,

    /**
     * A newer trial cuts the last one short.
     * @param {Trial} trial
     */
    async move(trial) {
      pace.skip();
      pace = new SilentPace();
      captions.forEach((caption) => redraw(caption));
      await Promise.all(all.map((each, i) => each.move(trial.parts[i], pace)));
    },
  };
}
