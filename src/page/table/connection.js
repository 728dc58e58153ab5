/** Keeps in touch with a table. Every message is the whole table, so catching up is only asking again. */

/** @import { Table } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
import { backend, getTable, isGone } from "../api.js";
import { listen } from "../ui/events.js";
import { notify } from "../ui/screen.js";
import { say } from "../ui/sentences.js";

export const TIMEOUT_MS = 8_000;

/** Without a stream of events, the table is asked for this often. */
const POLL_MS = 1_000;

/** A stream can die without a word, so a quiet one is checked this often. */
const CHECK_MS = 15_000;

const OFFLINE = say("Offline. The turns on show are saved, and the game will carry on when Potluck is back.");

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {{ table: (table: Table) => void, gone: (reason: Words) => void }} on
 */
export function follow(id, signal, on) {
  /** @type {(() => void) | undefined} */
  let stopListening;
  let wantsStream = true;
  let timer = 0;

  function checkLater() {
    clearTimeout(timer);
    timer = signal.aborted || document.hidden ? 0 : setTimeout(check, stopListening ? CHECK_MS : POLL_MS);
  }

  /** @param {boolean} tryAgain false if another window has taken the stream */
  function hangUp(tryAgain) {
    stopListening?.();
    stopListening = undefined;
    wantsStream = tryAgain;
    checkLater();
  }

  async function check() {
    try {
      hear(await getTable(id, TIMEOUT_MS));
      if (wantsStream && !stopListening && !document.hidden && !signal.aborted) {
        stopListening = backend.listen(id, hear, hangUp);
      }
      checkLater();
    } catch (error) {
      trouble(error);
    }
  }

  /** @param {Table} table */
  function hear(table) {
    if (!signal.aborted) {
      notify("", "connection");
      on.table(table);
    }
  }

  /**
   * @param {any} error only a Failure has a status
   * @returns {undefined}
   */
  function trouble(error) {
    if (signal.aborted) {
      return;
    }
    if (isGone(error)) {
      on.gone(error.reason);
    } else if (error.status > 0 && error.status < 500) {
      // Hearing from the table again says nothing about a refusal, so that stays until the next tap.
      notify(error);
      checkLater();
    } else {
      notify(error.status === 0 ? OFFLINE : error, "connection");
      hangUp(true);
    }
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp(true) : check()), { signal });
  listen(["online", "offline"], check, signal);
  signal.addEventListener("abort", () => hangUp(false));
  check();
  return { trouble };
}

/**
 * Keeps the screen on. The result looks again.
 * @param {() => boolean} wanted
 * @param {AbortSignal} signal
 * @returns {() => void}
 */
export function keepAwake(wanted, signal) {
  /** @type {Promise<WakeLockSentinel | void>} */
  let lock = Promise.resolve();
  function check() {
    lock = lock
      .then(async (held) => {
        if (signal.aborted || !wanted()) {
          return held?.release();
        }
        // eslint-disable-next-line compat/compat -- Older browsers go without.
        return held && !held.released ? held : navigator.wakeLock?.request("screen");
      })
      // A hidden page, or a low battery, is refused.
      .catch(() => {});
  }
  // Safari gives a lock only in answer to a tap.
  listen(["visibilitychange", "click", "pointerup"], check, signal);
  signal.addEventListener("abort", check);
  return check;
}
