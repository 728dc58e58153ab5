/** The routes for tables, as the server has them. A turn is stored before anybody hears of it. */
/** @import { EngineWorker } from "./engine-worker.js" */
/** @import { Table } from "../main/resources/page/types.js" */
import { load, remove, replace } from "./saved-games.js";

const changes = new BroadcastChannel("potluck.tables");
const NO_BODY = new Int8Array();

function freshId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {EngineWorker} engine
 * @param {string} method
 * @param {string} route
 * @param {Int8Array} body
 * @returns {Promise<{ status: number, text: string }>}
 */
export async function sendToTable(engine, method, route, body) {
  if (route === "tables" || route === "page/open") {
    return keepNew((id) => engine.call(route === "tables" ? "create" : "openFile", [id, body]));
  }
  const [, id, action = "view"] = route.split("/");
  const saved = await load(id);
  if (saved === undefined) {
    return { status: 404, text: JSON.stringify({ error: "This browser has no such game. It may have been deleted." }) };
  }
  if (method === "DELETE") {
    await remove(id);
    return { status: 204, text: "" };
  }
  if (action === "file") {
    return { status: 200, text: saved };
  }
  if (action === "rematch") {
    return keepNew((next) => engine.call("table", [next, saved, action, body]));
  }
  const answer = await engine.call("table", [id, saved, action, body]);
  if (action === "view" || answer.status !== 200) {
    return answer;
  }
  if (!(await replace(id, saved, answer.saved))) {
    const newer = await sendToTable(engine, "GET", `tables/${id}`, NO_BODY);
    return newer.status === 200 ? { ...newer, status: 409 } : newer;
  }
  changes.postMessage(id);
  return answer;
}

/** @param {(id: string) => ReturnType<EngineWorker["call"]>} make */
async function keepNew(make) {
  const id = freshId();
  const answer = await make(id);
  if (answer.status === 201) {
    await replace(id, undefined, answer.saved);
  }
  return answer;
}

/**
 * Reports the turns that other tabs play.
 * @param {EngineWorker} engine
 * @param {string} id
 * @param {(table: Table) => void} onTable
 */
export function listen(engine, id, onTable) {
  changes.onmessage = async ({ data }) => {
    const answer = data === id ? await sendToTable(engine, "GET", `tables/${id}`, NO_BODY) : undefined;
    if (answer?.status === 200) {
      onTable(JSON.parse(answer.text));
    }
  };
  return () => (changes.onmessage = null);
}
