/** The routes for tables, as the server has them. A turn is stored before anybody hears of it. */

/** @import { Answer, Call } from "./engine-worker.js" */
import { say } from "../ui/sentences.js";

function freshId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The id of a table's rematch follows from its own, so every tab finds it.
 * @param {string} id
 * @returns {string}
 */
const idAfter = (id) => (BigInt(`0x${id}`) + 1n).toString(16).padStart(id.length, "0");

/**
 * @param {Call} call
 * @param {Pick<typeof import("./saved-games.js"), "load" | "replace" | "remove">} games
 */
export function tableRoutes(call, games) {
  /** @type {(id: string, earlier: string, wishes: string[]) => Promise<Answer>} */
  async function rematch(id, earlier, wishes) {
    const there = await games.load(id).catch(() => undefined);
    const answer = await call("rematch", [id, earlier, there ?? "", ...wishes]);
    if (answer.status !== 200) {
      return rematch(idAfter(id), answer.saved, wishes);
    }
    return there || (await games.replace(id, undefined, answer.saved)) ? answer : rematch(id, earlier, wishes);
  }

  /** @type {(method: string, path: string, body: string) => Promise<{ status: number, text: string }>} */
  async function send(method, path, body) {
    const [route, query] = path.split("?");
    const [, id, action = ""] = route.split("/");
    if (route === "tables" || route === "page/open") {
      const fresh = freshId();
      const answer = await call(route === "tables" ? "create" : "openFile", [fresh, body]);
      if (answer.status === 201) {
        await games.replace(fresh, undefined, answer.saved);
      }
      return answer;
    }
    const saved = await games.load(id);
    if (saved === undefined) {
      const reason = say("There is no such table. It may have been deleted.");
      return { status: 404, text: JSON.stringify({ error: reason.english, reason }) };
    }
    if (method === "DELETE") {
      return games.remove(id).then(() => ({ status: 204, text: "" }));
    }
    if (action === "file") {
      return { status: 200, text: saved };
    }
    if (action === "rematch") {
      const wishes = ["keepScore", "rotate"].map((name) => new URLSearchParams(query).get(name) ?? "");
      return rematch(idAfter(id), saved, wishes);
    }
    const answer = await call("table", [id, saved, action, body]);
    if (!action || answer.status !== 200 || (await games.replace(id, saved, answer.saved))) {
      return answer;
    }
    const newer = await send("GET", `tables/${id}`, body);
    return newer.status === 200 ? { ...newer, status: 409 } : newer;
  }
  return send;
}
