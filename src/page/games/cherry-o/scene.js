/** A tree, a basket and its owner, and all that happens to them. The numbers are places in a picture of 340 by 250. */

/** @import { Child, Pace, Turn } from "../../types.js" */
/** @import { Mood } from "../../drawings/faces.js" */
import { put } from "../../drawings/pace.js";
import { fromMiddle } from "../../drawings/places.js";
import { pictureOf } from "../../drawings/spinner.js";
import { stars } from "../../drawings/stars.js";
import { art, circle, g, redraw, setLabel, svg, svgText } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { arc, findNothing, putBack } from "./mishaps.js";
import { touches } from "./picking.js";

/** Slow enough to count along with. */
const CHERRY_MS = 520;

/** Many cherries go faster, so that picking takes no longer than this. */
const MOST_MS = 2600;
const ADMIRING_MS = 500;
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
  const y = 205 - (58 / rows) * fromMiddle(Math.floor(cherry / columns), rows);
  return { x: 265 + step * fromMiddle(cherry % columns, columns), y, size: 0.047 * step };
}

/**
 * @param {number} cherries
 * @param {number} kind of tree
 */
export function scene(cherries, kind) {
  const fruit = range(cherries).map(() => g({ class: "cherry" }, art("cherry")));
  const places = fruit.map((_, i) => inBasket(i, cherries));
  const branches = fruit.map((_, i) => onTree(i, cherries));
  const hollows = places.map(({ x, y, size }) => circle({ class: "place", cx: x, cy: y, r: 8 * size }));
  const worm = art("worm", { class: "surprise" });
  const basket = g({ class: "basket" }, g({ "data-poke": "basket" }, worm, art("basket"), ...hollows));
  const squirrel = art("squirrel", { class: "surprise" });
  const tree = g({ "data-poke": "tree" }, squirrel, art(`tree-${kind % 3}`));
  const count = svgText({ class: "count", x: 166, y: 212 });
  const owner = g({ transform: "translate(265 116)" });
  const won = g();
  const visitor = g({ class: "visitor" });
  const sign = [circle({ class: "count-sign", cx: 166, cy: 212, r: 25 }), count];
  const parts = [tree, owner, won, ...sign, basket, ...fruit, visitor];
  const element = svg("svg", { class: "scene", viewBox: "0 0 340 250", role: "img" }, ...parts);
  const nextTouch = touches(element, fruit, branches);
  let pickedByHand = 0;

  /** @param {number} picked */
  function label(picked) {
    redraw(count, String(picked));
    setLabel(element, say("{picked} of {cherries|# cherry|# cherries} in the basket", { picked, cherries }));
  }

  /**
   * @param {number} cherry
   * @param {Spot} from
   * @param {Turn} turn
   * @param {Pace} pace
   */
  async function fly(cherry, from, { before, after }, pace) {
    const time = Math.min(CHERRY_MS, MOST_MS / (after - before));
    fruit[cherry].classList.add("picked");
    pace.sound("cherry", { stepsUp: cherry - before });
    await pace.move(fruit[cherry], arc(from, places[cherry]), time);
    hollows[cherry].classList.remove("wanted");
    label(cherry + 1);
  }

  /**
   * The basket shows the places to fill. A child need not wait for one cherry to land before picking the next.
   * @param {Turn} turn
   * @param {Pace} pace
   * @param {Child} child
   */
  async function pickByHand(turn, pace, child) {
    const wanted = turn.after - turn.before;
    let flight;
    hollows.slice(turn.before, turn.after).forEach((hollow) => hollow.classList.add("wanted"));
    child.tell(say("Pick {wanted}!", { wanted }));
    while (pickedByHand < wanted) {
      const cherry = turn.before + pickedByHand;
      fruit[cherry].toggleAttribute("data-next", true);
      const touched = await child.waitFor(nextTouch(cherry));
      fruit[cherry].removeAttribute("data-next");
      nextTouch(undefined);
      if (!child.isCounting()) {
        break;
      }
      pickedByHand += 1;
      const count = pickedByHand;
      child.tell(count < wanted ? `${count}…` : say("{count}!", { count }), String(count));
      flight = fly(cherry, touched ?? branches[cherry], turn, pace);
    }
    child.finish();
    await flight;
    if (child.isCounting()) {
      await pace.wait(ADMIRING_MS);
    }
  }

  /**
   * Acts out a turn, but for the cherries that the child has picked.
   * @param {Turn} turn
   * @param {Pace} pace
   */
  async function play(turn, pace) {
    if (pictureOf(turn.outcome)) {
      const mishap = turn.after < turn.before ? putBack : findNothing;
      await mishap({ visitor, basket, fruit, places, branches }, turn, pace);
      label(turn.after);
    }
    for (let cherry = turn.before + pickedByHand; cherry < turn.after; cherry++) {
      await fly(cherry, branches[cherry], turn, pace);
    }
    pickedByHand = 0;
  }

  return {
    element,

    /** @param {SVGElement} figure */
    showOwner: (figure) => redraw(owner, figure),

    /** @param {number} wins */
    showStars: (wins) => redraw(won, stars(wins, "translate(268 34) scale(1.1)")),

    /** @param {number} picked */
    show(picked) {
      fruit.forEach((cherry, i) => {
        put(cherry, i < picked ? places[i] : branches[i]);
        cherry.classList.toggle("picked", i < picked);
      });
      visitor.replaceChildren();
      label(picked);
    },

    pickByHand,
    play,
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
  if (after < before) {
    return "sorry";
  }
  return pictureOf(outcome) ? "relieved" : "calm";
}
