/** The child adds the dice, by tapping the total among a few numbers. */

/** @import { Child, Pace } from "../../types.js" */
/** @import { Pip } from "../../drawings/die.js" */
/** @import { Roll } from "./game.js" */
import { die, dieWith, drawPip, pipsOf } from "../../drawings/die.js";
import { fromMiddle, nearest, pointerIn } from "../../drawings/places.js";
import { button, div, g, redraw, svg, svgText } from "../../ui/dom.js";
import { range, sum } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { isBounceOf, pointOf } from "../../ui/taps.js";

const CHOICES = 3;
const MOST_SPOTS = 20;
const SPOTS_IN_A_ROW = 5;

/** Slow enough for each number to be said. */
const SPOT_MS = 750;
const RIGHT_MS = 900;

/**
 * Something to count, on the first die or the second.
 * @typedef {Pip & { which: number, worth: number }} Spot
 */

/**
 * Numbers in a row, so that the total cannot be told from its looks.
 * @param {number} total
 * @param {number} luck from 0 up to 1
 * @returns {number[]}
 */
export function choicesFor(total, luck) {
  const lowest = Math.max(1, total - Math.floor(luck * CHOICES));
  return range(CHOICES).map((i) => lowest + i);
}

/**
 * A die has spots to count, even if the real one has a numeral. One with too many keeps that, and is counted whole.
 * @param {number} face
 * @param {number} which
 * @returns {Spot[]}
 */
function spotsOf(face, which) {
  if (face > MOST_SPOTS) {
    return [{ x: 0, y: 0, r: 26, which, worth: face }];
  }
  return (face <= 6 ? pipsOf(face) : pipsInRows(face)).map((pip) => ({ ...pip, which, worth: 1 }));
}

/** @param {number} face */
const pipsInRows = (face) =>
  range(face).map((i) => ({
    x: 14 * fromMiddle(i % SPOTS_IN_A_ROW, SPOTS_IN_A_ROW),
    y: 16 * fromMiddle(Math.floor(i / SPOTS_IN_A_ROW), Math.ceil(face / SPOTS_IN_A_ROW)),
    r: 5.5,
  }));

/** @param {Spot[]} spots */
const worthOf = (spots) => String(sum(spots.map(({ worth }) => worth)));

/**
 * Both dice, with a number on each spot that has been counted.
 * @param {number[]} faces
 * @param {Spot[]} counted
 * @param {(event: PointerEvent, which: number) => void} touch
 */
function drawDice(faces, counted, touch) {
  const marks = counted.map(({ x, y, r }, i) => {
    const number = worthOf(counted.slice(0, i + 1));
    const text = svgText({ x, y, "font-size": r * (2.47 - 0.455 * number.length) }, number);
    const look = i === counted.length - 1 ? "counted latest" : "counted";
    return g({ class: look }, drawPip({ x, y, r: 1.3 * r }), text);
  });
  const dice = faces.map((face, which) =>
    g(
      { transform: `translate(${which ? 54 : -54} 0)`, onpointerdown: (event) => touch(event, which) },
      face > MOST_SPOTS ? die(100, face) : dieWith(...spotsOf(face, which).map(drawPip)),
      ...marks.filter((_, i) => counted[i].which === which),
    ),
  );
  const plus = svg("path", { class: "plus", d: "M-7 0h14M0-7v14" });
  return svg("svg", { viewBox: "-98 -44 196 88", "aria-hidden": true }, ...dice, plus);
}

/**
 * A wrong number costs nothing: the spots are counted aloud, and the child tries again. A touch on a die counts the
 * nearest spot that is left. The big button counts the next, and after the last it gives the answer.
 * @param {Element} card where it is all drawn
 * @param {Roll} roll
 * @param {Pace} pace
 * @param {Child} child
 */
export async function add(card, { die1, die2, total }, pace, child) {
  const faces = [die1, die2];
  const spots = faces.flatMap(spotsOf);
  const question = say("What do {die1} and {die2} make?", { die1, die2 });
  const choices = choicesFor(total, Math.random());
  /** @type {Set<number>} */
  const tried = new Set();
  /** @type {Spot[]} */
  let counted = [];
  const left = () => spots.filter((spot) => !counted.includes(spot));
  /** @type {(chosen: number | Spot) => void} */
  let choose = () => {};
  /**
   * While the spots are counting themselves, the wait for the next.
   * @type {Promise<void> | undefined}
   */
  let nextSpot;

  /** @type {import("../../ui/taps.js").Point | undefined} */
  let lastTouch;

  /** @type {(event: PointerEvent, which: number) => void} */
  function touch(event, which) {
    const ofDie = left().filter((spot) => spot.which === which);
    const spot = nearest(ofDie, pointerIn(event));
    if (spot && !isBounceOf(lastTouch, pointOf(event))) {
      lastTouch = pointOf(event);
      nextSpot = undefined;
      choose(spot);
    }
  }

  function draw(isSolved = false) {
    const buttons = choices.map((number) => {
      const look = isSolved && number === total ? "right" : (isSolved || tried.has(number)) && "wrong";
      return button({ class: look }, () => choose(number), String(number));
    });
    const about = { role: "group", "aria-label": question, "data-next": !isSolved };
    redraw(card, drawDice(faces, counted, touch), div(about, ...buttons));
  }

  draw();
  child.tell(say("{die1} + {die2}?", { die1, die2 }), question);
  for (;;) {
    const tap = new Promise((done) => (choose = done));
    const chosen = (await child.waitFor(Promise.race([tap, nextSpot ?? tap]))) ?? left()[0] ?? total;
    if (chosen === total || !child.isCounting()) {
      break;
    }
    if (typeof chosen === "number") {
      tried.add(chosen);
      counted = nextSpot ? counted : [];
      nextSpot ??= pace.wait(SPOT_MS);
      pace.sound("hmm");
    } else {
      counted.push(chosen);
      nextSpot &&= left().length > 0 ? pace.wait(SPOT_MS) : undefined;
      pace.sound("tick");
      child.tell(worthOf(counted));
    }
    draw();
  }
  child.finish();
  if (child.isCounting()) {
    draw(true);
    pace.sound("right");
    child.tell(say("{count}!", { count: total }));
    await pace.wait(RIGHT_MS);
  }
  redraw(card);
}
