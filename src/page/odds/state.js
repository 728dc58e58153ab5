/** The odds screen's state, and the steps from one to the next. */

/** @import { Game, Link, OddsPage, Typed } from "../types.js" */
import { classicOf, filled } from "../ui/form.js";
import { pathOf } from "../ui/navigation.js";
import { same } from "../ui/state.js";

/**
 * @typedef {{ rules: { game: string, players: number, typed: Typed }, games: number, seed?: string }} Question
 * @typedef {object} State
 * @property {Game} game
 * @property {Typed} fields As they stand in the form. There are players only if somebody chose their number.
 * @property {number} games How many to play, if any.
 * @property {string} drawnSeed The page's own latest, which it can so tell from one that somebody typed.
 * @property {string} pictured The spinner or the dice as the engine last read them, or as they were last tapped.
 * @property {OddsPage} [answer]
 * @property {Question} [answeredFor]
 * @property {number} [progress] Set while games are being played.
 * @property {boolean} [settling] Larger and larger runs follow each other.
 * @property {Error} [problem]
 */

/** The numbers of games that can be played. */
export const RUNS = [10, 100, 1_000, 10_000, 100_000, 1_000_000];

const FRESH_SEEDS = 1_000_000;

/** The steps below are given this, so that they themselves leave nothing to chance. */
export const luck = () => String(Math.floor(Math.random() * FRESH_SEEDS));

/**
 * @param {Game} game
 * @param {Link} link
 * @param {boolean} playersGiven
 * @param {string} drawnSeed
 * @returns {State}
 */
export function opened(game, { typed, players, seed, games }, playersGiven, drawnSeed) {
  const chosen = playersGiven || players !== game.usualPlayers ? String(players) : "";
  const fields = { ...classicOf(game), ...typed, players: chosen, seed };
  return { game, fields, games, drawnSeed, pictured: deviceIn(game, typed) };
}

/**
 * The spinner or the dice of some rules that the engine has read.
 * @param {Game} game
 * @param {Typed} typed
 */
export const deviceIn = (game, typed) => ({ ...classicOf(game), ...typed })[game.spinnerOrDice];

/**
 * @param {State} state
 * @returns {Question}
 */
export function questionOf({ game, fields, games, drawnSeed }) {
  const { players = game.usualPlayers, seed = drawnSeed, ...typed } = filled(fields);
  return { rules: { game: game.id, players: Number(players), typed }, games, seed: games ? seed : undefined };
}

/**
 * @param {State} state
 * @param {Partial<State>} changes
 * @returns {State}
 */
const asking = (state, changes) => ({ ...state, problem: undefined, progress: undefined, settling: false, ...changes });

/**
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
export const withGame = (state, game) =>
  asking(state, {
    game,
    fields: { ...classicOf(game), seed: state.fields.seed },
    games: 0,
    pictured: deviceIn(game, {}),
  });

/**
 * Clearing the seed brings new luck.
 * @param {State} state
 * @param {string} key
 * @param {string} text
 * @param {string} luck
 * @returns {State}
 */
export function withField(state, key, text, luck) {
  const drawnSeed = key === "seed" && !text.trim() ? luck : state.drawnSeed;
  return asking(state, { fields: { ...state.fields, [key]: text }, drawnSeed });
}

/**
 * The same run again has new luck, but for a typed seed.
 * @param {State} state
 * @param {number} games
 * @param {string} luck
 * @returns {State}
 */
export function withRun(state, games, luck) {
  const { seed } = filled(state.fields);
  const isNew = games && (!seed || (seed === state.drawnSeed && games === state.games));
  return asking(state, isNew ? { games, fields: { ...state.fields, seed: luck }, drawnSeed: luck } : { games });
}

/**
 * The next run of Watch it settle. Any seed on show stays, so that a class with one link sees one result.
 * @param {State} state
 * @param {number} games
 * @param {string} luck
 * @returns {State}
 */
export const withSettling = (state, games, luck) => ({
  ...withRun({ ...state, games: 0 }, games, luck),
  settling: true,
});

/**
 * Goes back to the run that is on show, if that is for these rules.
 * @param {State} state
 * @returns {State}
 */
export function stopped(state) {
  const shown = same(questionOf(state).rules, state.answeredFor?.rules) ? state.answeredFor : undefined;
  return asking(state, {
    games: shown?.games ?? 0,
    fields: { ...state.fields, seed: shown?.seed ?? state.fields.seed },
  });
}

/**
 * Refused rules end a settling, which must not start again when they are mended.
 * @param {State} state
 * @param {Question} asked
 * @param {{ answer?: OddsPage, problem?: Error }} result
 * @returns {State}
 */
export function withAnswer(state, asked, { answer, problem }) {
  const progress = answer && state.games && !asked.games ? 0 : undefined;
  // New exact odds need not wait for a long simulation. For the same rules, the last games stay until then.
  const isNews = answer && (progress === undefined || !same(asked.rules, state.answeredFor?.rules));
  const news = isNews ? { answer, answeredFor: asked, pictured: deviceIn(state.game, answer.typed) } : {};
  const ending = problem && state.settling ? { settling: false, games: 0 } : {};
  return { ...state, problem, progress, ...news, ...ending };
}

/**
 * Whether the figures are not, or not yet, for what the form says.
 * @param {State} state
 * @returns {boolean}
 */
export function isStale(state) {
  const asked = questionOf(state);
  const shown = state.answeredFor;
  return Boolean(state.problem) || !(shown?.games ? same(asked, shown) : same(asked.rules, shown?.rules));
}

/**
 * The players and those rules that are not classic.
 * @param {State} state
 * @returns {Typed}
 */
function chosen(state) {
  const { players = "", ...rest } = filled(state.fields);
  const changed = state.game.settings.filter(({ key, classic }) => key in rest && rest[key] !== classic);
  const typed = isStale(state) ? Object.fromEntries(changed.map(({ key }) => [key, rest[key]])) : state.answer?.typed;
  // A number for each seat means nothing without those seats.
  const isBySeat = changed.some(({ shape }) => shape === "seats");
  return { game: state.game.id, players: isBySeat ? String(questionOf(state).rules.players) : players, ...typed };
}

/**
 * @param {State} state
 * @returns {string}
 */
export const addressOf = (state) =>
  pathOf("odds", { ...chosen(state), seed: questionOf(state).seed ?? state.fields.seed.trim(), games: state.games });

/**
 * Where the rules on show can be played, unless they were refused.
 * @param {State} state
 * @returns {string | undefined}
 */
export const playPath = (state) => (state.problem ? undefined : pathOf("setup", { ...chosen(state), rules: "these" }));
