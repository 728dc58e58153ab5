/** The page of one table. The server owns the game: this asks for turns, and shows the ones that come. */

/** @import { Table } from "../types.js" */

import { playTurn } from "../api.js";
import { byId, inputById, notify } from "../dom.js";
import { noteTable, recall, remember, takeFresh } from "../memory.js";
import { loadPicture } from "../pictures.js";
import { follow, PATIENCE_MS } from "./connection.js";
import { offerSharing } from "./sharing.js";
import { Show } from "./show.js";

const id = location.pathname.split("/")[2];

/** @type {Promise<Show> | undefined} */
let ready;

/** @param {Table} table */
async function setUp(table) {
  const board = (await loadPicture(table.game)).board(table);
  document.title = `${table.title} · Potluck`;
  byId("title").textContent = table.title;
  byId("house-rules").textContent = table.houseRules.length ? `House rules: ${table.houseRules.join("; ")}.` : "";
  byId("board").append(board.players);
  byId("luck").append(board.luck);
  byId("stage").hidden = false;
  const show = new Show(board, table, takeFresh(id) ? 0 : table.turns.length);
  const go = () => show.askForTurn((seen) => playTurn(id, seen, PATIENCE_MS).catch(connection.trouble));
  byId("go").addEventListener("click", go);
  byId("luck").addEventListener("click", go);
  byId("hurry").addEventListener("click", () => show.hurry());
  byId("go").focus();
  return show;
}

/** @param {Table} table */
async function receive(table) {
  noteTable(id, table.next !== null);
  ready ??= setUp(table);
  await ready.then(
    (show) => show.receive(table),
    () => notify("The game could not be drawn. Try reloading the page."),
  );
}

const connection = follow(id, receive, notify, () => {
  noteTable(id, false);
  byId("stage").hidden = true;
});

const chances = inputById("show-chances");
const showChances = () => {
  document.body.classList.toggle("with-chances", chances.checked);
  remember("chances", chances.checked);
};
chances.checked = recall("chances", false);
chances.addEventListener("change", showChances);
showChances();
offerSharing(id);
