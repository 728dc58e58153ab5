/** A table's state on this device, and the steps from one to the next. The engine owns the game itself. */

/** @import { Moment, Skill, Table } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */

/**
 * @typedef {object} State
 * @property {Table} table
 * @property {Table} earlier What was known before the latest turns came.
 * @property {number} shown How many of the turns have been acted out.
 * @property {Skill} [skill] What the players may do for themselves. A scorekeeper's table has none.
 * @property {number[]} entered The part of a real roll that has been tapped so far.
 * @property {{ turn: number, outcome?: string }} [unconfirmed] A turn that was sent, and never answered.
 * @property {Words} said What has just happened.
 * @property {number} [askedFor] The turn that this device asked for last. Only here does its player pick.
 * @property {boolean} [sending]
 * @property {"between" | "acting" | "picking"} [playing] Set while there are turns to act out.
 * @property {boolean} [isChildsMove] The turn waits for the child to pick or to add.
 * @property {boolean} [isPassing] The next person's turn waits for a break in the tapping.
 * @property {boolean} [hurried]
 * @property {boolean} [celebrating]
 */

/** A device that falls more rounds behind than this goes straight to the present. */
const ROUNDS_WORTH_WATCHING = 2;

/**
 * The table as it stood after the turns that have been shown.
 * @param {State} state
 * @returns {Moment}
 */
export function momentOf({ table, earlier, shown }) {
  const known = [earlier.chancesNow, ...table.chances, table.chancesNow].filter(({ turns }) => turns <= shown);
  const later = table.turns.slice(shown);
  const next = later[0]?.seat ?? table.next;
  const winners = later.length ? [] : table.winners;
  const { wins, rivalWins } = table.earlierGames;
  return {
    turns: table.turns.slice(0, shown),
    scores: table.scores.map((score, seat) => later.find((turn) => turn.seat === seat)?.before ?? score),
    round: later[0]?.round ?? table.round,
    next,
    winners,
    stars: wins.map((count, seat) => count + Number(winners.includes(seat))),
    rivalStars: rivalWins + Number(next === null && winners.length === 0),
    chances: known.reduce((latest, each) => (each.turns >= latest.turns ? each : latest)),
  };
}

/**
 * Answers and events can overtake each other, so a shorter table is old news, unless a scorekeeper took a turn back. Of
 * a scorekeeper's turns, only the latest is acted out.
 * @param {State} state
 * @param {Table} table
 * @returns {State}
 */
export function withTable(state, table) {
  const known = state.table.turns.length;
  const all = table.turns.length;
  const next = { ...state, earlier: state.table, table };
  if (table.keepScore) {
    // Half a roll was meant for the turn that has just gone, unless it was tapped while that one was being sent.
    const isForNextTurn = state.sending && state.askedFor === all - 1;
    const entered = isForNextTurn ? state.entered : [];
    return table.version === state.table.version ? state : { ...next, entered, shown: all > known ? all - 1 : all };
  }
  if (all <= known) {
    return state;
  }
  const isFarBehind = all - state.shown > ROUNDS_WORTH_WATCHING * table.seats.length;
  return isFarBehind ? { ...next, shown: all } : next;
}

/**
 * Once a turn has been acted out. A jump in the meantime stands.
 * @param {State} state
 * @param {number} turn
 * @returns {State}
 */
export function afterTurn(state, turn) {
  return { ...state, playing: "between", shown: Math.min(Math.max(state.shown, turn + 1), state.table.turns.length) };
}

/**
 * Whether the turn whose answer was lost has turned out to be stored.
 * @param {State} state
 * @returns {boolean}
 */
export function isConfirmed({ table, unconfirmed }) {
  const stored = unconfirmed && table.turns[unconfirmed.turn];
  return stored !== undefined && stored.outcome === (unconfirmed?.outcome ?? stored.outcome);
}

/**
 * Whether a tap on the big button is a new turn.
 * @param {State} state
 * @returns {boolean}
 */
export const isWaiting = ({ table, sending, playing, isPassing }) =>
  !sending && !playing && !isPassing && !table.keepScore && table.next !== null;

/**
 * @param {State} state
 * @returns {boolean}
 */
export const isOver = ({ table, playing }) => table.next === null && !playing;
