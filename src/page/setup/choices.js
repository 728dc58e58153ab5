/** What a family has chosen: its players, which every game shares, and each game's rules. */

/** @import { Game, Player, Typed } from "../types.js" */
import { withFaces } from "../drawings/faces.js";
import { range } from "../ui/lists.js";
import { recall } from "../ui/storage.js";

/**
 * @typedef {object} Choices
 * @property {Typed} typed What was set by hand. A length and fairness are laid over this, and never change it.
 * @property {Typed} [carried] What a length had chosen when the size was changed by hand. The next length drops it.
 * @property {number} [minutes]
 * @property {boolean} [fair]
 * @property {boolean} [keepScore] With the family's real spinner or dice.
 */

/**
 * Release 1.0 kept players for each game, and those stand until the family changes.
 * @param {Game} game
 * @returns {Player[]}
 */
const familyFor = (game) => recall("family", recall(`seats.${game.id}`, []));

/**
 * @param {Game} game
 * @returns {boolean}
 */
export const hasFamily = (game) => familyFor(game).length > 0;

/**
 * @param {Game} game
 * @returns {Player[]}
 */
export function playersOf(game) {
  const usual = range(game.usualPlayers).map((seat) => ({ human: seat === 0 }));
  return withFaces(hasFamily(game) ? familyFor(game) : usual);
}

/**
 * @param {Game} game
 * @returns {Choices}
 */
export const choicesOf = (game) => recall(`rules.${game.id}`, { typed: {} });

/**
 * @param {Choices} choices
 * @returns {boolean}
 */
export const isClassic = ({ typed, minutes, fair }) => !minutes && !fair && Object.keys(typed).length === 0;

/**
 * The setting that has a number for each seat.
 * @param {Pick<Game, "settings">} game
 * @returns {import("../types.js").Setting | undefined}
 */
export const perSeat = (game) => game.settings.find(({ shape }) => shape === "seats");

/**
 * With the numbers of these seats, in this order.
 * @param {Game} game
 * @param {Typed} typed
 * @param {number[]} seats
 * @returns {Typed}
 */
export function forSeats(game, typed, seats) {
  const key = perSeat(game)?.key ?? "";
  return typed[key] ? { ...typed, [key]: seats.map((seat) => typed[key].split(",")[seat] ?? 0).join(",") } : typed;
}

/**
 * A length chooses the size afresh, so the size that it starts from must be no reason to refuse a head start.
 * @param {Game} game
 * @param {Typed} typed
 * @returns {Typed}
 */
function withRoomForHeadStarts(game, typed) {
  const starts = typed[perSeat(game)?.key ?? ""];
  const size = game.settings.find(({ key }) => key === game.size);
  const isTooSmall = starts?.split(",").some((start) => Number(start) >= Number(typed[game.size] ?? size?.classic));
  return isTooSmall ? { ...typed, [game.size]: String(size?.max) } : typed;
}

/**
 * The request for a preview. A number for each seat is fitted to the players, and fairness takes over the handicap.
 * @param {Game} game
 * @param {Choices} choices
 * @param {Player[]} players
 */
export function questionOf(game, { typed, carried, minutes, fair, keepScore }, players) {
  const kept = Object.entries({ ...carried, ...typed }).filter(([key]) => !(fair && key === game.handicap));
  const fitted = forSeats(game, Object.fromEntries(kept), range(players.length));
  const asked = minutes ? withRoomForHeadStarts(game, fitted) : fitted;
  return { game: game.id, players: players.length, typed: asked, minutes, fair, keepScore };
}
