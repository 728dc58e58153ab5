/** The spinner. Angles are in degrees, clockwise from the top, in a picture 200 across. */

/** @import { Words } from "../ui/sentences.js" */
/** @import { Pace } from "./pace.js" */
/** @import { Attributes } from "../ui/dom.js" */
import { art, circle, g, setLabel, svg, svgText } from "../ui/dom.js";
import { range, sum } from "../ui/lists.js";
import { say } from "../ui/sentences.js";
import { colourNamed, coloursOf } from "./colours.js";
import { fromMiddle } from "./places.js";
import { put } from "./pace.js";

const RADIUS = 94;
const SPIN_MS = 1300;
const WHOLE_TURNS = 3;
const TICKS = 16;
const MOST_CHERRIES_DRAWN = 4;
const NUMBER_COLOURS = ["#fff3c4", "#ffffff"];
const ODD_ONE_OUT = "#ffdcd2";

/** Writing on a wheel that would be smaller than this gives way to a key. */
const LEAST_WRITING = 15;

const PICTURE_NAMES = [say("bird"), say("dog"), say("spill"), say("heads"), say("tails")];

/** @type {Record<string, string>} */
const PICTURE_COLOURS = { bird: "#cfe9ff", dog: "#d5f2c4", spill: "#ecdcff" };

/**
 * The picture for a section such as "bird:1". Most have none.
 * @param {string} section
 * @returns {string | undefined}
 */
export const pictureOf = (section) => /^(bird|dog|spill|heads|tails)(:\d+)?$/.exec(section)?.[1];

/**
 * A picture has a name in every language, and anything else is as it was typed.
 * @param {string} section
 * @returns {Words}
 */
export function sectionName(section) {
  const name = PICTURE_NAMES.find(({ english }) => english === pictureOf(section));
  const putBack = section.split(":")[1];
  return name && putBack ? say("{name}, {putBack}", { name, putBack }) : (name ?? section);
}

/**
 * Whether it is a number or a picture, as a game's sections are.
 * @param {string} section
 */
export const isSign = (section) => /^(\d{1,2}|100)$/.test(section) || pictureOf(section) !== undefined;

/**
 * Where each section starts, and how wide it is.
 * @param {number[]} sizes
 */
function anglesOf(sizes) {
  const unit = 360 / sum(sizes);
  return sizes.map((size, index) => ({ from: unit * sum(sizes.slice(0, index)), sweep: unit * size }));
}

/** @param {string} text */
const fontSizeOf = (text) => Math.min(62, 165 / text.length);

/**
 * A word needs more room to its sides than a number or a picture does.
 * @param {string} text
 * @param {number} sweep
 */
const scaleOf = (text, sweep) =>
  Math.min(sweep > 100 && !isSign(text) ? 0.6 : 0.47, sweep / (text.length > 2 && !isSign(text) ? 110 : 80));

/**
 * @param {string} text
 * @param {number} sweep
 */
const fits = (text, sweep) => fontSizeOf(text) * scaleOf(text, sweep) >= LEAST_WRITING;

/**
 * A letter for each section, if the labels do not all fit the wheel. A key must then stand beside it.
 * @param {string[]} sections
 * @param {number[]} sizes
 */
export function lettersOf(sections, sizes) {
  const angles = anglesOf(sizes);
  const isEven = new Set(sizes).size === 1;
  const allFit = sections.every((section, i) => (isEven && isSign(section)) || fits(section, angles[i].sweep));
  const kinds = [...new Set(sections)];
  return allFit
    ? undefined
    : sections.map((section) => String.fromCharCode("A".charCodeAt(0) + kinds.indexOf(section)));
}

/**
 * @param {number} angle
 * @param {number} radius
 * @returns {string}
 */
function point(angle, radius) {
  const radians = (angle * Math.PI) / 180;
  return `${radius * Math.sin(radians)} ${-radius * Math.cos(radians)}`;
}

/**
 * What a section shows, within 50 of 0,0. A small number has that many cherries too, for those who cannot read it.
 * @param {string} section
 */
function sign(section) {
  const picture = pictureOf(section);
  if (picture) {
    const putBack = section.split(":")[1];
    const badge = circle({ cx: 30, cy: 34, r: 22, fill: "#fff" });
    return [art(picture), putBack && badge, putBack && svgText({ x: 30, y: 34, "font-size": 30 }, putBack)];
  }
  const drawn = Number(section) <= MOST_CHERRIES_DRAWN ? Number(section) : 0;
  const cherries = range(drawn).map((i) =>
    art("cherry", { transform: `translate(${25 * fromMiddle(i, drawn)} 27) scale(1.2)` }),
  );
  return [svgText({ y: drawn ? -18 : 0, "font-size": fontSizeOf(section) }, section), ...cherries];
}

