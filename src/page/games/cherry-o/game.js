/** Hi Ho! Cherry-O on the page. */

/** @import { Board, Table, Typed } from "../../types.js" */
import { html, keepInView } from "../../dom.js";
import { nameTag } from "../../faces.js";
import { scene } from "./scene.js";
import { sectionButtons } from "./sections.js";
import { spinner } from "./spinner.js";

export { editor } from "./sections.js";
export { drawFace } from "./spinner.js";

export const files = ["game.css", "art.svg"];

/** @param {Typed} [rules] */
export function emblem(rules) {
  const example = scene(Number(rules?.cherries ?? 10));
  example.show(rules ? 0 : 3);
  example.element.classList.add("seat-0");
  example.element.setAttribute("aria-hidden", "true");
  return example.element;
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function board(table) {
  const sections = /** @type {string[]} */ (table.rules.spinner);
  const wheel = spinner(sections);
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
  orchard.style.setProperty("--narrow-columns", String(Math.min(columns, plots.length > 6 ? 3 : 2)));
  // Many trees on a small screen have to scroll.
  const showCurrent = keepInView(orchard, () =>
    orchard.querySelector(".current")?.scrollIntoView({ block: "nearest" }),
  );

  return {
    players: orchard,
    device: wheel.element,
    canPick: true,
    pad: (record) => sectionButtons(sections, record),
    ending: () => ({ cry: "Hi Ho Cherry-O!" }),
    show(moment) {
      wheel.show(moment.turns.at(-1)?.index);
      plots.forEach(({ tag, tree, element }, seat) => {
        tag.show(moment);
        tree.show(moment.scores[seat]);
        element.classList.toggle("current", seat === moment.next || moment.winners.includes(seat));
      });
      showCurrent();
    },
    reveal: (turn, pace) => wheel.spin(turn.index, pace),
    settle: (turn, pace, picker) => plots[turn.seat].tree.play(turn, pace, picker),
  };
}
