/** What a table's controls do. */

/** @import { Board, Table } from "../types.js" */
/** @import { State } from "./state.js" */
import { ask } from "../api.js";
import { sectionName } from "../drawings/spinner.js";
import { rememberLevel } from "../setup/levels.js";
import { sitAt } from "../setup/start.js";
import { silence } from "../sound/sound.js";
import { hush, speak } from "../sound/speech.js";
import { notify } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { remember } from "../ui/storage.js";
import { TIMEOUT_MS } from "./connection.js";
import { announcement } from "./draw.js";
import { isConfirmed, isWaiting } from "./state.js";

/** @typedef {ReturnType<typeof tableActions>} Actions */

/**
 * @param {object} parts
 * @param {Board} parts.board
 * @param {import("../ui/state.js").ScreenState<State>} parts.screen
 * @param {ReturnType<typeof import("./playback.js").playback>} parts.turns
 * @param {(table: Table) => void} parts.receive
 * @param {(error: unknown) => undefined} parts.trouble
 * @param {AbortSignal} parts.closed
 */
export function tableActions({ board, screen: { current, update }, turns, receive, trouble, closed }) {
  /**
   * A tap that gets no answer says so until the next, since the connection may seem well again at once.
   * @param {string} route
   * @param {object} body
   */
  function request(route, body) {
    notify("");
    notify("", "entry");
    return ask(`tables/${current().table.id}/${route}`, body, { timeout: TIMEOUT_MS }).catch((error) => {
      if (error.status === 0 && !closed.aborted) {
        notify(say("That tap was lost. Please tap again."), "entry");
      }
      return trouble(error);
    });
  }

  /**
   * The request says what this device has seen, so that the engine can refuse one that comes too late.
   * @param {"turns" | "undo"} route
   * @param {string} [outcome]
   */
  async function send(route, outcome) {
    const turn = current().table.turns.length;
    const { table } = update({ sending: true, askedFor: turn, unconfirmed: undefined });
    const answer = await request(route, { turn, version: table.version, outcome });
    if (answer) {
      receive(answer);
    }
    update({ sending: false, unconfirmed: answer || route === "undo" ? undefined : { turn, outcome } });
    return answer;
  }

  /** Takes back the warning about a turn whose answer was lost, once the table shows that it was stored. */
  function confirmEntry() {
    if (isConfirmed(current())) {
      update({ unconfirmed: undefined });
      notify("", "entry");
    }
  }

  return {
    confirmEntry,

    /** The big button. */
    go() {
      if (current().isChildsMove) {
        turns.moveChildOn();
      } else if (isWaiting(current())) {
        send("turns").then(confirmEntry);
      }
    },

    hurry: turns.hurry,

    /**
     * Holds the part of a real roll that has been tapped so far.
     * @param {number[]} entered
     */
    enter(entered) {
      update({ entered });
    },

    /**
     * Plays what a real spinner or real dice showed.
     * @param {string} outcome
     */
    async record(outcome) {
      const { sending, table } = update({ entered: [] });
      const turn = table.turns.length;
      const answer = sending ? undefined : await send("turns", outcome);
      if (closed.aborted || answer?.turns[turn]?.outcome === outcome) {
        return;
      }
      const entry = sectionName(outcome);
      if (sending || answer) {
        notify(say("{entry} was not recorded. See whose turn it is, and enter it again.", { entry }), "entry");
      } else {
        notify(say("{entry} may not have been recorded. If it does not show, enter it again.", { entry }), "entry");
        confirmEntry();
      }
    },

    /** Clears a roll that is half entered, or else takes back a turn. */
    undo() {
      const { sending, entered, table } = current();
      if (entered.some(Boolean)) {
        update({ entered: [] });
      } else if (!sending && table.turns.length > 0) {
        send("undo");
      }
    },

    /**
     * @param {"sound" | "chances" | "readAloud"} key
     * @param {boolean} on
     */
    flip(key, on) {
      remember(key, on);
      const state = update({});
      if (key === "readAloud" && on) {
        speak(announcement(state, board));
      } else {
        hush();
      }
      if (key === "sound" && !on) {
        silence();
      }
    },

    /**
     * @param {number} seat
     * @param {boolean} on
     */
    setLevel(seat, on) {
      const { table, shown, skill } = current();
      if (skill) {
        rememberLevel(table.seats[seat], skill, on);
      }
      update({});
      if (!on && table.turns[shown]?.seat === seat) {
        turns.moveChildOn();
      }
    },

    async playAgain() {
      const next = await request(`rematch?keepScore=${current().table.keepScore}&rotate=${!board.hasHeadStarts}`, {});
      if (next && !closed.aborted) {
        sitAt(next);
      }
    },
  };
}
