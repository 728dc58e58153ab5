/** The games that this browser has opened and not seen the end of. */

/** @import { Table } from "../types.js" */
import { askForText, getTable, isGone } from "../api.js";
import { button, h2, html, li, notify, p, span } from "../dom.js";
import { face } from "../faces.js";
import { linkButton } from "../navigation.js";
import { settled } from "../state.js";
import { noteTable, openTables } from "../storage.js";
import { ago, listOfNames } from "../words.js";

export function unfinishedGames() {
  const list = html("ul", { id: "tables" });
  const section = html("section", { id: "unfinished", hidden: "" }, h2({}, "Games to finish"), list);

  /** @type {(id: string, name: string, content: Node) => Element} */
  function item(id, name, content) {
    async function remove() {
      if (confirm(`Delete ${name} for good?`)) {
        await askForText("DELETE", `tables/${id}`).catch((error) => isGone(error) || Promise.reject(error));
        notify("");
        noteTable(id, false);
        element.remove();
        section.hidden = !list.firstChild;
      }
    }
    const element = li({}, content, button({ class: "remove", "aria-label": `Delete ${name}` }, remove, "×"));
    return element;
  }

  /** @param {[string, number | undefined]} entry */
  async function lookUp([id, played]) {
    const when = played ? ago(played, Date.now()) : "";
    const { answer: table, problem } = await settled(getTable(id));
    if (problem && !isGone(problem)) {
      const title = html("b", {}, `A game ${when && `from ${when}`}`);
      return [item(id, "this game", p({ class: "damaged" }, title, html("small", {}, problem.message)))];
    }
    // Neither a game that was never begun, nor one that was over before it was ever noted.
    if (table?.turns.length && (table.next !== null || played !== undefined)) {
      return [item(id, `${table.title} with ${listOfNames(table.seats)}`, summary(table, when))];
    }
    noteTable(id, false);
    return [];
  }

  openTables().then(async (tables) => {
    const items = await Promise.all(tables.map(lookUp));
    list.append(...items.flat());
    section.hidden = !list.firstChild;
  });
  return section;
}

/**
 * @param {Table} table
 * @param {string} when
 */
function summary(table, when) {
  const over = table.next === null;
  const scores = table.seats.map((player, seat) =>
    span({}, face(player, seat), over ? "" : String(table.scores[seat])),
  );
  return linkButton(
    `/table/${table.id}`,
    span({ class: "scores" }, ...scores),
    span({}, `${table.title}, ${over ? "see who won" : `round ${table.round}`}`),
    html("small", {}, [when, listOfNames(table.seats)].filter(Boolean).join(" · ")),
  );
}
