/** The dice and the round's target, in a picture of 240 by 260. */

/** @import { Pace } from "../../drawings/pace.js" */
/** @typedef {Pick<import("./game.js").Roll, "die1" | "die2" | "total" | "points">} Thrown */
import { die, tumble } from "../../drawings/die.js";
import { art, g, redraw, setLabel, svg, svgText } from "../../ui/dom.js";
import { paragraph, say } from "../../ui/sentences.js";

const CHEER_MS = 450;

/** @param {number[]} sides */
export function tray(sides) {
  const dice = sides.map(() => g());
  const aim = svgText({ class: "aim" });
  const total = svgText({ class: "total", x: 120, y: 234 });
  const target = g({}, art("target"), aim);
  const element = svg(
    "svg",
    { class: "tray", viewBox: "0 0 240 260", role: "img" },
    svg("rect", { class: "felt", x: 3, y: 58, width: 234, height: 199, rx: 28 }),
    g({ transform: "translate(120 62) scale(1.22)" }, target),
    ...dice.map((each, i) => g({ transform: `translate(${72 + 96 * i} 172) scale(0.95)` }, each)),
    total,
  );

  /** @param {Thrown} [roll] */
  const showFaces = (roll) => [roll?.die1, roll?.die2].forEach((face, i) => redraw(dice[i], die(sides[i], face)));

  /** @param {Thrown} [roll] */
  function land(roll) {
    showFaces(roll);
    redraw(total, roll && `${roll.die1} + ${roll.die2} = ${roll.total}${roll.points ? " ★" : ""}`);
    element.classList.toggle("hit", Boolean(roll?.points));
    setLabel(element, paragraph(say("The target is {target}.", { target: aim.textContent }), total.textContent));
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
      await tumble(dice, sides, pace);
      showFaces(roll);
    },

    /**
     * @param {Thrown} roll
     * @param {Pace} pace
     */
    async addUp(roll, pace) {
      land(roll);
      if (roll.points) {
        await pace.move(target, [{}, { size: 1.3, turn: 12 }, {}], CHEER_MS);
      }
    },
  };
}
