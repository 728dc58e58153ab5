/** The bird's way to the tree: one numbered stone for each hop, counting down, with cherries on the last. */
/** @import { Pace } from "../../types.js" */
import { art, svg } from "../../dom.js";
import { count } from "../../words.js";

const STEP = 100;
const ROW = 150;
const MOST_IN_A_ROW = 11;
const HOP_MS = 800;

/** @param {number} hops */
export function path(hops) {
  const columns = Math.ceil((hops + 1) / Math.ceil((hops + 1) / MOST_IN_A_ROW));
  const rows = Math.ceil((hops + 1) / columns);
  // The bird is drawn facing left, so it sets out from the right.
  /** @type {(hop: number, lift?: number) => string} */
  const at = (hop, lift = 0) =>
    `translate(${STEP * (columns - 0.5 - (hop % columns))}px, ${ROW * (rows - Math.floor(hop / columns)) - 32 - lift}px)`;
  const stones = Array.from({ length: hops + 1 }, (_, hop) => {
    const stone = svg(
      "g",
      { class: "stone" },
      svg("ellipse", { rx: 44, ry: 28 }),
      hop < hops ? svg("text", {}, String(hops - hop)) : art("cherry", { transform: "scale(2)" }),
    );
    stone.style.transform = at(hop);
    return stone;
  });
  const bird = svg("g", {}, art("bird", { y: -66 }));
  const element = svg(
    "svg",
    { class: "path", viewBox: `0 0 ${STEP * columns} ${ROW * rows}`, role: "img" },
    ...stones,
    bird,
  );

  /** @param {number} made */
  function show(made) {
    bird.style.transform = at(made);
    stones.forEach((stone, hop) => stone.classList.toggle("passed", hop < made));
    element.setAttribute("aria-label", `The bird is ${count(hops - made, "hop")} from the tree`);
  }

  return {
    element,
    show,
    /**
     * @param {number} made
     * @param {Pace} pace
     */
    hop(made, pace) {
      show(made);
      return pace.move(
        bird,
        [at(made - 1), at(made - 1, 30), at(made, 30), at(made)].map((transform) => ({ transform })),
        HOP_MS,
      );
    },
  };
}
