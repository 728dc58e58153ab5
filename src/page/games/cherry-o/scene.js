/** One player's tree and basket. The numbers are places in a picture of 330 by 230. */

/** @import { Pace, Picker, Turn } from "../../types.js" */

import { art, svg } from "../../dom.js";
import { pictureOf } from "./spinner.js";

/** Slow enough to count along with. */
const CHERRY_MS = 520;

/** Many cherries go faster, so that a big spill takes no longer than this. */
const MOST_MS = 2600;

const VISIT_MS = 550;
const CHERRY_RADIUS = 10;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** @typedef {{ x: number, y: number, size: number }} Place */

/**
 * Spread like the seeds of a sunflower, which suits any number of cherries.
 * @param {number} cherry
 * @param {number} cherries
 * @returns {Place}
 */
function onTree(cherry, cherries) {
  const reach = Math.sqrt((cherries - cherry - 0.5) / cherries);
  const angle = cherry * GOLDEN_ANGLE;
  const size = Math.min(1.45, 4.6 / Math.sqrt(cherries));
  return { x: 98 + 70 * reach * Math.cos(angle), y: 86 + 60 * reach * Math.sin(angle), size };
}

/**
 * In rows of five or ten from the bottom, which makes them easy to count.
 * @param {number} cherry
 * @param {number} cherries
 * @returns {Place}
 */
function inBasket(cherry, cherries) {
  const columns = cherries <= 15 ? Math.min(cherries, 5) : 10;
  const rows = Math.ceil(cherries / columns);
  const step = Math.min(122 / columns, 58 / rows, 26);
  return {
    x: 256 + step * ((cherry % columns) - (columns - 1) / 2),
    y: 187 + (58 / rows) * ((rows - 1) / 2 - Math.floor(cherry / columns)),
    size: (0.47 * step) / CHERRY_RADIUS,
  };
}

/** @param {Place} place */
function at({ x, y, size }) {
  return `translate(${x}px, ${y}px) scale(${size})`;
}

/** @param {number} cherries */
export function scene(cherries) {
  const fruit = Array.from({ length: cherries }, () => svg("g", { class: "cherry" }, art("cherry")));
  const places = fruit.map((_, i) => inBasket(i, cherries));
  const branches = fruit.map((_, i) => onTree(i, cherries));
  const hollows = places.map(({ x, y, size }) =>
    svg("circle", { class: "place", cx: x, cy: y, r: 0.8 * size * CHERRY_RADIUS }),
  );
  const basket = svg("g", { class: "basket" }, art("basket"), ...hollows);
  const count = svg("text", { class: "count", x: 256, y: 135 });
  const visitor = svg("g", { transform: "translate(256 42) scale(0.85)" });
  const element = svg(
    "svg",
    { class: "scene", viewBox: "0 0 330 230", role: "img" },
    art("tree"),
    basket,
    count,
    visitor,
    ...fruit,
  );

  /** @param {number} picked */
  function label(picked) {
    count.textContent = String(picked);
    element.setAttribute("aria-label", `${picked} of ${cherries} cherries in the basket`);
  }

  /**
   * @param {number} cherry
   * @param {boolean} picking
   * @param {number} duration
   * @param {Pace} pace
   */
  async function fly(cherry, picking, duration, pace) {
    const [tree, place] = [branches[cherry], places[cherry]];
    const top = { x: (tree.x + place.x) / 2 + 20, y: Math.max(25, tree.y - 30), size: 1.5 * tree.size };
    const path = (picking ? [tree, top, place] : [place, top, tree]).map((each) => ({ transform: at(each) }));
    fruit[cherry].style.transform = path[2].transform;
    await pace.move(fruit[cherry], path, duration);
    label(picking ? cherry + 1 : cherry);
  }

  /**
   * Cherries leave the tree in order, so the next one trades branches with the one nearest to a tap.
   * @param {number} next
   * @param {MouseEvent} tap
   */
  function bringUnder(next, tap) {
    const distances = fruit.slice(next).map((cherry) => {
      const { x, y, width, height } = cherry.getBoundingClientRect();
      return Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY);
    });
    const nearest = next + distances.indexOf(Math.min(...distances));
    [branches[next], branches[nearest]] = [branches[nearest], branches[next]];
    fruit[nearest].style.transform = at(branches[nearest]);
  }

  /**
   * @param {string} mishap
   * @param {Pace} pace
   */
  function arrive(mishap, pace) {
    const guest = svg("g", {}, art(mishap));
    visitor.replaceChildren(guest);
    return Promise.all([
      pace.move(guest, [{ transform: "translate(130px, -20px)" }, { transform: "none" }], VISIT_MS, "ease-out"),
      pace.move(
        basket,
        ["0", mishap === "spill" ? "-35deg" : "-4deg", "3deg", "0"].map((turn) => ({ transform: `rotate(${turn})` })),
        VISIT_MS,
      ),
    ]);
  }

  return {
    element,
    /** @param {number} picked */
    show(picked) {
      fruit.forEach((cherry, i) => (cherry.style.transform = at(i < picked ? places[i] : branches[i])));
      visitor.replaceChildren();
      label(picked);
    },
    /**
     * @param {Turn} turn
     * @param {Pace} pace
     * @param {Picker} [picker]
     */
    async play({ outcome, before, after }, pace, picker) {
      if (picker) {
        let next = before;
        return picker(after - before, element, (tap) => {
          if (tap) {
            bringUnder(next, tap);
          }
          return fly(next++, true, CHERRY_MS, pace);
        });
      }
      const mishap = pictureOf(outcome);
      if (mishap) {
        await arrive(mishap, pace);
      }
      const duration = Math.min(CHERRY_MS, MOST_MS / Math.abs(after - before));
      for (let cherry = before; cherry < after; cherry++) {
        await fly(cherry, true, duration, pace);
      }
      for (let cherry = before - 1; cherry >= after; cherry--) {
        await fly(cherry, false, duration, pace);
      }
    },
  };
}
