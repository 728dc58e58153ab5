/** @import { Moment, Table } from "../types.js" */

/**
 * A table as it stood after some of its turns.
 * @param {Table} table
 * @param {number} played
 * @param {Table} earlier what was known before the latest turns came
 * @returns {Moment}
 */
export function momentOf(table, played, earlier) {
  const known = [earlier.chancesNow, ...table.chances, table.chancesNow].filter(({ turns }) => turns <= played);
  const later = table.turns.slice(played);
  return {
    turns: table.turns.slice(0, played),
    scores: table.scores.map((score, seat) => later.find((turn) => turn.seat === seat)?.before ?? score),
    round: later[0]?.round ?? table.round,
    next: later[0]?.seat ?? table.next,
    winners: later.length ? [] : table.winners,
    chances: known.reduce((latest, each) => (each.turns >= latest.turns ? each : latest)),
  };
}

/**
 * Answers and events can overtake each other, so a shorter table is old news, unless a scorekeeper took a turn back.
 * @param {Table} table
 * @param {Table} known
 */
export function isNews(table, known) {
  const corrected = table.keepScore && known.turns.some(({ outcome }, i) => outcome !== table.turns[i]?.outcome);
  return corrected || table.turns.length > known.turns.length;
}
