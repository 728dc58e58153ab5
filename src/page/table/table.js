/** The screen of one table. The engine owns the game: this asks for turns, and passes on the ones that come. */

/** @import { Table, Visit } from "../types.js" */
/** @import { State, Switch } from "./state.js" */
import { ask } from "../api.js";
import { byId, card, h2, html, notify, setScreen, wait } from "../dom.js";
import { gameLooks } from "../game-looks.js";
import { linkTo } from "../navigation.js";
import { sitAt } from "../setup/start.js";
import { screenState } from "../state.js";
import { noteTable, recall, remember } from "../storage.js";
import { follow, keepAwake, TIMEOUT_MS } from "./connection.js";
import { draw, whoseTurn } from "./draw.js";
import { celebrate, resultOf } from "./ending.js";
import { playback } from "./playback.js";
import { isSoundOn } from "./sound.js";
import { allowSpeech, hush, speak } from "./speech.js";
import { isOver, isWaiting } from "./state.js";

/** A child may go on tapping for a while, so Play again waits until the celebration has been seen. */
const CELEBRATION_MS = 2_500;

/**
 * @typedef {Record<"go" | "hurry" | "undo" | "playAgain", () => unknown> & import("../types.js").Entering & {
 *   flip: (key: Switch, on: boolean) => unknown
 * }} Actions
 */

/** @param {Visit} visit */
export function showTable({ address, signal }) {
  const id = address.pathname.split("/")[2];
  /** @type {((table: Table) => void) | undefined} */
  let receive;
  const sitting = new AbortController();
  signal.addEventListener("abort", () => sitting.abort());
  const connection = follow(id, sitting.signal, {
    table: (table) => (receive ??= sit(table, connection.trouble, sitting.signal))(table),
    gone(reason) {
      sitting.abort();
      noteTable(id, false);
      document.body.className = "screen-home";
      const home = html("a", { class: "button primary play", ...linkTo("/") }, "Start a new game");
      setScreen("Potluck", [], card({ id: "gone" }, h2({}, reason), home));
    },
  });
}

/**
 * A new game is shown from its first turn, even if computers have played it.
 * @param {Table} table
 * @returns {State}
 */
function firstState(table) {
  const shown = recall("fresh", "") === table.id ? 0 : table.turns.length;
  remember("fresh", "");
  const [pick, chances, readAloud] = ["pick", "chances", "readAloud"].map((key) => recall(key, false));
  const switches = { sound: isSoundOn(), pick, chances, readAloud };
  return { table, earlier: table, shown, entered: [], said: "", switches };
}

/**
 * @param {Table} first
 * @param {(error: unknown) => undefined} trouble
 * @param {AbortSignal} signal
 */
function sit(first, trouble, signal) {
  const board = gameLooks[first.game].board(first);
  /** @type {import("../state.js").ScreenState<State>} */
  const { current, update } = screenState(firstState(first), (state) => draw(state, board, actions), signal);
  const turns = playback(board, { current, update }, caughtUp);
  const checkScreenLock = keepAwake(() => !isOver(current()), signal);

  function announce() {
    const state = current();
    const goal = state.shown === 0 ? `${board.goal} ` : "";
    return isOver(state) ? resultOf(state.table, board) : goal + whoseTurn(state, board);
  }

  /** A game is listed from its first turn until its ending has been seen. */
  function noteEnding() {
    if (isOver(current()) && !document.hidden) {
      noteTable(first.id, false);
    }
  }

  /** @param {boolean} watched */
  function caughtUp(watched) {
    if (signal.aborted) {
      return;
    }
    const state = current();
    noteEnding();
    checkScreenLock();
    if (state.switches.readAloud && (watched || !isOver(state))) {
      speak(announce());
    }
    if (state.celebrating) {
      celebrate(state.table);
      wait(CELEBRATION_MS).then(() => update({ celebrating: false }));
    }
    if (isOver(state) || ["hurry", "title"].includes(document.activeElement?.id ?? "")) {
      byId(isOver(state) ? "result" : "go").focus({ preventScroll: true });
    }
  }

  /** @type {(action: "turns" | "undo", outcome?: string) => Promise<Table | undefined>} */
  async function send(action, outcome) {
    const { table } = update({ asking: true, askedFor: current().table.turns.length });
    const seen = { turn: table.turns.length, version: table.version, outcome };
    notify("");
    const answer = await ask(`tables/${table.id}/${action}`, seen, { timeout: TIMEOUT_MS }).catch(trouble);
    receive(answer ?? current().table);
    update({ asking: false });
    return answer;
  }

  /** @param {Table} table */
  function receive(table) {
    const known = current().table;
    turns.receive(table);
    if (current().table !== known) {
      noteTable(table.id, true);
    }
  }

  /** @type {Actions} */
  const actions = {
    go: () => (current().toPick ? turns.pickOne() : isWaiting(current()) && send("turns")),
    hurry: turns.hurry,

    enter: (entered) => update({ entered }),

    async record(outcome) {
      const { asking, table } = update({ entered: [] });
      notify("", "entry");
      const answer = asking ? undefined : await send("turns", outcome);
      if (answer?.turns[table.turns.length]?.outcome !== outcome && !signal.aborted) {
        notify(`${outcome} was not recorded. See whose turn it is, and enter it again.`, "entry");
      }
    },

    undo() {
      const { asking, entered, table } = current();
      return entered.some(Boolean) ? actions.enter([]) : !asking && table.turns.length > 0 && send("undo");
    },

    flip(key, on) {
      remember(key, on);
      update({ switches: { ...current().switches, [key]: on } });

      return key === "readAloud" && on ? speak(announce()) : hush();
    },

    playAgain: () =>
      ask(`tables/${first.id}/rematch?keepScore=${first.keepScore}`, {}, { timeout: TIMEOUT_MS }).then(
        (next) => signal.aborted || sitAt(next),
        trouble,
      ),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const onControl =
      event.target instanceof Element && event.target.closest("button, a, input, summary, #ending, dialog");
    if (!onControl && (event.key === " " || event.key === "Enter")) {
      event.preventDefault();
      actions.go();
    }
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("pointerup", allowSpeech, { signal, once: true });
  document.addEventListener("visibilitychange", noteEnding, { signal });
  signal.addEventListener("abort", turns.skip);
  signal.addEventListener("abort", hush);
  notify(first.warnings.join(" "), "file");
  noteTable(first.id, first.turns.length > 0);
  turns.catchUp();
  return receive;
}
