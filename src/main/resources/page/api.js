/** @import { Game, Odds, Results, Table } from "./types.js" */

const PATIENCE_MS = 60_000;

/** The server said no, or could not be reached. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if there was no answer
   * @param {string} field the field at fault, such as "rules.dice[0]"
   */
  constructor(message, status, field = "") {
    super(message);
    this.status = status;
    this.field = field;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function send(method, path, body, patience = PATIENCE_MS) {
  const response = await fetch(`/api/${path}`, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(() => {
    throw new Failure("Potluck cannot be reached. Is it still running?", 0);
  });
  // A 409 means that somebody else played the turn first, and it brings the table too.
  if (!response.ok && response.status !== 409) {
    const { error, field } = await response.json().catch(() => ({ error: response.statusText }));
    throw new Failure(error, response.status, field);
  }
  return response;
}

/** @param {Promise<Response>} response */
async function json(response) {
  return (await response).json();
}

/** @type {() => Promise<Game[]>} */
export const getGames = () => json(send("GET", "games"));

/** @type {(settingsOrSavedGame: object) => Promise<Table>} */
export const createTable = (body) => json(send("POST", "tables", body));

/** @type {(id: string, patience?: number) => Promise<Table>} */
export const getTable = (id, patience) => json(send("GET", `tables/${id}`, undefined, patience));

/** @type {(id: string, turn: number, patience: number) => Promise<Table>} */
export const playTurn = (id, turn, patience) => json(send("POST", `tables/${id}/turns`, { turn }, patience));

/** @type {(id: string) => Promise<Table>} */
export const getRematch = (id) => json(send("POST", `tables/${id}/rematch`));

/** @type {(id: string) => Promise<Response>} */
export const deleteTable = (id) => send("DELETE", `tables/${id}`);

/** @type {(id: string) => Promise<{ link: string | null }>} */
export const getLink = (id) => json(send("GET", `tables/${id}/link`));

/** @type {(question: object) => Promise<Odds>} */
export const getOdds = (question) => json(send("POST", "odds", question));

/** @type {(question: object) => Promise<Results>} */
export const simulate = (question) => json(send("POST", "simulations", question));

/** @type {(route: "odds" | "simulations", question: object) => Promise<Blob>} */
export const getCsv = async (route, question) => (await send("POST", `${route}?format=csv`, question)).blob();

/** @param {unknown} error */
export function isGone(error) {
  return error instanceof Failure && error.status === 404;
}
