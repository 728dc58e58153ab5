/** Keeps in touch with a table. Every message is the whole table, so catching up is only connecting again. */

/** @import { Table } from "../types.js" */

import { Failure, getTable, isGone } from "../api.js";

export const PATIENCE_MS = 8_000;
const RETRY_MS = 1_000;

/** A connection can die without a word, so a quiet one is checked this often. */
const CHECK_MS = 15_000;

const OFFLINE = "Offline. The game is saved, and will carry on by itself when Potluck is back.";

/**
 * @param {string} id
 * @param {(table: Table) => void} onTable
 * @param {(message: string) => void} onNotice called with "" when all is well
 * @param {() => void} onGone
 */
export function follow(id, onTable, onNotice, onGone) {
  /** @type {EventSource | undefined} */
  let events;
  let timer = 0;
  let turnsHeard = 0;

  /** @param {number} delay */
  function checkIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(check, delay);
  }

  function hangUp() {
    events?.close();
    events = undefined;
  }

  async function check() {
    try {
      const table = await getTable(id, PATIENCE_MS);
      if (!events || table.turns.length > turnsHeard) {
        hear(table);
        listen();
      }
      checkIn(CHECK_MS);
    } catch (error) {
      hangUp();
      trouble(error);
    }
  }

  /** @param {Table} table */
  function hear(table) {
    turnsHeard = table.turns.length;
    onNotice("");
    onTable(table);
  }

  function listen() {
    hangUp();
    // A browser allows only a few connections to one server, so tabs that nobody is looking at give theirs up.
    if (!document.hidden) {
      events = new EventSource(`/api/tables/${id}/events`);
      events.onmessage = (event) => hear(JSON.parse(event.data));
      events.onerror = () => {
        hangUp();
        checkIn(RETRY_MS);
      };
    }
  }

  /**
   * @param {unknown} error
   * @returns {undefined}
   */
  function trouble(error) {
    const answered = error instanceof Failure && error.status !== 0;
    onNotice(answered ? error.message : OFFLINE);
    if (!answered) {
      hangUp();
    }
    if (isGone(error)) {
      clearTimeout(timer);
      onGone();
    } else {
      checkIn(RETRY_MS);
    }
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : check()));
  addEventListener("online", check);
  addEventListener("offline", check);
  check();
  return { trouble };
}
