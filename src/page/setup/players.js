/** The players as a row of faces, each with their name, their chance and perhaps a head start. */

/** @import { Actions } from "./setup.js" */
/** @import { State } from "./state.js" */
import { ANIMALS, colourStyle, face, usualName } from "../drawings/faces.js";
import { gameLooks } from "../game-looks.js";
import { button, div, html, li, openDialog, span } from "../ui/dom.js";
import { percent } from "../ui/words.js";
import { perSeat } from "./choices.js";
import { doesThemselves, levelSwitch } from "./levels.js";
import { stepper } from "./rules.js";
import { settingsOnOffer, settingsShown, withAnimal, withPlayer, withSeats, withSetting } from "./state.js";

const MOST_LARGE_CARDS = 6;

/**
 * @param {State} state
 * @param {Actions} actions
 * @returns {Element}
 */
export function playerCards(state, actions) {
  const seats = state.players.length;
  /** @param {State} now */
  const seated = (now) => withSeats(now, seats + 1, true);
  const newcomer = face(seated(state).players[seats], seats);
  const add = button({ id: "add-player", class: "kind" }, () => actions.change(seated), newcomer, "Add a player");
  return html(
    "ol",
    { id: "players", class: seats > MOST_LARGE_CARDS && "crowded", "aria-label": "Players" },
    ...state.players.map((_, seat) => card(state, seat, actions)),
    seats < state.game.mostPlayers && li({ class: "empty" }, add),
  );
}

/**
 * @param {import("../types.js").Player} player
 * @param {number} seat
 * @param {Actions["change"]} change
 */
function chooseAnimal(player, seat, change) {
  /** @param {(state: State) => State} step */
  const choose = (step) => () => {
    dialog.close();
    change(step);
  };
  const animals = ANIMALS.map((animal) =>
    button(
      { "aria-label": animal, "aria-pressed": player.human && animal === player.face },
      choose((now) => withAnimal(now, seat, animal)),
      face({ human: true, face: animal }, seat),
    ),
  );
  const asComputer = choose((now) => withPlayer(now, seat, { human: false }));
  const robot = face({ ...player, human: false }, seat);
  const computer = button({ "aria-pressed": !player.human }, asComputer, robot, "Computer");
  const dialog = openDialog(`Who is player ${seat + 1}?`, div({ class: "animals" }, ...animals), computer);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {Actions} actions
 * @returns {Element}
 */
function card(state, seat, { change, reorder }) {
  const player = state.players[seat];
  const who = `Player ${seat + 1}`;
  const name = player.name ?? "";
  const placeholder = usualName(state.players, seat) ?? "Name";
  const { skill } = gameLooks[state.game.id];
  const others = [...state.players.keys()].filter((each) => each !== seat);
  const wins = others.length && !state.problem ? state.preview?.wins?.[seat] : undefined;
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change((now) => withPlayer(now, seat, { name: target.value }));
  const kind = [face(player, seat), span({ class: "unseen" }, `${who}: `), player.human ? "Person" : "Computer"];
  const goFirst = { class: "go-first", "aria-label": `${who} goes first`, title: "Go first" };
  return li(
    { style: colourStyle(player, seat) },
    button({ class: "kind" }, () => chooseAnimal(player, seat, change), ...kind),
    seat > 0 && button(goFirst, () => reorder([seat, ...others]), "←1st"),
    others.length > 0 && button({ class: "remove", "aria-label": `Remove ${who}` }, () => reorder(others), "×"),
    html("input", { type: "text", placeholder, "aria-label": `${who}'s name`, value: name, oninput }),
    headStart(state, seat, change),
    html("b", { class: "wins" }, wins !== undefined && `Wins ${percent(wins, 0)}`),
    skill &&
      player.human &&
      !state.choices.keepScore &&
      levelSwitch({}, skill, name.trim() || who, doesThemselves(player, skill), (on) =>
        change((now) => withPlayer(now, seat, { [skill.key]: on })),
      ),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {Actions["change"]} change
 * @returns {Element | undefined}
 */
function headStart(state, seat, change) {
  const setting = perSeat({ ...state.game, settings: settingsOnOffer(state) });
  if (setting) {
    const starts = state.players.map((_, each) => settingsShown(state)[setting.key].split(",")[each] || "0");
    const name = `Player ${seat + 1}'s ${String(setting.label).toLowerCase()}`;
    const steps = stepper(name, setting, starts, seat, (text) => change((now) => withSetting(now, setting.key, text)));
    return span({ class: "head-start" }, html("small", {}, setting.label), steps);
  }
}
