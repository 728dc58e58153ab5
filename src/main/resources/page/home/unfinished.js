/** The unfinished tables that this browser has opened. The server lists none: a table's link is its key. */

/** @import { Table } from "../types.js" */

import { deleteTable, getTable, isGone } from "../api.js";
import { button, byId, html, notify } from "../dom.js";
import { face } from "../faces.js";
import { noteTable, openTables } from "../memory.js";
import { series } from "../words.js";

export async function listUnfinished() {
  const items = (await Promise.all(openTables().map(lookUp))).flat().map(item);
  byId("tables").replaceChildren(...items);
  byId("unfinished").hidden = items.length === 0;
}

/**
 * @param {string} id
 * @returns {Promise<Table[]>} the table, if it is still there and unfinished
 */
async function lookUp(id) {
  try {
    const table = await getTable(id);
    if (table.next !== null) {
      return [table];
    }
  } catch (error) {
    if (!isGone(error)) {
      return [];
    }
  }
  noteTable(id, false);
  return [];
}

/** @param {Table} table */
function item(table) {
  const title = `${table.title}, round ${table.round}`;
  const players = series(table.seats.map((seat) => seat.name));
  async function remove() {
    if (confirm(`Delete this game of ${table.title} for good?`)) {
      await deleteTable(table.id).catch(notify);
      await listUnfinished();
    }
  }
  return html(
    "li",
    {},
    html(
      "a",
      { class: "button", href: `/table/${table.id}` },
      html("span", { class: "row" }, ...table.seats.map(({ human }, seat) => face(seat, human)), title),
      html("small", {}, players),
    ),
    button({ "aria-label": `Delete ${title}, with ${players}` }, remove, "Delete"),
  );
}
