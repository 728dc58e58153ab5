/** What this browser remembers. With storage off or full, it remembers only until the page is closed. */

const MOST_TABLES = 200;

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(`potluck.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} false if it will not outlive the page
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`potluck.${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
  return !unstored.has(key);
}

/** The ids of the tables that were opened here and whose ending has not been seen, the latest first. */
export function openTables() {
  return recall("tables", /** @type {string[]} */ ([]));
}

/** When each of those was last played here. */
export function timesPlayed() {
  return recall("played", /** @type {Record<string, number>} */ ({}));
}

/**
 * @param {string} id
 * @param {boolean} toFinish
 */
export function noteTable(id, toFinish) {
  const others = openTables().filter((other) => other !== id);
  const ids = toFinish ? [id, ...others].slice(0, MOST_TABLES) : others;
  const times = { ...timesPlayed(), [id]: Date.now() };
  remember("tables", ids);
  remember("played", Object.fromEntries(ids.map((each) => [each, times[each]])));
}
