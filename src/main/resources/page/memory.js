/** What this browser remembers. With storage turned off it remembers nothing, and the games still work. */

const MOST_TABLES = 200;

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`potluck.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`potluck.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or turned off.
  }
}

/** The ids of the unfinished tables that were opened here, the latest first. */
export function openTables() {
  return recall("tables", /** @type {string[]} */ ([]));
}

/**
 * @param {string} id
 * @param {boolean} unfinished
 */
export function noteTable(id, unfinished) {
  const others = openTables().filter((other) => other !== id);
  remember("tables", unfinished ? [id, ...others].slice(0, MOST_TABLES) : others);
}

/**
 * Goes to a table. If only computers have played there so far, their turns are shown from the first.
 * @param {import("./types.js").Table} table
 */
export function sitAt({ id, turns, seats }) {
  remember("fresh", turns.some((turn) => seats[turn.seat].human) ? "" : id);
  location.assign(`/table/${id}`);
}

/**
 * True only once for a table that was just made here, whose first turns nobody has watched yet.
 * @param {string} id
 */
export function takeFresh(id) {
  const fresh = recall("fresh", "") === id;
  remember("fresh", "");
  return fresh;
}
