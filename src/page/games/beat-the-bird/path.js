/** The bird's way to the tree: a path that winds up the meadow to its foot, with a numbered stone for each hop. */

/** @import { Pace } from "../../types.js" */
import { put } from "../../drawings/pace.js";
import { stars } from "../../drawings/stars.js";
import { art, g, redraw, svg, svgText } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";

/** In the units of the tree's own picture, which is 340 by 250. */
const FOOT = { x: 100, y: 236 };
const ROW = 62;
const MOST_IN_A_ROW = 8;
const HOP_MS = 900;

/** @param {number} hops */
export function path(hops) {
  const columns = Math.ceil(hops / Math.ceil(hops / MOST_IN_A_ROW));
  const step = 300 / Math.max(columns - 1, 4);

  /** @param {number} left hops to go */
  function stoneAt(left) {
    const row = Math.floor((left - 1) / columns);
    const column = (left - 1) % columns;
    const along = row % 2 ? columns - 1 - column : column;
    return left ? { x: 30 + step * along, y: 290 + ROW * row + 6 * Math.sin(along * 1.3), row } : { ...FOOT, row: 0 };
  }

  const spots = range(hops + 1).map(stoneAt);

  /** @type {(left: number, lift?: number) => import("../../drawings/pace.js").Place} */
  const perch = (left, lift = 0) => ({ x: spots[left].x, y: spots[left].y - 34 - lift, size: 0.62 });

  const stones = spots.slice(1).map(({ x, y }, i) => {
    const parts = [svg("ellipse", { rx: 18, ry: 14 }), svgText({}, String(i + 1))];
    return g({ class: "stone", transform: `translate(${x} ${y})` }, ...parts);
  });
  const line = svg("polyline", { class: "path", points: spots.map(({ x, y }) => `${x},${y}`).join(" ") });
  const facing = art("bird");
  const won = g();
  const bird = g({}, g({ "data-poke": "bird" }, facing), won);

  /** @param {number} made */
  function show(made) {
    const left = hops - made;
    put(bird, perch(left));
    // The bird is drawn facing left.
    facing.setAttribute("transform", `scale(${spots[Math.max(0, left - 1)].x > spots[left].x ? -1 : 1} 1)`);
    stones.forEach((stone, i) => stone.classList.toggle("passed", i >= left));
  }

  return {
    height: 315 + ROW * spots[hops].row,
    ground: g({}, line, ...stones),
    bird,
    show,

    /** @param {number} wins */
    showStars: (wins) => redraw(won, stars(wins, "translate(0 -56) scale(1.1)")),

    /** @param {number} made */
    describe: (made) => say("The bird is {left|# hop|# hops} from the tree.", { left: hops - made }),

    /** @type {(made: number, pace: Pace) => Promise<void>} */
    async hop(made, pace) {
      const left = hops - made;
      pace.sound("bird");
      await pace.move(bird, [perch(left + 1), perch(left + 1, 34), perch(left, 34), perch(left)], HOP_MS);
      show(made);
    },
  };
}
