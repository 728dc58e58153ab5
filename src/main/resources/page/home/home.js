/** The front page. */

import { createTable, getGames } from "../api.js";
import { byId, html, inputById, notify } from "../dom.js";
import { sitAt } from "../memory.js";
import { gameCard } from "./game-card.js";
import { listUnfinished } from "./unfinished.js";

const file = inputById("file");
byId("open").addEventListener("click", () => file.click());
file.addEventListener("change", async () => {
  const [chosen] = file.files ?? [];
  if (chosen) {
    await createTable(chosen).then(sitAt, (error) => notify(`${chosen.name}: ${error.message.replace(/^body: /, "")}`));
    file.value = "";
  }
});

// Also when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", listUnfinished);

/** @param {string} title */
function unavailable(title) {
  return html("p", { class: "notice" }, `${title} could not be drawn. Try reloading the page.`);
}

getGames()
  .then((games) => Promise.all(games.map((game) => gameCard(game).catch(() => unavailable(game.title)))))
  .then((cards) => byId("games").append(...cards), notify);
