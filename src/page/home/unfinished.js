/** The games that this browser has opened and not seen the end of. */

/** @import { Table } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
import { askForText, getTable, isGone } from "../api.js";
import { face, namesOf, withAnimalsKept } from "../drawings/faces.js";
import { button, h2, html, li, p, span } from "../ui/dom.js";
import { linkButton } from "../ui/navigation.js";
import { notify, wordsOf } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { settled } from "../ui/state.js";
import { setListed, openTables } from "../ui/games-to-finish.js";
import { ago } from "./ago.js";

/**
 * @typedef {object} Unfinished
 * @property {string} id
 * @property {Words} when Such as "2 days ago", if that is known.
 * @property {Table} [table]
 * @property {Error} [problem] Why there is no table.
 */

/**
 * The latest first.
 * @returns {Promise<Unfinished[]>}
 */
export async function findUnfinished() {
  const found = await Promise.all((await openTables()).map(lookUp));
  return found.flat();
}

/**
 * Gives the game, or takes it off the list.
 * @param {[string, number | undefined]} entry
 * @returns {Promise<Unfinished[]>}
 */
async function lookUp([id, played]) {
  const when = played ? ago(played, Date.now()) : "";
  const { answer: table, problem } = await settled(getTable(id));
  if (problem && !isGone(problem)) {
    return [{ id, when, problem }];
  }
  // Neither a game that was never begun, nor one that was over before it was ever noted.
  if (table?.turns.length && (table.next !== null || played !== undefined)) {
    return [{ id, when, table: withAnimalsKept(table) }];
  }
  setListed(id, false);
  return [];
}

/** @param {Unfinished} game */
const nameOf = ({ table }) =>
  table ? say("{game} with {names}", { game: table.page.title, names: namesOf(table.seats) }) : say("this game");

/**
 * Asks first, and tells whether the game is gone.
 * @param {Unfinished} game
 */
export async function deleteGame(game) {
  if (!confirm(String(say("Delete {game} for good?", { game: nameOf(game) })))) {
    return false;
  }
  const { problem } = await settled(askForText("DELETE", `tables/${game.id}`));
  if (problem && !isGone(problem)) {
    notify(problem);
    return false;
  }
  notify("");
  setListed(game.id, false);
  return true;
}

/**
 * @param {Unfinished[]} games
 * @param {(game: Unfinished) => unknown} remove
 */
export function drawUnfinished(games, remove) {
  const items = games.map((game) =>
    li(
      {},
      game.table ? summary(game.table, game.when) : damaged(game),
      button({ class: "remove", "aria-label": say("Delete {game}", { game: nameOf(game) }) }, () => remove(game), "×"),
    ),
  );
  return (
    games.length > 0 &&
    html("section", { id: "unfinished" }, h2({}, say("Games to finish")), html("ul", { id: "tables" }, ...items))
  );
}

/** @param {Unfinished} game */
function damaged({ when, problem }) {
  const title = html("b", {}, when ? say("A game from {when}", { when }) : say("A game"));
  return p({ class: "damaged" }, title, html("small", {}, wordsOf(problem)));
}

/**
 * @param {Table} table
 * @param {Words} when
 */
function summary(table, when) {
  const game = table.page.title;
  const over = table.next === null;
  const isTeam = table.chancesNow.teamWins !== undefined;
  const scores = table.seats.map((player, seat) =>
    span({}, face(player, seat), !over && !isTeam && String(table.scores[seat])),
  );
  const ofTeam = !over && isTeam && span({}, say("{count} together", { count: table.scores[0] }));
  return linkButton(
    `/table/${table.id}`,
    span({ class: "scores" }, ...scores, ofTeam),
    span({}, over ? say("{game}, see who won", { game }) : say("{game}, round {round}", { game, round: table.round })),
    html("small", {}, when, when && " · ", say("{names}", { names: namesOf(table.seats) })),
  );
}
