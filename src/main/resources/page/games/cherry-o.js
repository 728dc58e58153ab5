/** Hi Ho! Cherry-O on the page. */

/** @import { Board, Table } from "../types.js" */

import { html } from "../dom.js";
import { nameTag } from "../faces.js";
import { scene } from "./cherry-o/scene.js";
import { spinner } from "./cherry-o/spinner.js";

const MOST_NARROW_COLUMNS = 3;

export function emblem() {
  const example = scene(10);
  example.show(3);
  example.element.classList.add("seat-0");
  example.element.setAttribute("aria-hidden", "true");
  return example.element;
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function board(table) {
  const wheel = spinner(/** @type {string[]} */ (table.rules.spinner));
  const plots = table.seats.map((player, seat) => {
    const tag = nameTag(player, seat);
    const tree = scene(Number(table.rules.cherries));
    return { tag, tree, element: html("li", { class: `plot seat-${seat}` }, tag.element, tree.element) };
  });
  const orchard = html(
    "ul",
    { class: "orchard", tabindex: 0, "aria-label": "Trees and baskets" },
    ...plots.map((plot) => plot.element),
  );
  // A tree with its basket is wider than it is tall, so two are largest one above the other.
  const columns = plots.length === 2 ? 1 : Math.ceil(Math.sqrt(plots.length));
  orchard.style.setProperty("--columns", String(columns));
  orchard.style.setProperty("--narrow-columns", String(Math.min(columns, MOST_NARROW_COLUMNS)));
  return {
    players: orchard,
    luck: wheel.element,
    cry: "Hi Ho Cherry-O!",
    show(moment) {
      wheel.show(moment.turns.at(-1)?.index);
      plots.forEach(({ tag, tree, element }, seat) => {
        tag.show(moment);
        tree.show(moment.scores[seat]);
        element.classList.toggle("current", seat === moment.next || moment.winners.includes(seat));
      });
      // Many trees on a small screen have to scroll.
      orchard.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    },
    reveal: (turn, pace) => wheel.spin(turn.index, pace),
    settle: (turn, pace) => plots[turn.seat].tree.play(turn, pace),
  };
}
