/** Hi Ho! Cherry-O on the page. */

/** @import { Board, Skill, Table, Typed } from "../../types.js" */
import { colourStyle, figureAt, wholeFigure } from "../../drawings/faces.js";
import { sectionButtons } from "../../drawings/sections.js";
import { spinner } from "../../drawings/spinner.js";
import { meadow } from "../../table/meadow.js";
import { say } from "../../ui/sentences.js";
import { moodAt, scene } from "./scene.js";

export const hasArt = true;

/** @type {Skill} */
export const skill = {
  key: "picks",
  picture: "picking",
  help: say("Switch it on for each child who picks their own cherries."),
  label: (name) => say("{name} picks the cherries", { name }),
  step: say("Pick one!"),
  isNeeded: ({ before, after }) => after > before,
};

/** @param {Typed} [rules] */
export function emblem(rules) {
  const example = scene(Number(rules?.cherries ?? 10), 0);
  example.show(rules ? 0 : 3);
  example.showOwner(wholeFigure({ human: true }, 0, "calm"));
  example.element.style.cssText = colourStyle({ human: true }, 0);
  return example.element;
}

/**
 * @param {Table} table
 * @returns {Pick<Board, "device" | "pad" | "reveal" | "show">}
 */
export function spinnerParts({ rules }) {
  const sections = /** @type {string[]} */ (rules.spinner);
  const wheel = spinner(sections);
  return {
    device: wheel.element,
    pad: (_, { record }) => sectionButtons(sections, record),
    reveal: (turn, pace) => wheel.spin(turn.index, pace),
    show: ({ turns }) => wheel.show(turns.at(-1)?.index),
  };
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function board(table) {
  const { seats, rules } = table;
  const parts = spinnerParts(table);
  const trees = seats.map((_, seat) => scene(Number(rules.cherries), seat));
  const orchard = meadow(seats, trees);
  return {
    ...parts,
    players: orchard.element,
    goal: seats.length > 1 ? say("Be the first to pick all your cherries!") : say("Pick all your cherries!"),
    goalInPictures: ["cherry-tree", "full-basket", "crown"],
    letCount: (turn, pace, child) => trees[turn.seat].pickByHand(turn, pace, child),
    hasHeadStarts: /** @type {number[]} */ (rules.headStart).some(Boolean),
    ending: () => ({ cry: "Hi Ho Cherry-O!" }),
    show(moment) {
      parts.show(moment);
      orchard.show(moment);
      trees.forEach((tree, seat) => {
        tree.show(moment.scores[seat]);
        tree.showOwner(figureAt(seats[seat], seat, moment));
        tree.showStars(moment.stars[seat]);
      });
    },
    settle(turn, pace) {
      trees[turn.seat].showOwner(wholeFigure(seats[turn.seat], turn.seat, moodAt(turn)));
      return trees[turn.seat].play(turn, pace);
    },
  };
}
