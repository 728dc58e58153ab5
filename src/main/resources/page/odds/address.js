/** The page's address, which holds the settings, the seed and the number of games, so that a link repeats a result. */

/** @import { Game, Typed } from "../types.js" */

/**
 * Links are also written by hand, so "head-start", "headStart" and "HEADSTART" are one name.
 * @param {string} name
 */
const letters = (name) => name.toLowerCase().replace(/[^a-z]/g, "");

/**
 * @param {Game[]} games
 * @returns {{ game: Game, typed: Typed, count: number, ignored: string[] }}
 */
export function readAddress(games) {
  const query = [...new URLSearchParams(location.search)];
  const named = letters(query.find(([name]) => letters(name) === "game")?.[1] ?? "");
  const game = games.find(({ id }) => letters(id) === named) ?? games[0];
  /** @type {Typed} */
  const typed = {};
  const ignored = [];
  let count = 0;
  for (const [name, text] of query) {
    const key = letters(name);
    const number = Number(text.replace(/[,_]/g, ""));
    const setting = game.settings.find((each) => letters(each.key) === key);
    if (setting && isAllowed(setting, text.toLowerCase())) {
      typed[setting.key] = text.toLowerCase() || (setting.shape === "switch" ? "true" : "");
    } else if (key === "players" && Number.isInteger(number) && number >= 1 && number <= game.mostPlayers) {
      typed.players = String(number);
    } else if (key === "games" && number > 0) {
      count = number;
    } else if (key === "seed") {
      typed.seed = text;
    } else if (key !== "game" || letters(text) !== letters(game.id)) {
      ignored.push(`${name}=${text}`);
    }
  }
  return { game, typed: { ...playersImplied(game, typed), ...typed }, count, ignored };
}

/**
 * A switch or a menu cannot show a wrong value. A text field can, and the server then explains it.
 * @param {import("../types.js").Setting} setting
 * @param {string} text
 */
function isAllowed({ shape, choices }, text) {
  return shape === "switch" ? ["", "true", "false"].includes(text) : shape !== "choice" || choices.includes(text);
}

/**
 * A setting with one number for each seat says how many seats there are.
 * @param {Game} game
 * @param {Typed} typed
 * @returns {Typed}
 */
function playersImplied(game, typed) {
  const list = game.settings.find(({ key, shape }) => shape === "seats" && typed[key]);
  return list ? { players: String(Math.min(typed[list.key].split(",").length, game.mostPlayers)) } : {};
}

/**
 * @param {Game} game
 * @param {Typed} typed
 * @param {number} count
 */
export function writeAddress(game, typed, count) {
  const usual = Object.fromEntries(game.settings.map(({ key, classic }) => [key, classic]));
  const changed = Object.entries(typed).filter(([key, text]) => text.trim() && text !== usual[key]);
  const query = new URLSearchParams([["game", game.id], ...changed, ...(count ? [["games", String(count)]] : [])]);
  history.replaceState(null, "", `?${String(query).replaceAll("%2C", ",")}`);
}
