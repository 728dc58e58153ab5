/** Beat the Bird on the page. The tree, the spinner and the drawings are Cherry-O's. */

/** @import { Board, Table, Turn, Typed } from "../../types.js" */
import { colourStyle } from "../../drawings/faces.js";
import { nameTag } from "../../table/meadow.js";
import { art, div, html, li, p, redraw } from "../../ui/dom.js";
import { paragraph, say } from "../../ui/sentences.js";
import { spinnerParts } from "../cherry-o/game.js";
import { moodAt, scene } from "../cherry-o/scene.js";
import { path } from "./path.js";
import { team } from "./team.js";

export { skill } from "../cherry-o/game.js";

export const invitation = say("Play together");

/** @param {Typed} [rules] */
export function emblem(rules) {
  const example = scene(Number(rules?.cherries ?? 12), 1);
  const players = ["frog", "pig", "chick"].map((face) => ({ name: face, human: true, face }));
  example.show(rules ? 0 : 4);
  example.showOwner(team(players, "calm"));
  example.element.append(art("bird", { transform: "translate(14 204) scale(-0.8 0.8)" }));
  example.element.style.cssText = colourStyle(players[0], 0);
  example.element.setAttribute("viewBox", "-28 0 372 250");
  return example.element;
}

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
  const names = html("ul", { class: "team", "aria-label": say("The team") });
  const distance = p({ class: "unseen" });
  tree.element.setAttribute("viewBox", `0 0 360 ${way.height}`);
  tree.element.prepend(way.ground);
  tree.element.append(way.bird);
  return {
    ...parts,
    players: div({ class: "garden", style: colourStyle(seats[0], 0) }, tree.element, distance, names),
    goal: say("Pick all the cherries before the bird gets there!"),
    goalInPictures: ["bird-and-tree", "full-basket", "crown"],
    letCount: tree.pickByHand,
    ending: ({ winners, scores: [picked] }) =>
      winners.length
        ? { cry: "Hi Ho Cherry-O!", result: say("Everybody wins!") }
        : {
            drawing: "bird",
            result: paragraph(
              say("The bird gets its supper."),
              picked > 0 && say("You picked {picked} together!", { picked }),
            ),
          },
    show(moment) {
      const last = moment.turns.at(-1);
      const next = moment.next;
      const hasWon = moment.winners.length > 0;
      const atEnd = hasWon ? "glad" : "sorry";
      parts.show(moment);
      tree.show(last?.after ?? 0);
      tree.showOwner(team(seats, next === null ? atEnd : "calm", { current: next, crowned: hasWon }));
      tree.showStars(moment.stars[0]);
      way.show(hopsAfter(last));
      way.showStars(moment.rivalStars);
      const won = moment.rivalStars > 0 && say("It has {count|# star|# stars}.", { count: moment.rivalStars });
      redraw(distance, paragraph(way.describe(hopsAfter(last)), won));
      const tags = seats.map((player, each) => {
        const look = { class: each === next && "current", style: colourStyle(player, each) };
        return li(look, ...nameTag(player, each, moment, true));
      });
      redraw(names, ...tags);
    },
    settle(turn, pace) {
      const isHop = turn.outcome === "bird";
      tree.showOwner(team(seats, isHop ? "sorry" : moodAt(turn), { current: turn.seat }));
      return isHop ? way.hop(hopsAfter(turn), pace) : tree.play(turn, pace);
    },
  };
}
