/** What a family has chosen: its players, which every game shares, and each game's rules. */
/** @import { Game, Player, Typed } from "../types.js" */
import { recall, remember } from "../storage.js";

/**
 * @typedef {object} Choices
 * @property {Typed} typed What was set by hand. A length and fairness are laid over this, and never change it.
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

/** @param {Game} game */
export function perSeatKey(game) {
  return game.settings.find(({ shape }) => shape === "seats")?.key;
}

/**
 * The request for a preview. A number for each seat is fitted to the players, and fairness takes over the handicap.
 * @param {Game} game
 * @param {Choices} choices
 * @param {number} players
 */
export function questionOf(game, { typed, minutes, fair }, players) {
  const fitted = Object.entries(typed)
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
  const fair = choices.fair && key !== game.handicap;
  const endsLength = key === game.settings[0].key;
  const kept = Object.entries(endsLength && choices.minutes ? shown : {}).filter(
    ([other]) => other !== game.handicap || !fair,
  );
  return {
    typed: { ...choices.typed, ...Object.fromEntries(kept), [key]: text },
    minutes: endsLength ? undefined : choices.minutes,
    fair,
  };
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
