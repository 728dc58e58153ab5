/** What a family has chosen: its players, which every game shares, and each game's rules. */
/** @import { Game, Player, Typed } from "../types.js" */
import { recall, remember } from "../storage.js";

/**
 * @typedef {object} Choices
 * @property {Typed} typed What was set by hand. A length and fairness are laid over this, and never change it.
 * @property {Typed} [carried] What a length had chosen when the size was changed by hand. The next length drops it.
 * @property {number} [minutes]
 * @property {boolean} [fair]
 */

/**
 * Release 1.0 kept players for each game, and those stand until the family is first changed.
 * @param {Game} game
 * @returns {Player[]}
 */
export function playersOf(game) {
  const usual = Array.from({ length: game.usualPlayers }, (_, seat) => ({ human: seat === 0 }));
  return recall("family", recall(`seats.${game.id}`, usual));
}

/** @param {Player[]} players */
export function rememberPlayers(players) {
  remember("family", players);
}

/**
 * Seats so many players. Those who have no seat for now are kept, and come back first.
 * @param {Game} game
 * @param {number} count
 * @param {Player} newcomer for a seat that nobody is waiting for
 */
export function seatPlayers(game, count, newcomer) {
  const known = [...playersOf(game), ...recall("unseated", /** @type {Player[]} */ ([]))];
  const players = Array.from({ length: count }, (_, seat) => known[seat] ?? { ...newcomer });
  remember("unseated", known.slice(count));
  rememberPlayers(players);
  return players;
}

/**
 * @param {Game} game
 * @returns {Choices}
 */
export function choicesOf(game) {
  return recall(`rules.${game.id}`, { typed: {} });
}

/**
 * @param {Game} game
 * @param {Choices} choices
 */
export function rememberChoices(game, choices) {
  remember(`rules.${game.id}`, choices);
}

/** @param {Choices} choices */
export function isClassic({ typed, minutes, fair }) {
  return !minutes && !fair && Object.keys(typed).length === 0;
}

/** @param {Game} game */
function perSeatKey(game) {
  return game.settings.find(({ shape }) => shape === "seats")?.key;
}

/**
 * The request for a preview. A number for each seat is fitted to the players, and fairness takes over the handicap.
 * @param {Game} game
 * @param {Choices} choices
 * @param {number} players
 */
export function questionOf(game, { typed, carried, minutes, fair }, players) {
  const fitted = Object.entries({ ...carried, ...typed })
    .filter(([key]) => !(fair && key === game.handicap))
    .map(([key, text]) => {
      const bySeat = Array.from({ length: players }, (_, seat) => text.split(",")[seat] ?? "0");
      return [key, key === perSeatKey(game) ? bySeat.join(",") : text];
    });
  return { game: game.id, players, typed: Object.fromEntries(fitted), minutes, fair };
}

/**
 * A change by hand. Whatever a length or fairness had put on the screen stays as it is shown, rather than spring back.
 * @param {Game} game
 * @param {Choices} choices
 * @param {Typed} shown every setting
 * @param {string} key
 * @param {string} text
 * @returns {Choices}
 */
export function withSetting(game, choices, shown, key, text) {
  const next = { ...choices, typed: { ...choices.typed, [key]: text }, fair: choices.fair && key !== game.handicap };
  const carried = Object.entries(shown).filter(([other]) => other !== perSeatKey(game));
  // The first setting is the game's size.
  return choices.minutes && key === game.settings[0].key
    ? { ...next, minutes: undefined, carried: Object.fromEntries(carried) }
    : next;
}

/**
 * The same seats' numbers in every game's rules, once a player has left.
 * @param {Game[]} games
 * @param {number} seat
 */
export function forgetSeat(games, seat) {
  for (const game of games) {
    const [key, choices] = [perSeatKey(game), choicesOf(game)];
    if (key && choices.typed[key]) {
      const others = choices.typed[key].split(",").filter((_, each) => each !== seat);
      rememberChoices(game, { ...choices, typed: { ...choices.typed, [key]: others.join(",") || "0" } });
    }
  }
}
