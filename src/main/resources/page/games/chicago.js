/** Chicago on the page. */

/** @import { Board, Table, Turn } from "../types.js" */

import { scoresheet } from "./chicago/scoresheet.js";
import { tray } from "./chicago/tray.js";

/** @typedef {Turn & { die1: number, die2: number, total: number, points: number }} Roll */

/** @param {Turn} turn */
const asRoll = (turn) => /** @type {Roll} */ (turn);

export function emblem() {
  const example = tray([6, 6]);
  example.show(7, { die1: 3, die2: 4, total: 7, points: 7 });
  example.element.setAttribute("aria-hidden", "true");
  return example.element;
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function board(table) {
  const targets = table.targets ?? [];
  const dice = tray(/** @type {number[]} */ (table.rules.dice));
  const sheet = scoresheet(table.seats, targets);
  return {
    players: sheet.element,
    luck: dice.element,
    show(moment) {
      const rolls = moment.turns.map(asRoll);
      dice.show(targets[moment.round - 1], rolls.at(-1), rolls.at(-1)?.round === moment.round);
      sheet.show(moment, rolls);
    },
    reveal: (turn, pace) => dice.roll(asRoll(turn), pace),
    settle: (turn, pace) => sheet.enter(asRoll(turn), pace),
  };
}
