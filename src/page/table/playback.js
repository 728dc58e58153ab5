/** Acts out a table's turns one at a time, however many of them arrive at once. */

/** @import { Board, Picker, Table, Turn } from "../types.js" */
/** @import { State } from "./state.js" */
import { Pace } from "./pace.js";
import { speak } from "./speech.js";
import { afterTurn, withTable } from "./state.js";

const READING_MS = 800;
const GOAL_MS = 2_500;
const COMPUTERS_SPEED = 1.7;

/**
 * @param {Board} board
 * @param {import("../state.js").ScreenState<State>} screen
 * @param {(watched: boolean) => void} onCaughtUp
 */
export function playback(board, { current, update }, onCaughtUp) {
  const isHurried = () => Boolean(current().hurried);
  let pace = new Pace(isHurried);
  let pickOne = () => {};

  /** @param {string} text */
  const tell = (text) => (update({ said: text }).switches.readAloud && !pace.hurried ? speak(text) : undefined);

  /**
   * The turn is already played and saved, so picking changes nothing in it.
   * @param {number} count
   * @returns {Picker}
   */
  function picker(count) {
    let picked = 0;
    update({ playing: "picking", toPick: count });
    tell(`Pick ${count}!`);
    return async (touched) => {
      const byKey = new Promise((done) => (pickOne = () => done(undefined)));
      const touch = await pace.unlessHurried(Promise.race([touched, byKey]));
      picked += 1;
      const soFar = Array.from({ length: picked }, (_, i) => i + 1).join(", ");
      const { switches } = update({ toPick: count - picked, said: soFar + (picked < count ? "…" : "!") });
      if ((switches.sound || switches.readAloud) && !pace.hurried) {
        speak(String(picked));
      }
      return touch;
    };
  }

  /** @param {Turn} turn */
  async function actOut(turn) {
    const { table, shown, askedFor, switches } = update({ playing: "acting", said: "" });
    pace.speed = table.seats[turn.seat].human ? 1 : COMPUTERS_SPEED;
    if (!table.keepScore) {
      await board.reveal(turn, pace);
    }
    const picks = switches.pick && board.canPick && !table.keepScore && askedFor === shown && turn.after > turn.before;
    const spoken = picks ? undefined : tell(turn.text);
    await board.settle(turn, pace, picks ? picker(turn.after - turn.before) : undefined);
    await Promise.all([pace.wait(READING_MS), pace.unlessHurried(spoken)]);
  }

  async function catchUp() {
    let state = update({ playing: "between" });
    const watched = state.shown < state.table.turns.length;
    if (watched && state.shown === 0 && state.askedFor === undefined && !state.table.keepScore) {
      const spoken = state.switches.readAloud ? speak(board.goal) : undefined;
      await Promise.all([pace.wait(GOAL_MS), pace.unlessHurried(spoken)]);
      state = current();
    }
    while (state.shown < state.table.turns.length) {
      const { shown, table } = state;
      pace = pace.skipping ? new Pace(isHurried) : pace;
      await actOut(table.turns[shown]);
      state = update((now) => afterTurn(now, shown));
    }
    pace = new Pace(isHurried);
    const celebrating = watched && state.table.next === null;
    update({ playing: undefined, hurried: false, celebrating, said: state.table.turns.at(-1)?.text ?? "" });
    onCaughtUp(watched);
  }

  function skip() {
    update({ shown: current().table.turns.length });
    pace.skip();
  }

  return {
    catchUp,
    skip,
    pickOne: () => pickOne(),

    /** Hurrying once speeds the turns up, and hurrying again skips the rest. */
    hurry() {
      if (pace.hurried) {
        skip();
      } else if (current().playing) {
        update({ hurried: true });
        pace.hurry();
      }
    },

    /** @param {Table} table */
    receive(table) {
      const before = current();
      const after = update((state) => withTable(state, table));
      if (after.table !== before.table && !before.playing) {
        catchUp();
      } else if (after.table !== before.table && (table.keepScore || after.shown !== before.shown)) {
        pace.skip();
      }
    },
  };
}
