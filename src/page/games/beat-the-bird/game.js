/** Beat the Bird on the page. The tree, the spinner and the drawings are Cherry-O's. */
/** @import { Board, Table, Turn } from "../../types.js" */
import { div, html, li, p, redraw } from "../../dom.js";
import { colourOf, wholeFigure } from "../../faces.js";
import { nameTag } from "../../table/meadow.js";
import { moodAt, scene } from "../cherry-o/scene.js";
import { sectionButtons } from "../../sections.js";
import { drawSection, spinner } from "../../spinner.js";
import { path } from "./path.js";

export { emblem } from "../cherry-o/game.js";

export const files = ["game.css"];

export const invitation = { label: "Play together", picture: () => drawSection("bird") };

/** @param {Turn | undefined} turn */
const hopsAfter = (turn) => /** @type {{ hops?: number } | undefined} */ (turn)?.hops ?? 0;

/** @type {(table: Table) => Board} */
export function board({ seats, rules }) {
  const sections = /** @type {string[]} */ (rules.spinner);
  const wheel = spinner(sections);
  const tree = scene(Number(rules.cherries), 0);
  const way = path(Number(rules.hops));
  const [team, distance] = [html("ul", { class: "team", "aria-label": "The team" }), p({ class: "unseen" })];
  tree.element.setAttribute("viewBox", `0 0 360 ${way.height}`);
  tree.element.prepend(way.ground);
  tree.element.append(way.bird);
  return {
    players: div({ class: "garden colour-0" }, tree.element, distance, team),
    device: wheel.element,
    canPick: true,
    goal: "Pick all the cherries before the bird gets there!",
    goalInPictures: ["cherry-tree", "full-basket", "crown"],
    pad: (_, { record }) => sectionButtons(sections, record),
    ending: ({ winners, scores }) =>
      winners.length
        ? { cry: "Hi Ho Cherry-O!", result: "Everybody wins!" }
        : {
            drawing: "bird",
            result: `The bird gets its supper.${scores[0] ? ` You picked ${scores[0]} together!` : ""}`,
          },
    show(moment) {
      const [last, { next, winners }] = [moment.turns.at(-1), moment];
      const seat = next ?? last?.seat ?? 0;
      wheel.show(last?.index);
      tree.show(last?.after ?? 0);
      tree.showOwner(wholeFigure(seats[seat], seat, next === null ? "glad" : "calm", winners.length > 0));
      way.show(hopsAfter(last));
      redraw(distance, way.describe(hopsAfter(last)));
      redraw(
        team,
        ...seats.map((player, each) =>
          li(
            { class: `${colourOf(player, each)} ${each === next ? "current" : ""}` },
            ...nameTag(player, each, moment, true),
          ),
        ),
      );
    },
    reveal: (turn, pace) => wheel.spin(turn.index, pace),
    settle(turn, pace, picker) {
      tree.showOwner(wholeFigure(seats[turn.seat], turn.seat, moodAt(turn)));
      return turn.outcome === "bird" ? way.hop(hopsAfter(turn), pace) : tree.play(turn, pace, picker);
    },
  };
}
