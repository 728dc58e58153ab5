/** Saved games, as format-1 text in IndexedDB. Where that is off or full, a game lasts until the page is closed. */
import { createStore, del, get, update } from "idb-keyval";
import { Failure } from "../api.js";
import { button, notify } from "../dom.js";
import { downloadGame } from "../downloads.js";

const store = createStore("potluck", "games");

const changes = new BroadcastChannel("potluck.tables");

/** @type {Map<string, string>} */
const unstored = new Map();

/** @type {(id: string) => Promise<string | undefined>} */
export async function load(id) {
  try {
    return unstored.get(id) ?? (await get(id, store));
  } catch {
    // Not "no such game", which would take it off the list for good.
    throw new Failure("This browser's storage cannot be read just now.", 503);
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
  if (!unstored.has(id)) {
    try {
      let unchanged = false;
      await update(
        id,
        (stored) => {
          unchanged = stored === before;
          return unchanged ? after : stored;
        },
        store,
      );
      changes.postMessage(id);
      return unchanged;
    } catch {
      const download = button({}, () => downloadGame(id).catch(notify), "Download the game");
      // A moment later, since a new game's screen starts by clearing the notices.
      setTimeout(() =>
        notify(
          "This browser cannot store the game. It goes on, but only until this page is closed.",
          "storage",
          download,
        ),
      );
    }
  }
  unstored.set(id, after);
  return true;
}

/** @param {string} id */
export async function remove(id) {
  const wasUnstored = unstored.delete(id);
  try {
    await del(id, store);
  } catch (error) {
    if (!wasUnstored) {
      throw error;
    }
  }
}

/** @type {(id: string, onChange: () => void) => () => void} Reports other tabs' turns until the result is called. */
export function watch(id, onChange) {
  changes.onmessage = ({ data }) => data === id && onChange();
  return () => (changes.onmessage = null);
}
