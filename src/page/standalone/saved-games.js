/** Saved games, as format-1 text in IndexedDB. Where that is off or full, a game lasts until the page is closed. */

/** @import { UseStore } from "idb-keyval" */
import { createStore, del, get, keys, update } from "idb-keyval";
import { Failure } from "../api.js";
import { button } from "../ui/dom.js";
import { gameButton } from "../ui/downloads.js";
import { notify } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { openChannel } from "../ui/storage.js";

/** The key of the one entry that is not a game. */
const NOTES = "notes";
const NOT_STORED = say("This browser cannot store the game. It goes on, but only until this page is closed.");

/**
 * By the game's id.
 * @typedef {Record<string, { played: number, toFinish: boolean }>} Notes
 */

const changes = openChannel("potluck.tables");

/**
 * Games that are ahead of what is stored.
 * @type {Map<string, { text: string, stored: string | undefined }>}
 */
const unstored = new Map();

let connection = createStore("potluck", "games");

/**
 * Connects again after a failure, since iOS drops a connection in the background and does not always say so.
 * @type {UseStore}
 */
async function store(mode, work) {
  try {
    return await connection(mode, work);
  } catch {
    connection = createStore("potluck", "games");
    return connection(mode, work);
  }
}

/**
 * Every screen starts with no notices, so each that shows an unstored game says it again.
 * @param {string | undefined} id
 */
function warnIfUnstored(id) {
  if (id && unstored.has(id)) {
    notify(NOT_STORED, "storage", gameButton(id));
  }
}

/**
 * @param {string} id
 * @returns {Promise<string | undefined>}
 */
export async function load(id) {
  try {
    return unstored.get(id)?.text ?? (await get(id, store));
  } catch {
    if (unstored.size === 0) {
      const reload = button({}, () => location.reload(), say("Reload"));
      notify(say("A reload may bring this browser's storage back."), "reload", reload);
    }
    // Not "no such game", which would take it off the list for good.
    throw new Failure(say("This browser's storage cannot be read just now."), 503);
  }
}

/**
 * The look and the write are one transaction, so two tabs cannot overwrite each other.
 * @param {string} id
 * @param {string | undefined} before
 * @param {string} after
 * @returns {Promise<boolean>} false if the game is no longer as it was
 */
export async function replace(id, before, after) {
  const { stored } = unstored.get(id) ?? { stored: before };
  let unchanged = false;
  /** @param {any} found */
  function swap(found) {
    unchanged = found === stored;
    return unchanged ? after : found;
  }
  try {
    await update(id, swap, store);
  } catch {
    const isNews = !unstored.has(id);
    unstored.set(id, { text: after, stored });
    if (isNews) {
      warnIfUnstored(id);
    }
    return true;
  }
  if (unstored.delete(id)) {
    notify("", "storage");
  }
  changes?.postMessage(id);
  return unchanged;
}

/** @param {string} id */
export async function remove(id) {
  const wasUnstored = unstored.delete(id);
  await del(id, store).catch((error) => wasUnstored || Promise.reject(error));
}

/**
 * @param {string} id
 * @param {boolean} toFinish
 */
export async function note(id, toFinish) {
  await update(NOTES, (notes) => ({ ...notes, [id]: { played: Date.now(), toFinish } }), store);
}

/**
 * Those not noted as finished, and when each was played.
 * @returns {Promise<[string, number | undefined][]>}
 */
export async function list() {
  warnIfUnstored([...unstored.keys()].at(-1));
  const ids = (await keys(store)).map(String);
  const notes = /** @type {Notes} */ ((await get(NOTES, store)) ?? {});
  return ids.filter((id) => id !== NOTES && notes[id]?.toFinish !== false).map((id) => [id, notes[id]?.played]);
}

/**
 * Reports other tabs' turns until the result is called.
 * @param {string} id
 * @param {() => void} onChange
 * @returns {() => void}
 */
export function watch(id, onChange) {
  const hear = (/** @type {MessageEvent} */ { data }) => data === id && onChange();
  warnIfUnstored(id);
  changes?.addEventListener("message", hear);
  return () => changes?.removeEventListener("message", hear);
}
