/** For saying what two real dice showed: a button for each face or, for big dice, a number pad. */

/** @import { Entering } from "../../types.js" */
import { drawDie } from "../../drawings/die.js";
import { button, div, html } from "../../ui/dom.js";
import { range } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";

const MOST_FACE_BUTTONS = 12;
const NAMES = [say("First die"), say("Second die")];

/**
 * A die that is not entered yet is 0.
 * @param {number[]} sides
 * @param {number[]} entered
 * @param {Entering} entering
 * @returns {Element}
 */
export function dicePad(sides, entered, entering) {
  const parts = (Math.max(...sides) <= MOST_FACE_BUTTONS ? faceButtons : numberPad)(sides, entered, entering);
  return div({ class: "dice-pad" }, ...parts);
}

/** @type {(...pad: Parameters<typeof dicePad>) => Element[]} */
function faceButtons(sides, entered, { enter, record }) {
  /**
   * Tapping a lit die clears it.
   * @param {number} die
   * @param {number} face
   * @returns {unknown}
   */
  function choose(die, face) {
    const chosen = face === entered[die] ? 0 : face;
    const faces = sides.map((_, each) => (each === die ? chosen : entered[each]));
    return faces.every(Boolean) ? record(faces.join("+")) : enter(faces);
  }
  return sides.map((count, die) => {
    const faces = range(count).map((i) => i + 1);
    const keys = faces.map((face) =>
      button({ "aria-pressed": entered[die] === face }, () => choose(die, face), drawDie(count, face)),
    );
    return div({ class: "pad", role: "group", "aria-label": NAMES[die] }, ...keys);
  });
}

/** @type {(...pad: Parameters<typeof dicePad>) => Element[]} */
function numberPad(sides, entered, { enter, record }) {
  const faces = entered.length ? entered : [0];
  const die = faces.length - 1;
  /** @param {number} face */
  const type = (face) => face <= sides[die] && enter([...faces.slice(0, die), face]);
  const digits = [..."1234567890"].map((digit) =>
    button({ "data-repeats": true, "aria-keyshortcuts": digit }, () => type(10 * faces[die] + Number(digit)), digit),
  );
  const confirm = () => faces[die] && (die ? record(faces.join("+")) : enter([...faces, 0]));
  const clear = button({ "aria-label": say("Clear"), "aria-keyshortcuts": "Backspace" }, () => enter([]), "C");
  const soFar = faces.map((face) => face || "_").join(" + ");
  return [
    html("output", { "aria-label": say("The roll so far") }, NAMES[die], ": ", soFar),
    div({ class: "pad" }, ...digits, clear, button({ class: "primary" }, confirm, say("OK"))),
  ];
}
