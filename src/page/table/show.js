/** Shows a table's state. The board draws and moves itself, and the rest is drawn afresh. */

/** @import { Board } from "../types.js" */
/** @import { State, Switch } from "./state.js" */
/** @import { Actions } from "./table.js" */
import { backend } from "../api.js";
import {
  art,
  button,
  byId,
  div,
  html,
  notify,
  openDialog,
  p,
  picture,
  row,
  setScreen,
  span,
  svg,
  toggle,
} from "../dom.js";
import { downloadGame } from "../downloads.js";
import { colourOf, face } from "../faces.js";
import { invitation } from "../invitation.js";
import { capitalised, percent } from "../words.js";
import { drawChancesChart, ending } from "./ending.js";
import { canSpeak } from "./speech.js";
import { isOver, isWaiting, momentOf } from "./state.js";

/** @type {(state: State, board: Board, actions: Actions) => void} */
export function show(state, board, actions) {
  const { table, playing, switches } = state;
  const [over, isStill] = [isOver(state), !playing || playing === "between"];
  const isNew = state.shown === 0 && isStill;
  const modes = {
    over,
    playing,
    asking: state.asking,
    picking: playing === "picking",
    "keeping-score": table.keepScore,
    "with-chances": switches.chances,
  };
  const horizon = svg(
    "svg",
    { id: "horizon", viewBox: "0 0 1600 240", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
    art("hills"),
  );
  // A flick ends like a tap, with the finger lifted, though perhaps somewhere else.
  const flickable = { "data-drawing": true, onpointerup: actions.go, onclick: actions.go };
  setScreen(
    table.title,
    tools(state, board, actions),
    horizon,
    p({ id: "house-rules" }, table.houseRulesInWords),
    div(
      {
        id: "stage",
        class: Object.keys(modes)
          .filter((mode) => Reflect.get(modes, mode))
          .join(" "),
      },
      div({ id: "field" }, isNew && goal(board), div({ id: "board", "data-drawing": true })),
      div(
        { id: "side" },
        table.keepScore
          ? div({ id: "device" }, board.pad(state.entered, actions))
          : div({ id: "device", ...flickable }),
        talk(state, board, actions),
        over && ending(state, board, actions),
      ),
    ),
  );
  if (!board.players.isConnected) {
    byId("board").append(board.players);
    byId("device").append(table.keepScore ? "" : board.device);
  }
  if (isStill) {
    board.show(momentOf(state));
  }
  if (over && switches.chances) {
    drawChancesChart(table);
  }
}

/** @type {(state: State, board: Board, actions: Actions) => import("../dom.js").Child[]} */
function tools({ table, switches }, board, { flip }) {
  /** @type {(label: string, id: string, key: Switch, disabled?: boolean) => Element} */
  const flipper = (label, id, key, disabled) =>
    toggle(label, { id, checked: switches[key], disabled }, (on) => flip(key, on));
  const speaker = picture("", switches.sound ? "sound-on" : "sound-off");
  return [
    button(
      { id: "sound", "aria-label": "Sound", "aria-pressed": switches.sound },
      () => flip("sound", !switches.sound),
      speaker,
    ),
    board.canPick && !table.keepScore && flipper("Let me pick", "pick", "pick"),
    flipper("Chances", "chances", "chances"),
    flipper("Read aloud", "read-aloud", "readAloud", !canSpeak()),
    button({ id: "share" }, () => share(table.id).catch(notify), "Share"),
  ];
}

/** @param {string} id */
async function share(id) {
  const elsewhere = backend.hasServer
    ? await invitation(`/table/${id}`, "Anyone with this link can watch, take turns and delete the game.")
    : p({}, "Download the game, and send it to the other device. There, open Potluck and tap Open a saved game.");
  openDialog(
    "Play on another device",
    elsewhere,
    button({}, () => downloadGame(id).catch(notify), "Download the game"),
  );
}

/** @param {Board} board */
function goal({ goal: sentence, goalInPictures }) {
  const steps = goalInPictures.flatMap((name) => [picture("leads-to", "leads-to"), picture("", name)]).slice(1);
  return div({ id: "goal", class: "card" }, row(...steps), p({}, sentence));
}

/** @type {(state: State, board: Board) => string} */
export function whoseTurn(state, board) {
  const moment = momentOf(state);
  return moment.next === null
    ? ""
    : `${state.table.seats[moment.next].name}, it is your turn. ${board.hint?.(moment) ?? ""}`.trim();
}

/** @type {(state: State, board: Board, actions: Actions) => Element} The big button, and the words around it. */
function talk(state, board, actions) {
  const { table, playing, hurried } = state;
  const moment = momentOf(state);
  const { round, chances, next } = moment;
  const hint = table.keepScore && board.hint && html("b", {}, ` ${board.hint(moment)}`);
  const seat = next ?? 0;
  const player = table.seats[seat];
  const [picking, behind] = [Boolean(state.toPick), table.round - round > 1];
  const ready = picking || isWaiting({ ...state, asking: false });
  const verb = picking ? "Pick one! " : `${capitalised(table.action)}! `;
  const canHurry = playing && (!player.human || picking || behind || hurried);
  const tie = span({ class: "chance" }, Boolean(chances.tie) && ` · a tie: ${percent(chances.tie ?? 0)}`);
  return div(
    { id: "talk" },
    p({ id: "round" }, `Round ${round}${behind ? ", with more to show" : ""}`, hint, tie),
    p({ id: "said", role: "status" }, state.said),
    p({ id: "whose-turn", class: "unseen", role: "status" }, !playing && whoseTurn(state, board)),
    // Not "disabled", which would take the keyboard's focus away between turns.
    button(
      { id: "go", class: colourOf(player, seat), "aria-disabled": !ready, "data-repeats": picking },
      actions.go,
      picking ? picture("face", "big-cherry") : face(player, seat),
      span({}, ready && verb, html("small", {}, html("bdi", {}, player.name))),
    ),
    table.keepScore
      ? button(
          { id: "undo", "aria-disabled": !table.turns.length && !state.entered.some(Boolean) },
          actions.undo,
          "Undo",
        )
      : button(
          { id: "hurry", class: !canHurry && "idle", "data-repeats": true },
          actions.hurry,
          hurried ? "Skip" : "Hurry",
        ),
  );
}
