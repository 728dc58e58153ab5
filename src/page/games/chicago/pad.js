/** For saying what two real dice showed: a button for each face or, for big dice, a number pad. */
import { button, html } from "../../dom.js";
import { drawDie } from "./tray.js";

const MOST_FACE_BUTTONS = 12;
const NAMES = ["First die", "Second die"];

/**
 * @param {number[]} sides
 * @param {(outcome: string) => void} record
 * @returns {Element}
 */
export function dicePad(sides, record) {
  return Math.max(...sides) <= MOST_FACE_BUTTONS ? faceButtons(sides, record) : numberPad(sides, record);
}

/** @type {typeof dicePad} */
function faceButtons(sides, record) {
  let chosen = [0, 0];
  const rows = sides.map((count, die) =>
    Array.from({ length: count }, (_, i) =>
      button({ "aria-pressed": "false" }, () => choose(die, i + 1), drawDie(count, i + 1)),
    ),
  );
  /** @type {(die: number, face: number) => void} */
  function choose(die, face) {
    chosen[die] = face;
    if (!chosen.includes(0)) {
      record(chosen.join("+"));
      chosen = [0, 0];
    }
    rows.forEach((row, each) =>
      row.forEach((key, i) => key.setAttribute("aria-pressed", String(chosen[each] === i + 1))),
    );
  }
  return html(
    "div",
    { class: "dice-pad" },
    ...rows.map((row, die) => html("div", { class: "pad", role: "group", "aria-label": NAMES[die] }, ...row)),
  );
}

/** @type {typeof dicePad} */
function numberPad(sides, record) {
  let faces = [0];
  const shown = html("output", { "aria-label": "The roll so far" });
  /** @param {number[]} next */
  function show(next) {
    faces = next;
    shown.textContent = `${NAMES[faces.length - 1]}: ${faces.map((face) => face || "_").join(" + ")}`;
  }
  /** @param {number} digit */
  function type(digit) {
    const face = 10 * faces[faces.length - 1] + digit;
    show(face <= sides[faces.length - 1] ? [...faces.slice(0, -1), face] : faces);
  }
  function enter() {
    if (faces.length === 2 && faces[1]) {
      record(faces.join("+"));
      show([0]);
    } else if (faces[0] && faces.length === 1) {
      show([...faces, 0]);
    }
  }
  show(faces);
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => button({}, () => type(digit), String(digit)));
  return html(
    "div",
    { class: "dice-pad" },
    shown,
    html(
      "div",
      { class: "pad" },
      ...digits,
      button({ "aria-label": "Clear" }, () => show([0]), "C"),
      button({ class: "primary" }, enter, "OK"),
    ),
  );
}
