/** The players as a row of faces, each with their name, their chance and perhaps a head start. */

/** @import { Actions } from "./setup.js" */
/** @import { State } from "./state.js" */
import { button, html } from "../dom.js";
import { face } from "../faces.js";
import { percent } from "../words.js";
import { perSeat } from "./choices.js";
import { stepper } from "./rules.js";
import { settingsShown, withPlayer, withSeats, withSetting } from "./state.js";

const MOST_LARGE_CARDS = 6;

/** @type {(state: State, actions: Actions) => Element} */
export function playerCards(state, actions) {
  const seats = state.players.length;
  const add = button(
    { id: "add-player", class: `kind seat-${seats}` },
    () => actions.change((now) => withSeats(now, seats + 1, true)),
    face(seats, true),
    "Add a player",
  );
  return html(
    "ol",
    { id: "players", class: seats > MOST_LARGE_CARDS && "crowded", "aria-label": "Players" },
    ...state.players.map((_, seat) => card(state, seat, actions)),
    seats < state.game.mostPlayers && html("li", { class: "empty" }, add),
  );
}

/** @type {(state: State, seat: number, actions: Actions) => Element} */
function card(state, seat, { change, reorder }) {
  const { name = "", human } = state.players[seat];
  const who = `Player ${seat + 1}`;
  const others = [...state.players.keys()].filter((each) => each !== seat);
  const wins = others.length && !state.problem ? state.preview?.wins?.[seat] : undefined;
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change((now) => withPlayer(now, seat, { name: target.value }));
  return html(
    "li",
    { class: `seat-${seat}` },
    button(
      { class: "kind" },
      () => change((now) => withPlayer(now, seat, { human: !human })),
      face(seat, human),
      html("span", { class: "unseen" }, `${who}: `),
      human ? "Person" : "Computer",
    ),
    others.length > 0 && button({ class: "remove", "aria-label": `Remove ${who}` }, () => reorder(others), "×"),
    html("input", { type: "text", placeholder: "Name", "aria-label": `${who}'s name`, value: name, oninput }),
    headStart(state, seat, change),
    html("b", { class: "wins" }, wins !== undefined && `Wins ${percent(wins, 0)}`),
  );
}

/** @type {(state: State, seat: number, change: Actions["change"]) => Element | undefined} */
function headStart(state, seat, change) {
  const setting = perSeat(state.game);
  if (setting) {
    const starts = state.players.map((_, each) => settingsShown(state)[setting.key].split(",")[each] || "0");
    const name = `Player ${seat + 1}'s ${setting.label.toLowerCase()}`;
    const steps = stepper(name, setting, starts, seat, (text) => change((now) => withSetting(now, setting.key, text)));
    return html("span", { class: "head-start" }, html("small", {}, setting.label), steps);
  }
}
