/** The list of games to finish, which the tables keep and the front page shows. */

import { backend } from "../api.js";
import { notify } from "./screen.js";
import { say } from "./sentences.js";
import { isLasting, recall, remember } from "./storage.js";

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
