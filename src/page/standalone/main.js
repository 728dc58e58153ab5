/** Starts the page with no server: the engine runs in workers, and games are kept in the browser. */

import Chart from "chart.js/auto";
import { Failure, getTable } from "../api.js";
import { start } from "../app.js";
import { readText } from "../ui/downloads.js";
import { say } from "../ui/sentences.js";
import { askForLastingStorage } from "../ui/storage.js";
import { copyFor, goToStartOfCopy } from "./copies.js";
import { engineWorker } from "./engine-worker.js";
import { keepForOffline, mendAddress } from "./offline.js";
import * as games from "./saved-games.js";
import { tableRoutes } from "./tables.js";
import { tabsOf } from "./tabs.js";

Object.assign(window, { Chart });
mendAddress();

// One for each kind of work, so that a turn never waits for a calculation, nor that for a simulation.
const tables = engineWorker();
const questions = engineWorker();
const simulations = engineWorker();

const sendToTable = tableRoutes(tables, games);

goToStartOfCopy();

start({
  hasServer: false,
  games,
  copyFor,

  async send(method, path, sent, waiting) {
    const [route, query] = path.split("?");
    const format = new URLSearchParams(query).get("format") ?? "json";
    if (route === "page/tabs" && sent instanceof Blob) {
      return { status: 200, text: JSON.stringify(await tabsOf(sent)) };
    }
    const body = sent instanceof Blob ? await readText(sent) : (sent ?? "");
    if (route.startsWith("tables") || route === "page/open") {
      // A browser can leave a read of its storage waiting for ever, and that must not leave the page blank.
      const silent = say("This browser's storage does not answer. Close Potluck's other tabs, and reload.");
      const givenUp = new Promise((_, fail) =>
        waiting.signal?.addEventListener("abort", () => fail(new Failure(silent, 503))),
      );
      return Promise.race([sendToTable(method, path, body), /** @type {Promise<never>} */ (givenUp)]);
    }
    if (route === "simulations") {
      return simulations("simulate", [format, body], waiting);
    }
    return (route === "page/games" ? tables : questions)("ask", [route, format, body], { signal: waiting.signal });
  },

  listen: (id, onTable) => games.watch(id, () => getTable(id).then(onTable, () => {})),

  // The build has put every drawing in the page.
  load: () => Promise.resolve(),
}).then(keepForOffline);

// Other browsers decide for themselves whether to keep the games when space is short. Firefox would ask the child.
if (!navigator.userAgent.includes("Firefox")) {
  askForLastingStorage();
}
