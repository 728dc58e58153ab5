/** The set-up screen's state, and the steps from one to the next. */

/** @import { Game, Player, Preview, Setting, Typed } from "../types.js" */
/** @import { Choices } from "./choices.js" */
import { withFaces } from "../drawings/faces.js";
import { classicOf } from "../ui/form.js";
import { range } from "../ui/lists.js";
import { same } from "../ui/state.js";
import { forSeats, perSeat, questionOf } from "./choices.js";

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Player[]} players
 * @property {Player[]} unseated Those who lost their seat to a link's rules. They come back first.
 * @property {Choices} choices
 * @property {string} seed
 * @property {Preview} [preview]
 * @property {ReturnType<typeof questionOf>} [previewFor]
 * @property {Error} [problem]
 */

/** @param {State} state */
export const asked = ({ game, choices, players }) => questionOf(game, choices, players);

/**
 * Every setting as the controls show it. What a length or fairness chose holds until the next preview, and refused
 * rules stay so that they can be mended.
 * @param {State} state
 * @returns {Typed}
 */
export function settingsShown(state) {
  const { typed, minutes, fair } = asked(state);
  const byHand = Object.entries(typed).filter(([key]) => !minutes || key !== state.game.size);
  const since = byHand.filter(([key, text]) => text !== state.previewFor?.typed[key]);
  const chosen = minutes || fair ? { ...state.preview?.typed, ...Object.fromEntries(since) } : typed;
  return { ...classicOf(state.game), ...chosen };
}

/**
 * The game's settings, within limits that keep every head start short of the goal. A length makes its own room, and
 * fairness its own head starts.
 * @param {State} state
 * @returns {Setting[]}
 */
export function settingsOnOffer(state) {
  const { game, choices } = state;
  const shown = settingsShown(state);
  const starts = perSeat(game);
  return game.settings.map((setting) => {
    if (setting === starts && !choices.minutes) {
      return { ...setting, max: Number(shown[game.size]) - 1 };
    }
    if (starts && setting.key === game.size && !choices.fair) {
      return { ...setting, min: Math.max(...shown[starts.key].split(",").map(Number)) + 1 };
    }
    return setting;
  });
}

/**
 * @param {State} state
 * @param {Partial<Choices>} changes
 * @returns {State}
 */
export const withChoices = (state, changes) => ({ ...state, choices: { ...state.choices, ...changes } });

/**
 * These rules, with no length and no fairness laid over them.
 * @param {State} state
 * @param {Typed} typed
 * @returns {State}
 */
export const withRules = (state, typed) => ({ ...state, choices: { typed, keepScore: state.choices.keepScore } });

/**
 * Takes a link's rules. If they are just what the choices gave, as on coming back from the odds, the choices stand.
 * @param {State} state
 * @param {Typed} typed
 * @param {Typed} [given] what the choices give
 * @returns {State}
 */
export function withLinkedRules(state, typed, given) {
  /** @param {Typed} rules */
  const inFull = (rules) => ({ ...classicOf(state.game), ...rules });
  const isUnchanged = given && same(inFull(given), inFull(typed));
  return isUnchanged ? state : withRules(state, typed);
}

/**
 * Tapping a length again switches it off.
 * @param {State} state
 * @param {number} minutes
 * @returns {State}
 */
export const withLength = (state, minutes) =>
  withChoices(state, { carried: undefined, minutes: minutes === state.choices.minutes ? undefined : minutes });

/**
 * The other settings stay as shown, rather than spring back.
 * @param {State} state
 * @param {string} key
 * @param {string} text
 * @returns {State}
 */
export function withSetting(state, key, text) {
  const { game, choices } = state;
  const fair = choices.fair && key !== game.handicap;
  const next = withChoices(state, { typed: { ...choices.typed, [key]: text }, fair });
  const carried = Object.entries(settingsShown(state)).filter(([other]) => other !== perSeat(game)?.key);
  return choices.minutes && key === game.size
    ? withChoices(next, { minutes: undefined, carried: Object.fromEntries(carried) })
    : next;
}

/**
 * A seat that nobody waits for gets a newcomer.
 * @param {State} state
 * @param {number} count
 * @param {boolean} human
 * @returns {State}
 */
export function withSeats(state, count, human) {
  const known = [...state.players, ...state.unseated];
  const players = withFaces(range(count).map((seat) => known[seat] ?? { human }));
  return { ...state, players, unseated: known.slice(count) };
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {Partial<Player>} changes
 * @returns {State}
 */
export const withPlayer = (state, seat, changes) => ({
  ...state,
  players: state.players.map((player, each) => (each === seat ? { ...player, ...changes } : player)),
});

/**
 * Only these players, in this order, each with their head start.
 * @param {State} state
 * @param {number[]} seats
 * @returns {State}
 */
export const withOrder = (state, seats) => ({
  ...withChoices(state, { typed: forSeats(state.game, state.choices.typed, seats) }),
  players: seats.map((seat) => state.players[seat]),
});

/**
 * Whoever had that animal gets this player's in return.
 * @param {State} state
 * @param {number} seat
 * @param {string} face
 * @returns {State}
 */
export function withAnimal(state, seat, face) {
  /** @param {Player} player */
  const traded = (player) => (player.face === face ? { ...player, face: state.players[seat].face } : player);
  const next = { ...state, players: state.players.map(traded), unseated: state.unseated.map(traded) };
  return withPlayer(next, seat, { face, human: true });
}
