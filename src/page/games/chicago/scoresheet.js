/** A row for each target and a column for each player. The names and totals stay in view while the rest scrolls. */

/** @import { Moment, Seat } from "../../types.js" */
/** @import { Pace } from "../../table/pace.js" */
/** @import { Roll } from "./game.js" */

import { html, keepInView } from "../../dom.js";
import { nameTag } from "../../faces.js";

const CHEER_MS = 700;

/**
 * @param {Seat[]} seats
 * @param {number[]} targets
 */
export function scoresheet(seats, targets) {
  const heads = seats.map((player, seat) => {
    const tag = nameTag(player, seat);
    const score = html("span", { class: "score" });
    return { tag, score, element: html("th", { scope: "col", class: `seat-${seat}` }, tag.element, score) };
  });
  const corner = html("th", { scope: "col" }, "Target");
  const cells = targets.map(() => seats.map((_, seat) => html("td", { class: `seat-${seat}` })));
  const rows = targets.map((target, i) => html("tr", {}, html("th", { scope: "row" }, String(target)), ...cells[i]));
  const element = html(
    "div",
    { class: "sheet", tabindex: 0, role: "region", "aria-label": "Scoresheet" },
    html(
      "table",
      {},
      html("thead", {}, html("tr", {}, corner, ...heads.map((head) => head.element))),
      html("tbody", {}, ...rows),
    ),
  );
  const inOrder = cells.flat();
  /** @type {Roll[]} */
  let written = [];

  /**
   * @param {HTMLElement} cell
   * @param {Roll | undefined} roll
   */
  function write(cell, roll) {
    cell.replaceChildren(
      roll ? `${roll.die1} + ${roll.die2}` : "",
      roll?.points ? html("b", {}, ` ★ ${roll.points}`) : "",
    );
    cell.classList.toggle("hit", Boolean(roll?.points));
  }

  /**
   * Brings a cell to the middle of what the fixed headings leave free, without moving the page.
   * @param {HTMLElement} cell
   */
  function scrollTo(cell) {
    const [sheet, place] = [element.getBoundingClientRect(), cell.getBoundingClientRect()];
    element.scrollBy(
      (place.left + place.right - sheet.left - corner.offsetWidth - sheet.right) / 2,
      (place.top + place.bottom - sheet.top - corner.offsetHeight - sheet.bottom) / 2,
    );
  }

  let latest = inOrder[0];
  const showLatest = keepInView(element, () => scrollTo(latest));

  return {
    element,
    /**
     * @param {Moment} moment
     * @param {Roll[]} rolls
     */
    show(moment, rolls) {
      inOrder.forEach((cell, i) => rolls[i]?.outcome !== written[i]?.outcome && write(cell, rolls[i]));
      written = rolls;
      heads.forEach((head, seat) => {
        head.tag.show(moment);
        head.score.textContent = String(moment.scores[seat]);
        head.element.classList.toggle("current", seat === moment.next || moment.winners.includes(seat));
      });
      rows.forEach((row, i) => row.classList.toggle("now", moment.next !== null && i === moment.round - 1));
      element.querySelector(".waiting")?.classList.remove("waiting");
      inOrder[rolls.length]?.classList.add("waiting");
      latest = inOrder[rolls.length] ?? cells[cells.length - 1][moment.winners[0]];
      showLatest();
    },
    /**
     * @param {Roll} roll
     * @param {Pace} pace
     */
    async enter(roll, pace) {
      const { score } = heads[roll.seat];
      write(cells[roll.round - 1][roll.seat], roll);
      score.textContent = String(roll.after);
      if (roll.points) {
        await pace.move(
          score,
          ["none", "scale(1.7)", "none"].map((transform) => ({ transform })),
          CHEER_MS,
        );
      }
    },
  };
}
