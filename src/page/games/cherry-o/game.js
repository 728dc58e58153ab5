/** Hi Ho! Cherry-O on the page. */

/** @import { Board, Table, Typed } from "../../types.js" */
import { wholeFigure } from "../../faces.js";
import { meadow } from "../../table/meadow.js";

import { moodAt, scene } from "./scene.js";
import { sectionButtons } from "../../sections.js";
import { spinner } from "../../spinner.js";

export const files = ["game.css", "art.svg"];

/** @param {Typed} [rules] */
export function emblem(rules) {
  const example = scene(Number(rules?.cherries ?? 10), 0);
  example.show(rules ? 0 : 3);
  example.showOwner(wholeFigure({ human: true }, 0, "calm"));
  example.element.classList.add("colour-0");
  example.element.setAttribute("aria-hidden", "true");
  return example.element;
}

/** @type {(table: Table) => Board} */
export function board({ seats, rules }) {
  const sections = /** @type {string[]} */ (rules.spinner);
  const wheel = spinner(sections);
  const trees = seats.map((_, seat) => scene(Number(rules.cherries), seat));
  const orchard = meadow(
    seats,
    trees.map((tree) => tree.element),
  );
  return {
    players: orchard.element,
    device: wheel.element,
    canPick: true,
    goal: seats.length > 1 ? "Be the first to pick all your cherries!" : "Pick all your cherries!",
    goalInPictures: ["cherry-tree", "full-basket", "crown"],
    pad: (_, { record }) => sectionButtons(sections, record),
    ending: () => ({ cry: "Hi Ho Cherry-O!" }),
    show(moment) {
      wheel.show(moment.turns.at(-1)?.index);
      orchard.show(moment);
      trees.forEach((tree, seat) => {
        tree.show(moment.scores[seat]);
        tree.showOwner(
          wholeFigure(seats[seat], seat, moment.next === null ? "glad" : "calm", moment.winners.includes(seat)),
        );
      });
    },
    reveal: (turn, pace) => wheel.spin(turn.index, pace),
    settle(turn, pace, picker) {
      trees[turn.seat].showOwner(wholeFigure(seats[turn.seat], turn.seat, moodAt(turn)));
      return trees[turn.seat].play(turn, pace, picker);
    },
  };
}
