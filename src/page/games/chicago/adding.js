/** The child adds the dice, by tapping the total among a few numbers. */

/** @import { Child, Pace } from "../../types.js" */
/** @import { Roll } from "./game.js" */
import { die } from "../../drawings/die.js";
import { button, div, redraw, svg } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";
import { isBounceOf, pointOf } from "../../ui/taps.js";

const CHOICES = 3;
const MOST_SPOTS = 20;
const SPOTS_IN_A_ROW = 5;

/** Slow enough for each number to be said. */
const SPOT_MS = 750;
const RIGHT_MS = 900;

/**
 * Something to count, in the units of a die, which is 80 across.
 * @typedef {{ die: number, x: number, y: number, r: number, worth: number }} Spot
 */

/**
 * Numbers in a row, so that the total cannot be told from its looks.
 * @param {number} total
 * @param {number} luck from 0 up to 1
 * @returns {number[]}
 */
export function choicesFor(total, luck) {
  const lowest = Math.max(1, total - Math.floor(luck * CHOICES));
  return Array.from({ length: CHOICES }, (_, i) => lowest + i);
}

/**
 * A die with spots to count, even if the real one has a numeral. One with too many keeps that, and is counted whole.
 * @param {number} face
 * @param {number} which
 * @returns {{ drawing: SVGElement, spots: Spot[] }}
 */
function countable(face, which) {
  if (face > MOST_SPOTS) {
    return { drawing: die(100, face), spots: [{ die: which, x: 0, y: 0, r: 34, worth: face }] };
  }
  const drawing = face <= 6 ? die(6, face) : dieInRows(face);
  const spots = [...drawing.querySelectorAll("circle")].map(({ cx, cy, r }) => ({
    die: which,
    x: cx.baseVal.value,
    y: cy.baseVal.value,
    r: 1.3 * r.baseVal.value,
    worth: 1,
  }));
  return { drawing, spots };
}

/** @param {number} face */
function dieInRows(face) {
  const rows = Math.ceil(face / SPOTS_IN_A_ROW);
  const spots = Array.from({ length: face }, (_, i) => {
    const cx = 14 * ((i % SPOTS_IN_A_ROW) - (SPOTS_IN_A_ROW - 1) / 2);
    const cy = 16 * (Math.floor(i / SPOTS_IN_A_ROW) - (rows - 1) / 2);
    return svg("circle", { cx, cy, r: 5.5 });
  });
  return svg("g", { class: "die" }, svg("rect", { x: -40, y: -40, width: 80, height: 80, rx: 12 }), ...spots);
}

/** @param {Spot[]} spots */
const worthOf = (spots) => spots.reduce((sum, { worth }) => sum + worth, 0);

/**
 * Both dice, with a number on each spot that has been counted.
 * @param {SVGElement[]} dice
 * @param {Spot[]} counted
 * @param {(event: PointerEvent, die: number) => void} touch
 */
function drawDice(dice, counted, touch) {
  const marks = counted.map(({ die: which, x, y, r }, i) => {
    const number = String(worthOf(counted.slice(0, i + 1)));
    const text = svg("text", { x, y, "font-size": r * (1.9 - 0.35 * number.length) }, number);
    const about = { class: i === counted.length - 1 ? "counted latest" : "counted" };
    return { which, mark: svg("g", about, svg("circle", { cx: x, cy: y, r }), text) };
  });
  const both = dice.map((drawing, i) => {
    const own = marks.filter(({ which }) => which === i).map(({ mark }) => mark);
    const onpointerdown = (/** @type {PointerEvent} */ event) => touch(event, i);
    return svg("g", { transform: `translate(${i ? 54 : -54} 0)`, onpointerdown }, drawing, ...own);
  });
  const plus = svg("path", { class: "plus", d: "M-7 0h14M0-7v14" });
  return svg("svg", { viewBox: "-98 -44 196 88", "aria-hidden": true }, ...both, plus);
}

/**
 * @param {Spot[]} spots of the die that was touched
 * @param {PointerEvent} event
 * @returns {Spot | undefined}
 */
function nearest(spots, { currentTarget, clientX, clientY }) {
  const toDie = /** @type {SVGGElement} */ (currentTarget).getScreenCTM()?.inverse();
  const finger = new DOMPoint(clientX, clientY).matrixTransform(toDie);
  const distances = spots.map(({ x, y }) => Math.hypot(x - finger.x, y - finger.y));
  return spots[distances.indexOf(Math.min(...distances))];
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
  const spots = [die1, die2].flatMap((face, i) => countable(face, i).spots);
  const question = say("What do {die1} and {die2} make?", { die1, die2 });
  const choices = choicesFor(total, Math.random());
  /** @type {Set<number>} */
  const tried = new Set();
  let counted = 0;
  /**
   * With no number, it counts a spot.
   * @type {(number?: number) => void}
   */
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
    const left = spots.slice(counted).filter((spot) => spot.die === which);
    const spot = nearest(left, event);
    if (spot && !isBounceOf(lastTouch, pointOf(event, event))) {
      lastTouch = pointOf(event, event);
      // The spots are counted in order, so this one moves up to be the next.
      spots.splice(counted, 0, ...spots.splice(spots.indexOf(spot), 1));
      nextSpot = undefined;
      choose();
    }
  }

  function draw(isSolved = false) {
    const dice = [die1, die2].map((face, i) => countable(face, i).drawing);
    const buttons = choices.map((number) => {
      const look = isSolved && number === total ? "right" : (isSolved || tried.has(number)) && "wrong";
      return button({ class: look }, () => choose(number), String(number));
    });
    const about = { role: "group", "aria-label": question, "data-next": !isSolved };
    redraw(card, drawDice(dice, spots.slice(0, counted), touch), div(about, ...buttons));
  }

  draw();
  child.tell(say("{die1} + {die2}?", { die1, die2 }), question);
  for (;;) {
    const tap = new Promise((done) => (choose = done));
    const chosen = await child.waitFor(Promise.race([tap, nextSpot ?? tap]));
    if (chosen === total || !child.isCounting() || (chosen === undefined && counted === spots.length)) {
      break;
    }
    if (chosen === undefined) {
      counted += 1;
      nextSpot = nextSpot && counted < spots.length ? pace.wait(SPOT_MS) : undefined;
      pace.sound("tick");
      child.tell(String(worthOf(spots.slice(0, counted))));
    } else {
      tried.add(chosen);
      counted = nextSpot ? counted : 0;
      nextSpot ??= pace.wait(SPOT_MS);
      pace.sound("hmm");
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
