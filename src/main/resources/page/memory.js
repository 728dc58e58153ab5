/** What this browser remembers. With storage turned off it remembers nothing, and the games still work. */

import { createTable } from "./api.js";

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
 * Makes a table and goes to it.
 * @param {object} settingsOrSavedGame
 */
export async function startTable(settingsOrSavedGame) {
  const table = await createTable(settingsOrSavedGame);
  remember("fresh", settingsOrSavedGame instanceof Blob ? "" : table.id);
  location.assign(`/table/${table.id}`);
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
