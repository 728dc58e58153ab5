/** Coins, dice, spinners and bags, standing still. */

/** @import { Child } from "../ui/dom.js" */
/** @import { Named } from "./labels.js" */
/** @import { Tally, Thing } from "./types.js" */
import { colourNamed, coloursOf } from "../drawings/colours.js";
import { drawDie } from "../drawings/die.js";
import { drawSection, isSign, lettersOf, wheel } from "../drawings/spinner.js";
import { art, circle, div, html, li, picture, redraw, span, svg, svgText } from "../ui/dom.js";
import { range, sum } from "../ui/lists.js";
import { same } from "../ui/state.js";
import { nameOf } from "./labels.js";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const MOST_SMALL_PICTURES = 3;

/** In a fuller bag, the counters are too small to write on, and too many for a ring. */
const MOST_IN_A_RING = 6;

/**
 * Something real has no steps, and nobody knows its chances.
 * @param {Tally} sample
 */
export const isReal = ({ steps }) => steps.length === 0;

/** @param {Thing} thing */
export const labelsOf = ({ parts }) => parts.map(({ label }) => label);

/** @param {Thing} thing */
export const sizesOf = ({ parts }) => parts.map(({ size }) => size);

/**
 * Whether it has contents, which a teacher may choose and may hide.
 * @param {Thing} thing
 */
export const hasContents = ({ kind }) => kind === "spinner" || kind === "bag";

/**
 * Like things that follow each other, as one with their number. Draws that stay out are a run for each bag.
 * @param {Thing[]} things
 * @returns {(Thing & { times: number })[]}
 */
export function runsOf(things) {
  const plain = things.map(({ kind, parts, names, staysOut }) => ({ kind, parts, names, staysOut }));
  const starts = [...plain.keys()].filter(
    (i) => !same(plain[i], plain[i - 1]) || (things[i].staysOut && !things[i].out),
  );
  return starts.map((start, i) => ({ ...plain[start], times: (starts[i + 1] ?? plain.length) - start }));
}

/**
 * With its colour, if it is named for one.
 * @param {string} label
 * @param {Named} [named]
 */
export function drawLabel(label, named) {
  const colour = colourNamed(label);
  return html("bdi", { class: colour && "coloured", style: colour && `--named: ${colour}` }, nameOf(label, named));
}

/**
 * Puts the writing on a spinner's wheel into the reader's language.
 * @param {SVGElement} drawn
 * @param {Named} named
 */
export function nameSections(drawn, named) {
  drawn.querySelectorAll("text").forEach((text) => redraw(text, nameOf(text.textContent, named)));
  return drawn;
}

/**
 * Where a counter lies, as its angle and its share of the way to the bag's edge. A few lie in a ring, so that none
 * covers another's number. More are spread like a sunflower's seeds, which suits any number.
 * @param {number} i
 * @param {number} count
 */
const placeOf = (i, count) =>
  count > MOST_IN_A_RING ? [i * GOLDEN_ANGLE, Math.sqrt((i + 0.5) / count)] : [(2 * Math.PI * i) / count, 0.95];

/** @param {Thing} bag */
function openBag(bag) {
  const labels = bag.parts.flatMap(({ label, size }) => Array(size).fill(label));
  const radius = Math.min(11, 22 / Math.sqrt(labels.length));
  const counters = coloursOf(labels).flatMap((fill, i) => {
    const [angle, share] = placeOf(i, labels.length);
    const reach = (30 - radius) * share;
    const cx = reach * Math.cos(angle);
    const cy = 15 + 0.92 * reach * Math.sin(angle);
    const isNumbered = labels.length <= MOST_IN_A_RING && /^\d\d?$/.test(labels[i]);
    const counter = circle({ class: "counter", cx, cy, r: radius, fill, "stroke-width": radius / 8 });
    return [counter, isNumbered && svgText({ class: "numbered", x: cx, y: cy }, labels[i])];
  });
  return svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, art("open-bag"), ...counters);
}

/**
 * @param {Thing} thing
 * @param {boolean} isHidden
 */
export function drawing(thing, isHidden) {
  const { kind, parts } = thing;
  if (kind === "bag") {
    return isHidden ? picture({}, "closed-bag") : openBag(thing);
  }
  if (kind === "spinner") {
    return isHidden ? wheel(["?"], {}) : nameSections(wheel(labelsOf(thing), {}, undefined, sizesOf(thing)), thing);
  }
  return kind === "coin" ? drawSection("heads") : drawDie(parts.length, parts.length);
}

/**
 * Says what a small picture cannot: the sizes, and any labels but a spinner's plain numbers.
 * @param {Thing} thing
 * @param {boolean} isHidden
 */
function keyTo(thing, isHidden) {
  const labels = labelsOf(thing);
  const sizes = sizesOf(thing);
  const isSpinner = thing.kind === "spinner";
  const isSized = sizes.some((size) => size > 1);
  if (isHidden || !hasContents(thing) || (isSpinner && !isSized && labels.every(isSign))) {
    return undefined;
  }
  const letters = isSpinner && lettersOf(labels, sizes);
  const colours = coloursOf(labels);
  const entries = [...new Set(labels)].map((label) => {
    const place = labels.indexOf(label);
    const size = sum(sizes.filter((_, i) => labels[i] === label));
    const swatch = span({ class: "swatch", style: `--named: ${colours[place]}` });
    const letter = letters && html("b", {}, `${letters[place]}:`);
    return li(
      {},
      swatch,
      letter,
      html("bdi", {}, nameOf(label, thing)),
      (isSized || size > 1) && html("b", {}, `(${size})`),
    );
  });
  return html("ul", { class: "key" }, ...entries);
}

/**
 * @param {Thing} thing
 * @param {boolean} isHidden
 * @param {Element} [drawn] in place of its usual picture
 * @param {Child} [caption]
 */
export function drawThing(thing, isHidden, drawn = drawing(thing, isHidden), caption) {
  const framed = span({ class: "picture", "aria-hidden": true }, drawn);
  const style = `--parts: ${isHidden ? 1 : thing.parts.length}`;
  return div({ class: `thing ${thing.kind}-thing`, style }, framed, caption, keyTo(thing, isHidden));
}

/**
 * All of an experiment's steps. With none, it is something real.
 * @param {Thing[]} things
 * @param {boolean} isHidden
 */
export function drawThings(things, isHidden) {
  const runs = runsOf(things).flatMap((run) =>
    run.times > MOST_SMALL_PICTURES || (run.times > 1 && (run.kind === "bag" || keyTo(run, isHidden)))
      ? [drawThing(run, isHidden), html("b", {}, `× ${run.times}`)]
      : range(run.times).map(() => drawThing(run, isHidden)),
  );
  return sideBySide(runs);
}

/** @param {Element[]} drawn */
export const sideBySide = (drawn) => div({ class: "things", style: `--things: ${drawn.length}` }, ...drawn);

/**
 * For a button. With no steps it is something real, and until they are known it is only a space.
 * @param {Thing[] | undefined} things
 * @param {boolean} isHidden
 */
export function smallPictures(things, isHidden) {
  const pictures = (things ?? []).slice(0, MOST_SMALL_PICTURES).map((thing) => drawing(thing, isHidden));
  return span(
    { class: "small-pictures", "aria-hidden": true },
    ...pictures,
    things?.length === 0 && picture({}, "paper-cup"),
  );
}
