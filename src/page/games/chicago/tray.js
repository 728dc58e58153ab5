/** The dice and the round's target, in a picture of 240 by 260. */

/** @import { Pace } from "../../table/pace.js" */
/** @typedef {Pick<import("./game.js").Roll, "die1" | "die2" | "total" | "points">} Thrown */
import { die } from "../../die.js";
import { art, prefersReducedMotion, redraw, svg } from "../../dom.js";

const TUMBLES = 5;
const TUMBLE_MS = 170;
const CHEER_MS = 450;

/** @param {number[]} sides */
export function tray(sides) {
  const dice = sides.map(() => svg("g"));
  const aim = svg("text", { class: "aim" });
  const total = svg("text", { class: "total", x: 120, y: 234 });
  const target = svg("g", {}, art("target"), aim);
  const element = svg(
    "svg",
    { class: "tray", viewBox: "0 0 240 260", role: "img" },
    svg("rect", { class: "felt", x: 3, y: 58, width: 234, height: 199, rx: 28 }),
    svg("g", { transform: "translate(120 62) scale(1.22)" }, target),
    ...dice.map((each, i) => svg("g", { transform: `translate(${72 + 96 * i} 172) scale(0.95)` }, each)),
    total,
  );

  /** @param {Thrown} [roll] */
  const showFaces = (roll) => [roll?.die1, roll?.die2].forEach((face, i) => redraw(dice[i], die(sides[i], face)));

  /** @param {Thrown} [roll] */
  function land(roll) {
    showFaces(roll);
    redraw(total, roll && `${roll.die1} + ${roll.die2} = ${roll.total}${roll.points ? " ★" : ""}`);
    element.classList.toggle("hit", Boolean(roll?.points));
    element.setAttribute("aria-label", `The target is ${aim.textContent}. ${total.textContent}`);
  }

  return {
    element,

    /** @type {(number: number, roll?: Thrown) => void} */
    show(number, roll) {
      redraw(aim, String(number));
      aim.setAttribute("font-size", number < 100 ? "44" : "30");
      land(roll);
    },

    /**
     * The total is left for the child to find.
     * @param {Thrown} roll
     * @param {Pace} pace
     */
    async roll(roll, pace) {
      land();
      for (let left = pace.hurried || prefersReducedMotion() ? 1 : TUMBLES; left > 0; left--) {
        pace.sound("dice");
        const tumbles = dice.map((each, i) => {
          // Only for show. What was really rolled comes from the engine.
          redraw(each, die(sides[i], 1 + Math.floor(Math.random() * sides[i])));
          const way = i ? -1 : 1;
          /** @type {(bounces: number, y: number) => import("../../table/pace.js").Place} */
          const at = (bounces, y) => ({ x: -5 * way * bounces, y, turn: -90 * way * bounces, size: y ? 0.85 : 1 });
          return pace.move(each, [at(left, 0), at(left - 0.5, -9 * left), at(left - 1, 0)], TUMBLE_MS, "linear");
        });
        await Promise.all(tumbles);
      }
      showFaces(roll);
    },

    /**
     * @param {Thrown} roll
     * @param {Pace} pace
     */
    async addUp(roll, pace) {
      land(roll);
      await (roll.points ? pace.move(target, [{}, { size: 1.3, turn: 12 }, {}], CHEER_MS) : undefined);
    },
  };
}
