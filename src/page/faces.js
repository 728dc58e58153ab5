/** Every player has a face and a colour, so that a child who cannot read can tell whose turn it is. */

/** @import { Moment, Seat } from "./types.js" */

import { html, svg } from "./dom.js";
import { percent } from "./words.js";

const ANIMALS = ["cat", "bear", "frog", "rabbit", "pig", "mouse"];

/**
 * @param {string} name
 * @param {string} classes
 */
function picture(name, classes) {
  return svg(
    "svg",
    { class: classes, viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("use", { href: `#${name}` }),
  );
}

/**
 * @param {number} seat
 * @param {boolean} human
 */
export function face(seat, human) {
  return picture(human ? ANIMALS[seat % ANIMALS.length] : "robot", `face seat-${seat}`);
}

/**
 * A player's face and name, with their chance of winning and, at the end, perhaps a crown.
 * @param {Seat} player
 * @param {number} seat
 */
export function nameTag(player, seat) {
  const crown = html("span", { role: "img", "aria-label": "winner" }, picture("crown", "crown"));
  const chance = html("span");
  const element = html(
    "span",
    { class: "tag" },
    face(seat, player.human),
    html("bdi", { class: "name" }, player.name),
    crown,
    html("span", { class: "chance" }, chance, html("span", { class: "unseen" }, " chance of winning")),
  );
  return {
    element,
    /** @param {Moment} moment */
    show(moment) {
      crown.hidden = !moment.winners.includes(seat);
      chance.textContent = percent(moment.chances.teamWins ?? moment.chances.wins?.[seat] ?? 0);
    },
  };
}
