/** The players as a row of faces, each with their name, their chance and perhaps a head start. */

/** @import { Actions } from "./setup.js" */
/** @import { State } from "./state.js" */
import { animalName, ANIMALS, colourStyle, face, nameOf, usualName } from "../drawings/faces.js";
import { gameLooks } from "../game-looks.js";
import { button, div, html, li, span, unseen } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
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
  return html(
    "ol",
    { id: "players", class: seats > MOST_LARGE_CARDS && "crowded", "aria-label": say("Players") },
    ...state.players.map((_, seat) => card(state, seat, actions)),
    seats < state.game.mostPlayers && emptySeat(state, actions),
  );
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @returns {Element}
 */
function emptySeat(state, { change }) {
  const seat = state.players.length;
  const seated = withSeats(state, seat + 1, true);
  const newcomer = face(seated.players[seat], seat);
  const add = button({ id: "add-player", class: "kind" }, () => change(seated), newcomer, say("Add a player"));
  return li({ class: "empty" }, add);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {Actions["change"]} change
 */
function chooseAnimal(state, seat, change) {
  const player = state.players[seat];
  /** @param {State} next */
  const choose = (next) => () => {
    dialog.close();
    change(next);
  };
  const animals = ANIMALS.map((animal) =>
    button(
      { "aria-label": animalName(animal), "aria-pressed": player.human && animal === player.face },
      choose(withAnimal(state, seat, animal)),
      face({ human: true, face: animal }, seat),
    ),
  );
  const asComputer = choose(withPlayer(state, seat, { human: false }));
  const robot = face({ ...player, human: false }, seat);
  const computer = button({ "aria-pressed": !player.human }, asComputer, robot, say("Computer"));
  const dialog = openDialog(
    say("Who is player {number}?", { number: seat + 1 }),
    div({ class: "animals" }, ...animals),
    computer,
  );
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {Actions} actions
 * @returns {Element}
 */
function card(state, seat, { change, reorder }) {
  const player = state.players[seat];
  const number = seat + 1;
  const who = say("Player {number}", { number });
  const name = player.name ?? "";
  const usual = usualName(state.players, seat);
  const placeholder = usual ? nameOf({ ...player, name: usual }) : say("Name");
  const { skill } = gameLooks[state.game.id];
  const others = [...state.players.keys()].filter((each) => each !== seat);
  const wins = others.length && !state.problem ? state.preview?.wins?.[seat] : undefined;
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change(withPlayer(state, seat, { name: target.value }));
  const kind = [face(player, seat), unseen(who, ": "), player.human ? say("Person") : say("Computer")];
  const goFirst = {
    class: "go-first",
    "aria-label": say("Player {number} goes first", { number }),
    title: say("Go first"),
  };
  return li(
    { style: colourStyle(player, seat) },
    button({ class: "kind" }, () => chooseAnimal(state, seat, change), ...kind),
    seat > 0 && button(goFirst, () => reorder([seat, ...others]), say("←1st")),
    others.length > 0 &&
      button({ class: "remove", "aria-label": say("Remove Player {number}", { number }) }, () => reorder(others), "×"),
    html("input", {
      type: "text",
      placeholder,
      "aria-label": say("Player {number}'s name", { number }),
      value: name,
      oninput,
    }),
    headStart(state, seat, change),
    html("b", { class: "wins" }, wins !== undefined && say("Wins {wins:0%}", { wins })),
    skill &&
      player.human &&
      !state.choices.keepScore &&
      levelSwitch({}, skill, name.trim() || who, doesThemselves(player, skill), (on) =>
        change(withPlayer(state, seat, { [skill.key]: on })),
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
  const setting = perSeat({ settings: settingsOnOffer(state) });
  if (setting) {
    const starts = state.players.map((_, each) => settingsShown(state)[setting.key].split(",")[each] || "0");
    const name = say("Player {number}'s head start", { number: seat + 1 });
    const steps = stepper(name, setting, starts, seat, (text) => change(withSetting(state, setting.key, text)));
    return span({ class: "head-start" }, html("small", {}, setting.label), steps);
  }
}
