/** Acts out a table's turns one at a time, however many of them arrive at once. */

/** @import { Board, Table, Turn } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { State } from "./state.js" */
import { nameOf } from "../drawings/faces.js";
import { Pace } from "../drawings/pace.js";
import { silence } from "../sound/sound.js";
import { speak } from "../sound/speech.js";
import { Sentence } from "../ui/sentences.js";
import { countingChild } from "./counting.js";
import { afterTurn } from "./state.js";
import { isOn } from "./switches.js";
import { breakInTapping, passesToAnother } from "./turn-taking.js";

const READING_MS = 800;
const GOAL_MS = 2_500;
const COMPUTERS_SPEED = 1.7;

/**
 * What happened in a turn, if there is one.
 * @param {Table} table
 * @param {number} index
 * @returns {Words}
 */
function storyOf({ page, seats, turns }, index) {
  const story = page.turns[index] ?? "";
  return story instanceof Sentence
    ? new Sentence(story.english, { ...story.values, name: nameOf(seats[turns[index].seat]) })
    : story;
}

/**
 * @param {Board} board
 * @param {import("../ui/state.js").ScreenState<State>} screen
 * @param {(watched: boolean) => void} onCaughtUp
 */
export function playback(board, { current, update }, onCaughtUp) {
  const isHurried = () => Boolean(current().hurried);
  let pace = new Pace(isHurried);
  /** @type {ReturnType<typeof countingChild> | undefined} */
  let child;

  /** @param {Words} words */
  const readAloud = (words) => (isOn("readAloud") && !pace.hurried ? speak(words) : undefined);

  /** @param {Turn} turn */
  async function actOut(turn) {
    const { table, shown, askedFor, skill } = update({ playing: "acting", said: "" });
    pace.speed = table.seats[turn.seat].human ? 1 : COMPUTERS_SPEED;
    if (!table.keepScore) {
      await board.reveal(turn, pace);
    }
    child = countingChild({ current, update }, turn.seat, pace);
    if (askedFor === shown && skill?.isNeeded(turn) && child.isCounting()) {
      update({ playing: "picking", isChildsMove: true });
      await board.letCount?.(turn, pace, child);
    }
    const { said } = update({ playing: "acting", isChildsMove: false, said: storyOf(table, shown) });
    const spoken = readAloud(said);
    await board.settle(turn, pace);
    await Promise.all([pace.wait(READING_MS), pace.unlessHurried(spoken)]);
  }

  async function catchUp() {
    let state = update({ playing: "between" });
    const watched = state.shown < state.table.turns.length;
    if (watched && state.shown === 0 && state.askedFor === undefined && !state.table.keepScore) {
      await Promise.all([pace.wait(GOAL_MS), pace.unlessHurried(readAloud(board.goal))]);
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
    const isPassing = passesToAnother(state.table);
    update({
      playing: undefined,
      hurried: false,
      celebrating,
      isPassing,
      said: storyOf(state.table, state.table.turns.length - 1),
    });
    onCaughtUp(watched);
    if (isPassing) {
      await breakInTapping();
      update({ isPassing: false });
    }
  }

  function skip() {
    update({ shown: current().table.turns.length });
    pace.skip();
  }

  return {
    catchUp,
    skip,
    moveChildOn: () => child?.moveOn(),

    /** Hurrying once speeds the turns up, and hurrying again skips the rest. */
    hurry() {
      if (pace.hurried) {
        skip();
      } else if (current().playing) {
        update({ hurried: true });
        pace.hurry();
        silence();
      }
    },

    /** @param {State} next with a newer table */
    moveTo(next) {
      const { playing, shown } = current();
      update(next);
      if (!playing) {
        catchUp();
      } else if (next.table.keepScore || next.shown !== shown) {
        pace.skip();
      }
    },
  };
}
