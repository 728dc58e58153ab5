/** Chicago on the page. */

/** @import { Board, GameLook, Skill, Table, Turn, Typed } from "../../types.js" */
import { nameOf, namesOf } from "../../drawings/faces.js";
import { meadow } from "../../table/meadow.js";
import { art, button, div, figureGrid, p, svg } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";
import { add } from "./adding.js";
import { dicePad } from "./pad.js";
import { score } from "./score.js";
import { tray } from "./tray.js";

export const hasArt = true;

/** @type {Skill} */
export const skill = {
  key: "adds",
  picture: "adding",
  help: say("Switch it on for each child who adds the dice."),
  label: (name) => say("{name} adds the dice", { name }),
  step: say("Count!"),
  isNeeded: () => true,
};

/** @type {GameLook["controls"]} */
export const controls = {
  eitherDie(text, change, preview) {
    const isOn = text === "true";
    const example = svg("svg", { viewBox: "-50 -25 100 50", "aria-hidden": true }, art("either-die"));
    const chance = preview?.scoresNothing;
    return div(
      { class: "either-die" },
      p(
        { role: "status" },
        chance !== undefined && say("A player scores nothing in {chance:1%} of games.", { chance }),
      ),
      button({ "aria-pressed": isOn }, () => change(String(!isOn)), example, say("Either die counts")),
    );
  },
};

/** @typedef {Turn & { die1: number, die2: number, total: number, points: number }} Roll */

/** @param {Typed} [rules] */
export function emblem(rules) {
  const sides = (rules?.dice ?? "6,6").split(",").map(Number);
  const [die1, die2] = rules ? sides : [3, 4];
  const example = tray(sides);
  example.show(die1 + die2, { die1, die2, total: die1 + die2, points: 1 });
  return example.element;
}

/** @param {Table} table */
function scoresheet({ seats, turns, targets = [] }) {
  const cells = /** @type {Roll[]} */ (turns).map(({ die1, die2, points }) => `${points ? "★ " : ""}${die1} + ${die2}`);
  const rows = targets.map((target, i) => [String(target), ...cells.slice(i * seats.length, (i + 1) * seats.length)]);
  return figureGrid({ caption: say("Every roll"), rows: [[say("Target"), ...seats.map(nameOf)], ...rows] });
}

/**
 * @param {Table} table
 * @returns {Board<Roll>}
 */
export function board({ seats, rules, targets = [] }) {
  const sides = /** @type {number[]} */ (rules.dice);
  const dice = tray(sides);
  const scores = seats.map((player, seat) => score(player, seat, targets));
  const players = meadow(seats, scores);
  const sum = div({ id: "sum" });

  return {
    players: div({ class: "dice-game" }, players.element, sum),
    device: dice.element,
    goal: say("Roll the target to score, and get the most points!"),
    goalInPictures: ["two-dice", "bullseye", "star"],
    hint: ({ round }) => say("The target is {target}.", { target: targets[round - 1] }),
    letCount: (roll, pace, child) => add(sum, roll, pace, child),
    pad: (entered, entering) => dicePad(sides, entered, entering),
    ending: (end) => ({
      result:
        seats.length === 1
          ? say("{names} scored {score|# point|# points}.", { names: namesOf(seats), score: end.scores[0] })
          : undefined,
      record: scoresheet(end),
    }),
    show(moment) {
      const last = /** @type {Roll[]} */ (moment.turns).at(-1);
      // The last round's dice must not stand under this round's target.
      dice.show(targets[moment.round - 1], last?.round === moment.round ? last : undefined);
      players.show(moment);
      scores.forEach((each) => each.show(moment));
    },
    reveal: dice.roll,
    async settle(roll, pace) {
      await dice.addUp(roll, pace);
      await scores[roll.seat].enter(roll, pace);
    },
  };
}
