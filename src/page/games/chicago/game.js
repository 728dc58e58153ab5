/** Chicago on the page. */

/** @import { Board, Table, Turn, Typed } from "../../types.js" */
import { html } from "../../dom.js";
import { listOfNames } from "../../words.js";
import { dicePad } from "./pad.js";
import { scoresheet } from "./scoresheet.js";
import { drawDie, tray } from "./tray.js";

export const files = ["game.css"];

/** @typedef {Turn & { die1: number, die2: number, total: number, points: number }} Roll */

/** @param {Turn} turn */
const asRoll = (turn) => /** @type {Roll} */ (turn);

/** @param {string} faces such as "3+4" */
export function drawFace(faces) {
  const numbers = faces.split("+").map(Number);
  return html("span", { class: "faces" }, ...numbers.map((face) => drawDie(Math.max(...numbers), face)));
}

/** @param {Typed} [rules] */
export function emblem(rules) {
  const sides = (rules?.dice ?? "6,6").split(",").map(Number);
  const [die1, die2] = rules ? sides : [3, 4];
  const example = tray(sides);
  example.show(die1 + die2, { die1, die2, total: die1 + die2, points: 1 });
  example.element.setAttribute("aria-hidden", "true");
  return example.element;
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function board(table) {
  const targets = table.targets ?? [];
  const sides = /** @type {number[]} */ (table.rules.dice);
  const dice = tray(sides);
  const sheet = scoresheet(table.seats, targets);
  return {
    players: sheet.element,
    device: dice.element,
    pad: (record) => dicePad(sides, record),
    ending: ({ seats, scores }) =>
      seats.length === 1 ? { result: `${listOfNames([seats[0].name])} scored ${scores[0]}.` } : {},
    show(moment) {
      const rolls = moment.turns.map(asRoll);
      // The last round's dice must not stand under this round's target.
      dice.show(targets[moment.round - 1], rolls.at(-1)?.round === moment.round ? rolls.at(-1) : undefined);
      sheet.show(moment, rolls);
    },
    reveal: (turn, pace) => dice.roll(asRoll(turn), pace),
    settle: (turn, pace) => sheet.enter(asRoll(turn), pace),
  };
}
