/** What the page asks of the engine, wherever that runs. */

/** @import { Answers, Backend, Table, Waiting } from "./types.js" */
/** @import { Words } from "./ui/sentences.js" */
import { parseWithSentences, say } from "./ui/sentences.js";

const TIMEOUT_MS = 60_000;

/** @type {Backend} */
export let backend;

/** @param {Backend} chosen */
export function useBackend(chosen) {
  backend = chosen;
}

/** The engine said no, or could not be reached. */
export class Failure extends Error {
  /**
   * @param {Words} reason
   * @param {number} status 0 if there was no answer
   * @param {string} field the field at fault, such as "rules.dice[0]"
   */
  constructor(reason, status, field = "") {
    const words = field ? say("{field}: {reason}", { field, reason }) : reason;
    super(String(words));
    this.words = words;
    this.status = status;
    this.field = field;
    this.reason = reason;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Waiting} waiting a request that can be cancelled has no time limit
 */
export async function askForText(method, path, body, { timeout = TIMEOUT_MS, signal, onProgress } = {}) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), timeout);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const { status, text } = await backend
    .send(method, path, sent, { signal: signal ?? limit.signal, onProgress })
    .finally(() => clearTimeout(timer));
  // A 409 means that somebody else played the turn first, and it brings the table too.
  if (status >= 400 && status !== 409) {
    const { error, reason = error, field } = parseWithSentences(text.startsWith("{") ? text : "{}");
    throw new Failure(reason ?? say("Potluck could not answer ({status}).", { status }), status, field);
  }
  return text;
}

/**
 * @template {keyof Answers} R
 * @param {R} route
 * @param {object} [body]
 * @param {Waiting} [waiting]
 * @returns {Promise<Answers[R]>}
 */
export const ask = async (route, body, waiting) =>
  parseWithSentences(await askForText(body ? "POST" : "GET", route, body, waiting));

/**
 * @param {string} id
 * @param {number} [timeout]
 * @returns {Promise<Table>}
 */
export const getTable = (id, timeout) => ask(`tables/${id}`, undefined, { timeout });

/** @param {unknown} error */
export const isGone = (error) => error instanceof Failure && error.status === 404;

/** @param {Error} [problem] */
export const reasonOf = (problem) => (problem instanceof Failure ? problem.reason : problem?.message);
