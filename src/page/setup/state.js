/** The set-up screen's state, and the steps from one to the next. */

/** @import { Game, Player, Preview, Typed } from "../types.js" */
/** @import { Choices } from "./choices.js" */
import { withFaces } from "../faces.js";
import { classicOf } from "../form.js";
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
 * @type {(state: State) => Typed}
 */
export function settingsShown(state) {
  const { typed, minutes, fair } = asked(state);
  const since = Object.entries(typed).filter(([key, text]) => text !== state.previewFor?.typed[key]);
  const chosen = minutes || fair ? { ...state.preview?.typed, ...Object.fromEntries(since) } : typed;
  return { ...classicOf(state.game), ...chosen };
}

/** @type {(state: State, changes: Partial<Choices>) => State} */
export const withChoices = (state, changes) => ({ ...state, choices: { ...state.choices, ...changes } });

/** @type {(state: State, minutes: number) => State} Tapping a length again switches it off. */
export const withLength = (state, minutes) =>
  withChoices(state, { carried: undefined, minutes: minutes === state.choices.minutes ? undefined : minutes });

/** @type {(state: State, key: string, text: string) => State} The other settings stay as shown, rather than spring back. */
export function withSetting(state, key, text) {
  const { game, choices } = state;
  const fair = choices.fair && key !== game.handicap;
  const next = withChoices(state, { typed: { ...choices.typed, [key]: text }, fair });
  const carried = Object.entries(settingsShown(state)).filter(([other]) => other !== perSeat(game)?.key);
  return choices.minutes && key === game.size
    ? withChoices(next, { minutes: undefined, carried: Object.fromEntries(carried) })
    : next;
}

/** @type {(state: State, count: number, human: boolean) => State} A seat that nobody waits for gets a newcomer. */
export function withSeats(state, count, human) {
  const known = [...state.players, ...state.unseated];
  const players = withFaces(Array.from({ length: count }, (_, seat) => known[seat] ?? { human }));
  return { ...state, players, unseated: known.slice(count) };
}

/** @type {(state: State, seat: number, changes: Partial<Player>) => State} */
export const withPlayer = (state, seat, changes) => ({
  ...state,
  players: state.players.map((player, each) => (each === seat ? { ...player, ...changes } : player)),
});

/** @type {(state: State, seats: number[]) => State} Only these players, in this order, each with their head start. */
export const withOrder = (state, seats) => ({
  ...withChoices(state, { typed: forSeats(state.game, state.choices.typed, seats) }),
  players: seats.map((seat) => state.players[seat]),
});

/** @type {(state: State, seat: number, face: string) => State} Whoever had that animal gets this player's in return. */
export function withAnimal(state, seat, face) {
  /** @param {Player} player */
  const traded = (player) => (player.face === face ? { ...player, face: state.players[seat].face } : player);
  const next = { ...state, players: state.players.map(traded), unseated: state.unseated.map(traded) };
  return withPlayer(next, seat, { face, human: true });
}
