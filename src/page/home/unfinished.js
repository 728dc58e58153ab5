/** The games that this browser has opened and not seen the end of. */
/** @import { Table } from "../types.js" */
import { askForText, getTable, isGone } from "../api.js";
import { button, h2, html, li, notify, p, span } from "../dom.js";
import { face } from "../faces.js";
import { linkButton } from "../navigation.js";
import { noteTable, openTables } from "../storage.js";
import { ago, listOfNames } from "../words.js";

export function unfinishedGames() {
  const list = html("ul", { id: "tables" });
  const section = html("section", { id: "unfinished", hidden: "" }, h2({}, "Games to finish"), list);

  /**
   * @param {string} id
   * @param {string} name
   * @param {Node} content
   */
  function item(id, name, content) {
    async function remove() {
      if (confirm(`Delete ${name} for good?`)) {
        try {
          await askForText("DELETE", `tables/${id}`);
        } catch (error) {
          if (!isGone(error)) {
            return notify(error);
          }
        }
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
    try {
      const table = await getTable(id);
      // Neither a game that was never begun, nor one that was over before it was ever noted.
      if (table.turns.length > 0 && (table.next !== null || played !== undefined)) {
        const names = listOfNames(table.seats.map(({ name }) => name));
        return [item(id, `${table.title} with ${names}`, summary(table, when))];
      }
    } catch (error) {
      if (!isGone(error)) {
        const reason = html("small", {}, error instanceof Error ? error.message : "");
        const title = html("b", {}, `A game ${when && `from ${when}`}`);
        return [item(id, "this game", p({ class: "damaged" }, title, reason))];
      }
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
    html("small", {}, [when, listOfNames(table.seats.map(({ name }) => name))].filter(Boolean).join(" · ")),
  );
}
