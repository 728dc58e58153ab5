/** Beat the Bird on the page. The tree, the spinner and the drawings are Cherry-O's. */

/** @import { Board, Table, Turn } from "../../types.js" */
import { div, html, li, p, redraw } from "../../dom.js";
import { colourStyle, figureAt, wholeFigure } from "../../faces.js";
import { nameTag } from "../../table/meadow.js";
import { moodAt, scene } from "../cherry-o/scene.js";
import { spinnerParts } from "../cherry-o/game.js";
import { path } from "./path.js";

export { emblem } from "../cherry-o/game.js";

export const files = ["game.css"];

export const invitation = "Play together";

/** @param {Turn | undefined} turn */
const hopsAfter = (turn) => /** @type {{ hops?: number } | undefined} */ (turn)?.hops ?? 0;

/**
 * @param {Table} table
 * @returns {Board}
 */
export function board(table) {
  const { seats, rules } = table;
  const parts = spinnerParts(table);
  const tree = scene(Number(rules.cherries), 0);
  const way = path(Number(rules.hops));
  const team = html("ul", { class: "team", "aria-label": "The team" });
  const distance = p({ class: "unseen" });
  tree.element.setAttribute("viewBox", `0 0 360 ${way.height}`);
  tree.element.prepend(way.ground);
  tree.element.append(way.bird);
  return {
    ...parts,
    players: div({ class: "garden", style: colourStyle(seats[0], 0) }, tree.element, distance, team),
    goal: "Pick all the cherries before the bird gets there!",
    ending: ({ winners, scores: [picked] }) =>
      winners.length
        ? { cry: "Hi Ho Cherry-O!", result: "Everybody wins!" }
        : { drawing: "bird", result: `The bird gets its supper.${picked ? ` You picked ${picked} together!` : ""}` },
    show(moment) {
      const last = moment.turns.at(-1);
      const next = moment.next;
      const seat = next ?? last?.seat ?? 0;
      parts.show(moment);
      tree.show(last?.after ?? 0);
      tree.showOwner(figureAt(seats[seat], seat, moment));
      way.show(hopsAfter(last));
      redraw(distance, way.describe(hopsAfter(last)));
      const tags = seats.map((player, each) => {
        const look = { class: each === next && "current", style: colourStyle(player, each) };
        return li(look, ...nameTag(player, each, moment, true));
      });
      redraw(team, ...tags);
    },
    settle(turn, pace, picker) {
      tree.showOwner(wholeFigure(seats[turn.seat], turn.seat, moodAt(turn)));
      return turn.outcome === "bird" ? way.hop(hopsAfter(turn), pace) : tree.play(turn, pace, picker);
    },
  };
}
