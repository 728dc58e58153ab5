/** Beat the Bird on the page. The tree, the spinner and the drawings are Cherry-O's. */
/** @import { Board, Table, Turn } from "../../types.js" */
import { html } from "../../dom.js";
import { nameTag } from "../../faces.js";
import { scene } from "../cherry-o/scene.js";
import { sectionButtons } from "../cherry-o/sections.js";
import { drawFace, spinner } from "../cherry-o/spinner.js";
import { path } from "./path.js";

export { drawFace, editor, emblem } from "../cherry-o/game.js";

export const files = ["game.css"];

export const invitation = { label: "Play together", picture: () => drawFace("bird") };

/** @param {Turn | undefined} turn */
const hopsAfter = (turn) => /** @type {{ hops?: number } | undefined} */ (turn)?.hops ?? 0;

/**
 * @param {Table} table
 * @returns {Board}
 */
export function board(table) {
  const sections = /** @type {string[]} */ (table.rules.spinner);
  const wheel = spinner(sections);
  const tree = scene(Number(table.rules.cherries));
  const stones = path(Number(table.rules.hops));
  const team = table.seats.map((player, seat) => {
    const tag = nameTag(player, seat);
    return { tag, element: html("li", { class: `seat-${seat}` }, tag.element) };
  });
  const members = html("ul", { class: "team", "aria-label": "The team" }, ...team.map((each) => each.element));

  return {
    players: html("div", { class: "garden seat-0" }, members, tree.element, stones.element),
    device: wheel.element,
    canPick: true,
    pad: (record) => sectionButtons(sections, record),
    ending: ({ winners, scores }) =>
      winners.length
        ? { cry: "Hi Ho Cherry-O!", result: "Everybody wins!" }
        : {
            picture: drawFace("bird"),
            result: `The bird gets its supper.${scores[0] ? ` You picked ${scores[0]} together!` : ""}`,
          },
    show(moment) {
      const { turns, next } = moment;
      wheel.show(turns.at(-1)?.index);
      tree.show(turns.at(-1)?.after ?? 0);
      stones.show(hopsAfter(turns.at(-1)));
      team.forEach(({ tag, element }, seat) => {
        tag.show(moment);
        element.classList.toggle("current", seat === next);
      });
    },
    reveal: (turn, pace) => wheel.spin(turn.index, pace),
    settle: (turn, pace, picker) =>
      turn.outcome === "bird" ? stones.hop(hopsAfter(turn), pace) : tree.play(turn, pace, picker),
  };
}
