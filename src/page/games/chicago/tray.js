/** The dice and the round's target, in a picture of 240 by 240. */

/** @import { Pace } from "../../table/pace.js" */
/** @typedef {Pick<import("./game.js").Roll, "die1" | "die2" | "total" | "points">} Thrown */

import { prefersReducedMotion, svg } from "../../dom.js";

const TUMBLES = 6;
const TUMBLE_MS = 140;

/** For each face, which places of a three-by-three grid have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} sides
 * @param {number} x
 */
function die(sides, x) {
  const marks = svg("g", { fill: "#33241a" });
  const body = svg(
    "g",
    { class: "die" },
    svg("rect", { x: -40, y: -40, width: 80, height: 80, rx: 16, fill: "#fffdf7" }),
    marks,
  );
  /** @param {number} place */
  const pip = (place) => svg("circle", { cx: 21 * ((place % 3) - 1), cy: 21 * (Math.floor(place / 3) - 1), r: 7.5 });
  /** @param {number} [face] none for a die that is still to be rolled */
  const show = (face) =>
    marks.replaceChildren(
      ...(face && sides <= PIPS.length
        ? PIPS[face - 1].map(pip)
        : [svg("text", { "font-size": face === 100 ? 30 : 38 }, String(face ?? "?"))]),
    );
  return { sides, body, show, element: svg("g", { transform: `translate(${x} 146)` }, body) };
}

/**
 * One die by itself.
 * @param {number} sides
 * @param {number} face
 */
export function drawDie(sides, face) {
  const { body, show } = die(sides, 0);
  show(face);
  return svg("svg", { class: "sign one-die", viewBox: "-44 -44 88 88", role: "img", "aria-label": face }, body);
}

/** @param {number[]} sides */
export function tray(sides) {
  const dice = [die(sides[0], 70), die(sides[1], 170)];
  const target = svg("text", { x: 120, y: 54, fill: "#33241a", "font-size": 30 });
  const total = svg("text", { class: "total", x: 120, y: 212, "font-size": 24 });
  const rings = [44, 38, 31].map((r, i) => svg("circle", { cx: 120, cy: 54, r, fill: i % 2 ? "#e01f3d" : "#fffdf7" }));
  const felt = svg("rect", {
    x: 3,
    y: 3,
    width: 234,
    height: 234,
    rx: 28,
    fill: "#1f6b4a",
    stroke: "#b9772e",
    "stroke-width": 6,
  });
  const element = svg(
    "svg",
    { class: "tray", viewBox: "0 0 240 240", role: "img" },
    felt,
    ...rings,
    target,
    ...dice.map((each) => each.element),
    total,
  );

  /** @param {Thrown | undefined} roll */
  function land(roll) {
    dice[0].show(roll?.die1);
    dice[1].show(roll?.die2);
    const sum = roll ? `${roll.die1} + ${roll.die2} = ${roll.total}` : "";
    const hit = Boolean(sum && roll?.points);
    total.textContent = hit ? `${sum} ★` : sum;
    total.classList.toggle("hit", hit);
    element.setAttribute("aria-label", `The target is ${target.textContent}. ${sum}`);
  }

  return {
    element,
    /**
     * @param {number} aim
     * @param {Thrown | undefined} roll
     */
    show(aim, roll) {
      target.textContent = String(aim);
      land(roll);
    },
    /**
     * @param {Thrown} roll
     * @param {Pace} pace
     */
    async roll(roll, pace) {
      total.textContent = "";
      for (let left = pace.hurried || prefersReducedMotion() ? 1 : TUMBLES; left > 0; left--) {
        const tumbles = dice.map((each, i) => {
          // Only for show. What was really rolled comes from the engine.
          each.show(1 + Math.floor(Math.random() * each.sides));
          const turn = i ? -90 : 90;
          const hop = `translateY(${-4 * left}px) rotate(${turn / 2}deg) scale(0.85)`;
          return pace.move(
            each.body,
            [{ transform: "none" }, { transform: hop }, { transform: `rotate(${turn}deg)` }],
            TUMBLE_MS,
            "linear",
          );
        });
        await Promise.all(tumbles);
      }
      land(roll);
    },
  };
}
