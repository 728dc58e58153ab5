/** A student's own things: the wheel spins, the coin flips, the die tumbles and the bag shakes. */

/** @import { Thing, Trial } from "../types.js" */
import { coloursOf } from "../../drawings/colours.js";
import { die, tumble } from "../../drawings/die.js";
import { Pace, put } from "../../drawings/pace.js";
import { spinner } from "../../drawings/spinner.js";
import { art, circle, g, redraw, span, svg, svgText } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { drawing, drawLabel, drawThing, labelsOf, nameSections, sideBySide, sizesOf } from "../things.js";

/**
 * @typedef {object} Moving
 * @property {Element} element
 * @property {(parts: number[]) => void} show Draws at once what came up, which may be nothing yet.
 * @property {(parts: number[], pace: Pace) => Promise<unknown>} move Only a bag has more than one part to show.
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
  const shown = g();
  /** @param {number} [side] */
  const show = (side = 0) => redraw(shown, art(side % 2 ? "tails" : "heads"));
  /** @param {number} flips */
  const heightAfter = (flips) => -45 * Math.sin((Math.PI * flips) / FLIPS);
  return {
    element: frame(shown),
    show: ([side]) => show(side),
    async move([side], pace) {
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
 * @param {Thing} thing
 * @returns {Moving}
 */
function rollingDie(thing) {
  const sides = thing.parts.length;
  const shown = g();
  return {
    element: frame(shown),
    show: ([part]) => redraw(shown, die(sides, part === undefined ? undefined : part + 1)),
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
    element: nameSections(wheel.element, thing),
    show: ([part]) => wheel.show(isHidden ? undefined : part),
    move: ([part], pace) => wheel.spin(isHidden ? 0 : part, pace),
  };
}

/**
 * Counters that stay out line up above their bag, which is open to show what is left, unless it is hidden.
 * @param {Thing} thing
 * @param {boolean} isHidden
 * @param {number} draws
 * @returns {Moving}
 */
function bag(thing, isHidden, draws) {
  const colours = coloursOf(labelsOf(thing));
  const still = drawing(thing, isHidden || !thing.staysOut).children;
  const sack = g({}, g({ transform: "translate(0 18) scale(0.75)" }, ...still));
  const inBag = [...sack.querySelectorAll("circle")];
  const radius = Math.min(15, 50 / draws);
  const drawn = range(draws).map(() => g());
  const inside = { y: 20, size: 0.5, opacity: 0 };
  /** @param {number} draw */
  const outside = (draw) => ({ x: (2 * draw + 1 - draws) * radius * 1.1, y: -36 });

  /** @param {number[]} parts of the counters that are out */
  function show(parts) {
    const areLeft = sizesOf(thing).flatMap((size, part) => {
      const out = parts.filter((each) => each === part).length;
      return range(size).map((i) => i < size - out);
    });
    inBag.forEach((counter, i) => counter.setAttribute("visibility", areLeft[i] ? "visible" : "hidden"));
    drawn.forEach((counter, draw) => {
      const part = parts[draw] ?? 0;
      const { label } = thing.parts[part];
      redraw(
        counter,
        circle({ class: "counter", r: radius, fill: colours[part], "stroke-width": radius / 8 }),
        draw < parts.length &&
          /^\d\d?$/.test(label) &&
          svgText({ class: "numbered", style: `font-size: ${radius}px` }, label),
      );
      put(counter, draw < parts.length ? outside(draw) : inside);
    });
  }

  return {
    element: frame(sack, ...drawn),
    show,
    async move(parts, pace) {
      show([]);
      await pace.move(sack, [{}, { turn: -9 }, { turn: 9 }, { turn: -6 }, {}], SHAKE_MS);
      for (let draw = 0; draw < draws && !pace.skipping; draw++) {
        show(parts.slice(0, draw + 1));
        await pace.move(drawn[draw], [inside, outside(draw)], DRAW_MS, "ease-out");
      }
    },
  };
}

/** @type {Record<Thing["kind"], (thing: Thing, isHidden: boolean, draws: number) => Moving>} */
const MAKERS = { coin, die: rollingDie, spinner: spinningWheel, bag };

/**
 * Like a game's board, these keep their own drawings, so that they can move from one trial to the next.
 * @param {Thing[]} steps
 * @param {boolean} isHidden
 */
export function movingThings(steps, isHidden) {
  const starts = [...steps.keys()].filter((i) => !steps[i].out);
  const all = starts.map((start, i) => {
    const end = starts[i + 1] ?? steps.length;
    const thing = steps[start];
    return {
      thing,
      start,
      end,
      caption: span({ class: "caption" }),
      ...MAKERS[thing.kind](thing, isHidden, end - start),
    };
  });
  const drawn = all.map(({ thing, element, caption }) =>
    drawThing(thing, isHidden, element, steps.length > 1 && thing.kind !== "die" && caption),
  );
  let pace = new SilentPace();

  return {
    element: sideBySide(drawn),

    /** @param {Trial} [trial] */
    show(trial) {
      for (const { thing, start, end, caption, show } of all) {
        const parts = trial?.parts.slice(start, end) ?? [];
        show(parts);
        redraw(caption, ...parts.map((part) => drawLabel(thing.parts[part].label, thing)));
      }
    },

    /**
     * A newer trial cuts the last one short.
     * @param {Trial} trial
     */
    async move({ parts }) {
      pace.skip();
      pace = new SilentPace();
      all.forEach(({ caption }) => redraw(caption));
      await Promise.all(all.map(({ start, end, move }) => move(parts.slice(start, end), pace)));
    },
  };
}
