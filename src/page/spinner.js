/** The spinner. Angles are in degrees, clockwise from the top, in a picture 200 across. */

/** @import { Pace } from "./table/pace.js" */
/** @import { Attributes } from "./dom.js" */
import { art, svg } from "./dom.js";
import { put } from "./table/pace.js";

const RADIUS = 94;
const SPIN_MS = 1300;
const WHOLE_TURNS = 3;
const TICKS = 16;
const MOST_CHERRIES_DRAWN = 4;
const NUMBER_COLOURS = ["#fff3c4", "#ffffff"];

/** @type {Record<string, string>} */
const PICTURE_COLOURS = { bird: "#cfe9ff", dog: "#d5f2c4", spill: "#ecdcff" };

/**
 * The picture for a section such as "bird:1". Most have none.
 * @param {string} section
 * @returns {string | undefined}
 */
export const pictureOf = (section) => /^(bird|dog|spill|heads|tails)(:\d+)?$/.exec(section)?.[1];

/**
 * The colour that a label such as "light blue" names, if it names one.
 * @param {string} label
 * @returns {string | undefined}
 */
export function colourNamed(label) {
  const name = label.replaceAll(" ", "").toLowerCase();
  // The browser knows the names, but also takes some words that are no colour to a child.
  const isOther =
    /\W|^(inherit|initial|unset|revert|transparent|canvas|field|mark|menu|window|background|highlight)/.test(name);
  return !isOther && CSS.supports("color", name) ? name : undefined;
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
    const badge = svg("circle", { cx: 30, cy: 34, r: 22, fill: "#fff" });
    return [art(picture), putBack && badge, putBack && svg("text", { x: 30, y: 34, "font-size": 30 }, putBack)];
  }
  const drawn = Number(section) <= MOST_CHERRIES_DRAWN ? Number(section) : 0;
  const cherries = Array.from({ length: drawn }, (_, i) =>
    art("cherry", { transform: `translate(${25 * (i - (drawn - 1) / 2)} 27) scale(1.2)` }),
  );
  return [svg("text", { y: drawn ? -18 : 0, "font-size": Math.min(62, 170 / section.length) }, section), ...cherries];
}

/**
 * @param {string} section
 * @param {number} index
 * @param {number} sweep
 * @param {Attributes} [attributes]
 * @returns {SVGElement}
 */
function wedge(section, index, sweep, attributes) {
  const [from, middle, to] = [0, 0.5, 1].map((part) => point((index + part) * sweep, RADIUS));
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  const fill =
    colourNamed(section) ?? PICTURE_COLOURS[pictureOf(section) ?? ""] ?? NUMBER_COLOURS[index % NUMBER_COLOURS.length];
  const size = Math.min(0.47, sweep / 80);
  const transform = `translate(${point((index + 0.5) * sweep, RADIUS - 5 - 52 * size)}) scale(${size})`;
  const outline = svg("path", { class: "wedge", d: `M0 0L${from}${arc} ${middle}${arc} ${to}z`, fill });
  return svg("g", { class: "section", ...attributes }, outline, svg("g", { transform }, ...sign(section)));
}

/**
 * One section by itself.
 * @param {string} section
 * @returns {SVGElement}
 */
export function drawSection(section) {
  const colour = colourNamed(section);
  const attributes = { class: "sign", viewBox: "-55 -55 110 110", role: "img", "aria-label": section };
  return svg("svg", attributes, colour && svg("circle", { r: 54, fill: colour }), ...sign(section));
}

/**
 * @param {string[]} sections
 * @param {Attributes} attributes
 * @param {(index: number) => Attributes} [ofSection]
 * @returns {SVGElement}
 */
export function wheel(sections, attributes, ofSection) {
  const rim = svg("circle", { r: RADIUS + 2, fill: "#b9b0a4", stroke: "#b9772e", "stroke-width": 7 });
  const wedges = sections.map((section, index) => wedge(section, index, 360 / sections.length, ofSection?.(index)));
  return svg("svg", { class: "spinner", viewBox: "-100 -100 200 200", ...attributes }, rim, ...wedges);
}

/** @param {string[]} sections */
export function spinner(sections) {
  const sweep = 360 / sections.length;
  const arrow = svg("g", { class: "arrow" }, art("arrow"));
  const element = wheel(sections, { role: "img" });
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
    angle = index === undefined ? 0 : (index + 0.5) * sweep;
    put(arrow, { turn: angle });
    element.classList.toggle("landed", landed);
    element.setAttribute("aria-label", `The spinner${index === undefined ? "" : `, pointing at ${sections[index]}`}`);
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
