/** The players as a row of faces, each with their name, their chance and perhaps a head start. */
/** @import { Game, Player, Preview } from "../types.js" */
import { button, html } from "../dom.js";
import { face } from "../faces.js";
import { percent } from "../words.js";
import { choicesOf, playersOf, rememberPlayers, seatPlayers } from "./choices.js";
import { stepper } from "./stepper.js";

const MOST_LARGE_CARDS = 6;

/**
 * @param {Game} game
 * @param {{ resized: (removed?: number) => void, set: (key: string, text: string) => void }} on
 */
export function playersPanel(game, on) {
  let players = playersOf(game);
  const perSeat = game.settings.find(({ shape }) => shape === "seats");
  const element = html("ol", { id: "players", "aria-label": "Players" });
  /** @type {ReturnType<typeof card>[]} */
  let cards = [];

  /**
   * @param {Player} player
   * @param {number} seat
   */
  function card(player, seat) {
    const who = `Player ${seat + 1}`;
    const kind = button({ class: "kind" }, () => {
      player.human = !player.human;
      rememberPlayers(players);
      drawKind();
    });
    const drawKind = () =>
      kind.replaceChildren(
        face(seat, player.human),
        html("span", { class: "unseen" }, `${who}: `),
        player.human ? "Person" : "Computer",
      );
    drawKind();
    const name = html("input", {
      type: "text",
      placeholder: "Name",
      "aria-label": `${who}'s name`,
      value: player.name ?? "",
    });
    name.addEventListener("input", () => {
      player.name = name.value.trim() || undefined;
      rememberPlayers(players);
    });
    const remove = button({ class: "remove", "aria-label": `Remove ${who}` }, () => resize(seat), "×");
    remove.hidden = players.length === 1;
    const start = perSeat && stepper(`${who}'s ${perSeat.label.toLowerCase()}`, perSeat, changeStarts);
    const chance = html("b", { class: "wins" });
    const parts = start ? [html("span", { class: "head-start" }, html("small", {}, perSeat.label), start.element)] : [];
    return { start, chance, element: html("li", { class: `seat-${seat}` }, kind, remove, name, ...parts, chance) };
  }

  function changeStarts() {
    on.set(perSeat?.key ?? "", cards.map(({ start }) => start?.value()).join(","));
  }

  /** @param {number[]} starts to show until the next preview comes */
  function draw(starts) {
    cards = players.map(card);
    cards.forEach(({ start }, seat) => start?.show(starts[seat] ?? 0));
    const add = button(
      { id: "add-player", class: `kind seat-${players.length}` },
      () => resize(),
      face(players.length, true),
      "Add a player",
    );
    element.classList.toggle("crowded", players.length > MOST_LARGE_CARDS);
    element.replaceChildren(
      ...cards.map((each) => each.element),
      players.length < game.mostPlayers ? html("li", { class: "empty" }, add) : "",
    );
  }

  /** @param {number} [removed] a seat, or nothing to add one */
  function resize(removed) {
    if (removed === undefined) {
      players = seatPlayers(game, players.length + 1, { human: true });
    } else {
      players.splice(removed, 1);
    }
    rememberPlayers(players);
    draw(cards.filter((_, seat) => seat !== removed).map(({ start }) => start?.value() ?? 0));
    element.lastElementChild?.querySelector("button")?.focus();
    on.resized(removed);
  }

  draw((choicesOf(game).typed[perSeat?.key ?? ""] ?? "0").split(",").map(Number));
  return {
    element,
    count: () => players.length,
    /** @param {Preview} preview */
    show({ rules, wins }) {
      cards.forEach(({ start, chance }, seat) => {
        start?.show(/** @type {number[]} */ (rules[perSeat?.key ?? ""])[seat]);
        chance.textContent = wins && wins.length > 1 ? `Wins ${percent(wins[seat], 0)}` : "";
      });
    },
  };
}
