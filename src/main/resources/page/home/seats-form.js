/** Who is playing. The same family usually plays again, so the seats are remembered. */

/** @import { Game, Guest } from "../types.js" */

import { button, html } from "../dom.js";
import { face } from "../faces.js";
import { reasonFor } from "../form.js";
import { recall, remember } from "../memory.js";

/**
 * @param {Game} game
 * @param {(players: number) => void} onCount
 */
export function seatsForm(game, onCount) {
  /** @type {Guest[]} */
  const usual = Array.from({ length: game.usualPlayers }, (_, seat) => ({ human: seat === 0 }));
  const guests = recall(`seats.${game.id}`, usual);
  const list = html("ol", { class: "seats" });
  const lineup = html("span", { class: "lineup" });
  const reason = html("p", { class: "reason", role: "alert" });
  const add = button({}, () => resize(guests.length + 1), "Add a player");
  const remove = button({}, () => resize(guests.length - 1), "One fewer");

  function changed() {
    remember(`seats.${game.id}`, guests);
    lineup.replaceChildren(...guests.map((guest, seat) => face(seat, guest.human)));
  }

  /**
   * @param {Guest} guest
   * @param {number} seat
   */
  function row(guest, seat) {
    const name = html("input", { type: "text", placeholder: "Name", "aria-label": `Player ${seat + 1}'s name` });
    const kind = html(
      "select",
      { "aria-label": `Player ${seat + 1} is a` },
      html("option", {}, "Human"),
      html("option", {}, "Computer"),
    );
    const item = html("li", {}, face(seat, guest.human), name, kind);
    name.value = guest.name ?? "";
    kind.selectedIndex = guest.human ? 0 : 1;
    item.addEventListener("input", () => {
      guest.name = name.value.trim() || undefined;
      guest.human = kind.selectedIndex === 0;
      item.firstChild?.replaceWith(face(seat, guest.human));
      changed();
    });
    return item;
  }

  /** @param {number} players */
  function resize(players) {
    guests.splice(players);
    while (guests.length < players) {
      guests.push({ human: true });
    }
    list.replaceChildren(...guests.map(row));
    add.disabled = players >= game.mostPlayers;
    remove.disabled = players <= 1;
    changed();
    onCount(players);
  }

  resize(guests.length);
  return {
    element: html("div", {}, list, reason, html("div", { class: "row" }, add, remove)),
    lineup,
    read: () => guests,
    /** @param {unknown} error */
    explain(error) {
      reason.textContent = reasonFor(error, "seats");
      return reason.textContent !== "";
    },
  };
}
