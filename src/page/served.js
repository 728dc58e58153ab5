/** Starts the page with a Potluck server behind it. */

import { Failure } from "./api.js";
import { start } from "./app.js";
import { byId, parseSvg, wait } from "./ui/dom.js";
import { parseWithSentences, say } from "./ui/sentences.js";
import { openChannel } from "./ui/storage.js";

/** A browser allows only a few connections to one server, so the window that listened last takes the only stream. */
const streams = openChannel("potluck.stream");

/** What keeps a game, or works for long, is refused with a reason that the user should see. */
const NOT_ASKED_AGAIN = /^(tables|simulations|page\/open)/;
const BUSY = 429;
const LONGEST_WAIT_MS = 4000;

/**
 * A whole school may open a lesson at once. Each waits a different time, so that they do not all return together.
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<Response>}
 */
async function fetchWhenFree(path, request, waitMs = 500) {
  const response = await fetch(`/api/${path}`, request);
  if (response.status !== BUSY || NOT_ASKED_AGAIN.test(path)) {
    return response;
  }
  await wait(waitMs * Math.random());
  return fetchWhenFree(path, request, Math.min(2 * waitMs, LONGEST_WAIT_MS));
}

start({
  hasServer: true,

  async send(method, path, body, { signal }) {
    try {
      const response = await fetchWhenFree(path, { method, body, signal });
      // Not text(), which would drop the mark that Excel needs.
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
      return { status: response.status, text };
    } catch {
      throw new Failure(say("Potluck cannot be reached. Is it still running?"), 0);
    }
  },

  listen(id, onTable, onEnd) {
    const events = new EventSource(`/api/tables/${id}/events`);
    events.onmessage = (event) => onTable(parseWithSentences(event.data));
    events.onerror = () => onEnd(true);
    const giveWay = () => onEnd(false);
    streams?.addEventListener("message", giveWay);
    streams?.postMessage(id);
    return () => {
      events.close();
      streams?.removeEventListener("message", giveWay);
    };
  },

  async load(file) {
    const response = await fetch(`/page/${file}`);
    byId("art").append(parseSvg(await response.text()));
  },
});