/**
 * A sliver has only its colour.
 * @param {string} text
 * @param {string} fill
 * @param {{ from: number, sweep: number }} angles
 * @param {Attributes} [attributes]
 */
function wedge(text, fill, { from, sweep }, attributes) {
  const [start, middle, end] = [0, 0.5, 1].map((part) => point(from + part * sweep, RADIUS));
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  const size = scaleOf(text, sweep);
  const transform = `translate(${point(from + sweep / 2, RADIUS - 5 - 52 * size)}) scale(${size})`;
  const outline = svg("path", { class: "wedge", d: `M0 0L${start}${arc} ${middle}${arc} ${end}z`, fill });
  const writing = (isSign(text) || fits(text, sweep)) && g({ transform }, ...sign(text));
  return g({ class: "section", ...attributes }, outline, writing);
}

/**
 * One section by itself.
 * @param {string} section
 * @returns {SVGElement}
 */
export function drawSection(section) {
  const colour = colourNamed(section);
  const attributes = { class: "sign", viewBox: "-55 -55 110 110", role: "img", "aria-label": sectionName(section) };
  return svg("svg", attributes, colour && circle({ r: 54, fill: colour }), ...sign(section));
}

/**
 * @param {string[]} sections
 * @param {Attributes} attributes
 * @param {(index: number) => Attributes} [ofSection]
 * @param {number[]} sizes
 * @returns {SVGElement}
 */
export function wheel(sections, attributes, ofSection, sizes = sections.map(() => 1)) {
  const rim = circle({ r: RADIUS + 2, fill: "#b9b0a4", stroke: "#b9772e", "stroke-width": 7 });
  const letters = lettersOf(sections, sizes);
  const isOfGame = sections.every(isSign) && sizes.every((size) => size === 1);
  /** @type {(place: number) => string} The last section is next to the first. */
  const numberColour = (place) =>
    place === sections.length - 1 && place % 2 === 0 ? ODD_ONE_OUT : NUMBER_COLOURS[place % 2];
  const colours = isOfGame
    ? sections.map((section, i) => PICTURE_COLOURS[pictureOf(section) ?? ""] ?? numberColour(i))
    : coloursOf(sections);
  const wedges = anglesOf(sizes).map((angles, i) =>
    wedge((letters ?? sections)[i], colours[i], angles, ofSection?.(i)),
  );
  return svg("svg", { class: "spinner", viewBox: "-100 -100 200 200", ...attributes }, rim, ...wedges);
}

/**
 * @param {string[]} sections
 * @param {number[]} sizes
 */
export function spinner(sections, sizes = sections.map(() => 1)) {
  const middles = anglesOf(sizes).map(({ from, sweep }) => from + sweep / 2);
  const arrow = g({ class: "arrow" }, art("arrow"));
  const element = wheel(sections, { role: "img" }, undefined, sizes);
  element.append(arrow);
  let angle = 0;
  let direction = 1;
  let spinning = false;

  // The arrow follows a finger, and is then spun the way that it was flicked.
  element.onpointerdown = (event) => element.setPointerCapture(event.pointerId);
  element.onpointermove = ({ buttons, clientX, clientY }) => {
    if (buttons && !spinning) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const toFinger = (Math.atan2(clientX - x - width / 2, y + height / 2 - clientY) * 180) / Math.PI;
      direction = Math.sign(Math.sin(((toFinger - angle) * Math.PI) / 180)) || direction;
      angle = toFinger;
      put(arrow, { turn: angle });
    }
  };

  /** @type {(index: number | undefined, landed: boolean) => void} */
  function pointAt(index, landed) {
    angle = index === undefined ? 0 : middles[index];
    put(arrow, { turn: angle });
    element.classList.toggle("landed", landed);
    const section = index !== undefined && sectionName(sections[index]);
    setLabel(element, section ? say("The spinner, pointing at {section}", { section }) : say("The spinner"));
    element.querySelectorAll(".section").forEach((each, i) => each.classList.toggle("drawn", i === index));
  }

  return {
    element,

    /** @param {number | undefined} index */
    show(index) {
      spinning = false;
      pointAt(index, false);
    },

    /** @type {(index: number, pace: Pace) => Promise<void>} */
    async spin(index, pace) {
      const from = angle - direction * 360 * WHOLE_TURNS;
      spinning = true;
      pointAt(index, false);
      // The easing is a cubic curve, and the ticks slow down along the same one.
      for (let tick = 0; tick < TICKS; tick++) {
        pace.sound("tick", { delay: SPIN_MS * (1 - Math.cbrt(1 - tick / (TICKS - 0.9))) });
      }
      await pace.move(arrow, [{ turn: from }, { turn: angle }], SPIN_MS, "cubic-bezier(0.33, 1, 0.68, 1)");
      direction = 1;
      pointAt(index, true);
    },
  };
}
