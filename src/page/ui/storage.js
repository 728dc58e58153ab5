/** What this browser remembers. With storage off or full, it remembers only until the page is closed. */

import { backend } from "../api.js";
import { notify } from "./screen.js";
import { say } from "./sentences.js";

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
  return isLasting(key);
}

/**
 * False if what was last remembered under this key will not outlive the page.
 * @param {string} key
 */
export const isLasting = (key) => !unstored.has(key);

/** @returns {string[]} */
export function rememberedKeys() {
  try {
    const stored = Object.keys(localStorage).flatMap((key) => key.match(/^potluck\.(.*)/s)?.[1] ?? []);
    return [...stored, ...unstored.keys()];
  } catch {
    return [...unstored.keys()];
  }
}

/** Asks the browser not to clear this page's storage when space is short. It may say no. */
export function askForLastingStorage() {
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/**
 * A line to the other tabs. Firefox has none while cookies are blocked.
 * @param {string} name
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/**
 * The tables whose ending has not been seen, and when each was played, the latest first.
 * @returns {[string, number][]}
 */
function notedTables() {
  const times = recall("played", /** @type {Record<string, number>} */ ({}));
  return recall("tables", []).map((id) => [id, times[id] ?? 0]);
}

/** The noted tables, and any more that the backend holds. One that has no time was never noted, and may be over. */
export async function openTables() {
  const stored = (await backend.games?.list().catch(() => [])) ?? [];
  return [...new Map([...stored, ...notedTables()])].sort(([, a = 0], [, b = 0]) => b - a);
}

/**
 * Puts a table first under Games to finish, or takes it off.
 * @param {string} id
 * @param {boolean} toFinish
 */
export function setListed(id, toFinish) {
  const others = notedTables().filter(([other]) => other !== id);
  const times = new Map(toFinish ? [[id, Date.now()], ...others] : others);
  const warned = !isLasting("tables");
  remember("played", Object.fromEntries(times));
  if (!remember("tables", [...times.keys()]) && !warned && backend.hasServer) {
    notify(say("This browser keeps nothing. To come back to a game, keep its address."), "storage");
  }
  // If this fails, so has storing the game, and that says so.
  backend.games?.note(id, toFinish).catch(() => {});
}
