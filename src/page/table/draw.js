/** Draws a table's state. The board draws and moves itself, and the rest is drawn afresh. */

/** @import { Board } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { State } from "./state.js" */
/** @import { Actions } from "./actions.js" */
import { colourStyle, face, nameOf } from "../drawings/faces.js";
import { art, button, byId, div, html, p, picture, row, span, svg } from "../ui/dom.js";
import { setScreen } from "../ui/screen.js";
import { paragraph, say } from "../ui/sentences.js";
import { drawChancesChart, ending, resultOf } from "./ending.js";
import { isOver, isWaiting, momentOf } from "./state.js";
import { isOn } from "./switches.js";
import { tools } from "./tools.js";
import { turnOfTouch } from "./turn-taking.js";

/** @type {Record<string, Words>} */
const ORDERS = { spin: say("Spin!"), roll: say("Roll!") };

const HORIZON = { id: "horizon", viewBox: "0 0 1600 240", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true };

/**
 * @param {State} state
 * @param {Board} board
 * @param {Actions} actions
 */
export function draw(state, board, actions) {
  const { table, playing } = state;
  const over = isOver(state);
  const isStill = !playing || playing === "between";
  const isNew = state.shown === 0 && isStill;
  const modes = {
    over,
    playing,
    sending: state.sending,
    passing: state.isPassing,
    picking: playing === "picking",
    "keeping-score": table.keepScore,
    "with-chances": isOn("chances"),
  };
  const classes = Object.entries(modes).flatMap(([mode, on]) => (on ? [mode] : []));
  setScreen(
    table.page.title,
    [sun(), ...tools(state, actions)],
    svg("svg", HORIZON, art("hills")),
    p({ id: "house-rules" }, table.page.houseRules),
    div(
      { id: "stage", class: classes.join(" ") },
      div({ id: "field" }, isNew && goal(board), div({ id: "board", "data-drawing": true })),
      div(
        { id: "side", "data-turn": turnOfTouch(state) },
        device(state, board, actions),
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
  if (over && isOn("chances")) {
    drawChancesChart(table);
  }
}

/**
 * The place for the spinner or the dice, or a scorekeeper's pad.
 * @param {State} state
 * @param {Board} board
 * @param {Actions} actions
 */
function device(state, board, actions) {
  if (state.table.keepScore) {
    return div({ id: "device" }, board.pad(state.entered, actions));
  }
  const { isChildsMove } = state;
  const touch = { "data-flicks": isChildsMove || isWaiting(state), "data-repeats": isChildsMove, onclick: actions.go };
  return div({ id: "device", "data-drawing": true, ...touch });
}

/** It stands in the bar, where nothing ever covers it. */
function sun() {
  const parts = [art("rays", { class: "rays" }), art("sun-face"), art("sunglasses", { class: "surprise" })];
  return svg("svg", { id: "sun", viewBox: "-50 -50 100 100", "aria-hidden": true, "data-poke": "sun" }, ...parts);
}

/** @param {Board} board */
function goal({ goal: sentence, goalInPictures }) {
  const steps = goalInPictures.flatMap((name, i) => [
    i > 0 && picture({ class: "leads-to" }, "leads-to"),
    picture({}, name),
  ]);
  return div({ id: "goal", class: "card" }, row(...steps), p({}, sentence));
}

/**
 * @param {State} state
 * @param {Board} board
 * @returns {Words}
 */
function whoseTurn(state, board) {
  const moment = momentOf(state);
  return moment.next === null
    ? ""
    : paragraph(
        say("{name}, it is your turn.", { name: nameOf(state.table.seats[moment.next]) }),
        board.hint?.(moment),
      );
}

/**
 * What is read aloud once the turns are over: the result, or whose turn it is.
 * @param {State} state
 * @param {Board} board
 */
export function announcement(state, board) {
  if (isOver(state)) {
    return resultOf(state.table, board);
  }
  return paragraph(state.shown === 0 && board.goal, whoseTurn(state, board));
}

/**
 * The big button, and the words around it.
 * @param {State} state
 * @param {Board} board
 * @param {Actions} actions
 * @returns {Element}
 */
function talk(state, board, actions) {
  const { table, playing, hurried, isChildsMove } = state;
  const moment = momentOf(state);
  const { round, chances, next } = moment;
  const hint = table.keepScore && board.hint && html("b", {}, " ", board.hint(moment));
  const seat = next ?? 0;
  const player = table.seats[seat];
  const counting = isChildsMove ? state.skill : undefined;
  const behind = table.round - round > 1;
  const ready = isChildsMove || isWaiting({ ...state, sending: false });
  const order = ready ? (counting?.step ?? ORDERS[table.action]) : state.isPassing && say("Your turn!");
  // A child who just misses the big button must not have their cherries picked for them.
  const canHurry = playing && !isChildsMove && (!player.human || behind || hurried);
  const pace = hurried ? say("Skip") : say("Hurry");
  const hurry = button({ id: "hurry", class: !canHurry && "idle", "data-repeats": true }, actions.hurry, pace);
  const canUndo = table.turns.length > 0 || state.entered.some(Boolean);
  const { tie = 0 } = chances;
  const tieChance = span({ class: "chance" }, ...(tie > 0 ? [" · ", say("a tie: {tie:1%}", { tie })] : []));
  const progress = behind ? say("Round {round}, with more to show", { round }) : say("Round {round}", { round });
  return div(
    { id: "talk" },
    p({ id: "round" }, progress, hint, tieChance),
    p({ id: "said", role: "status" }, state.said),
    p({ id: "whose-turn", class: "unseen", role: "status" }, !playing && whoseTurn(state, board)),
    // Not "disabled", which would take the keyboard's focus away between turns.
    button(
      { id: "go", style: colourStyle(player, seat), "aria-disabled": !ready, "data-repeats": isChildsMove },
      actions.go,
      counting ? picture({ class: "face" }, counting.picture) : face(player, seat),
      span({}, order, " ", html("small", {}, html("bdi", {}, nameOf(player)))),
    ),
    table.keepScore ? button({ id: "undo", "aria-disabled": !canUndo }, actions.undo, say("Undo")) : hurry,
  );
}
