// For SameAnswersIT: each line in is a request, and each line out is the one file's answer. Games are kept in memory.
import { createInterface } from "node:readline";
import * as engine from "../../../target/engine/engine.js";
import { tableRoutes } from "../../page/standalone/tables.js";

const kept = new Map();

async function call(name, args) {
  const [status, text, saved] = engine[name](...args, () => {});
  return { status: Number(status), text, saved };
}

const sendToTable = tableRoutes(call, {
  load: async (id) => kept.get(id),
  replace: async (id, before, after) => kept.get(id) === before && Boolean(kept.set(id, after)),
  remove: async (id) => kept.delete(id),
});

function send(method, path, body) {
  const [route, query] = path.split("?");
  const format = new URLSearchParams(query).get("format") ?? "json";
  if (route.startsWith("tables") || route === "page/open") {
    return sendToTable(method, path, body);
  }
  return route === "simulations" ? call("simulate", [format, body]) : call("ask", [route, format, body]);
}

for await (const line of createInterface({ input: process.stdin })) {
  const [method, path, body] = JSON.parse(line);
  const { status, text } = await send(method, path.replace("/api/", ""), body);
  console.log(JSON.stringify({ status, text }));
}
