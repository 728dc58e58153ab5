/** Draws the odds screen's state. */

/** @import { Figures, Game } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { Actions } from "./odds.js" */
/** @import { State } from "./state.js" */
import { control } from "../setup/rules.js";
import { button, byId, card, div, figureGrid, h2, html, p, row, span } from "../ui/dom.js";
import { csvButton } from "../ui/downloads.js";
import { field, notifyUnlessBeside, SEED } from "../ui/form.js";
import { evenParts, range } from "../ui/lists.js";
import { linkButton } from "../ui/navigation.js";
import { setScreen } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { chartCards, drawCharts } from "./charts.js";
import { isStale, luck, playPath, RUNS, withField, withGame, withRun } from "./state.js";

const TYPING_MS = 120;

/** So many columns of fractions fit across a sheet of paper. */
const MOST_COLUMNS = 11;

/**
 * @param {State} state
 * @param {Game[]} games
 * @param {Actions} actions
 */
export function draw(state, games, actions) {
  const { game, answer, problem } = state;
  const busy = isStale(state) || state.progress !== undefined;
  const figures = card(
    {},
    row(h2({}, say("The figures")), csvButton(actions.download, busy)),
    div({ id: "figures", class: "tables answer" }, ...(answer?.tables ?? []).map(figureGrid)),
    moreFigures("details", say("Means, deviations and intervals"), answer?.details),
    moreFigures("chain", say("The Markov chain"), answer?.chain),
  );
  setScreen(
    say("The odds"),
    [linkButton(playPath(state), say("Play a game"))],
    div(
      { id: "answers", class: isStale(state) && !state.settling && "stale" },
      inShort(state, actions),
      chartCards(answer, verdict(state)),
      figures,
    ),
    settings(state, games, actions),
  );
  drawCharts(answer);
  const keys = [...game.settings, SEED].map(({ key }) => key);
  notifyUnlessBeside(problem, keys);
}

/**
 * @param {string} id
 * @param {Words} title
 * @param {Figures[]} [all]
 * @returns {Element}
 */
function moreFigures(id, title, all = []) {
  const tables = div({ class: "tables answer" }, ...all.flatMap(inParts).map(figureGrid));
  return html("details", { id, hidden: all.length === 0 }, html("summary", {}, title), tables);
}

/**
 * A table that is too wide goes on in further ones, each with the rows' labels.
 * @param {Figures} figures
 * @returns {Figures[]}
 */
function inParts({ caption, rows }) {
  return evenParts(range(rows[0].length - 1), MOST_COLUMNS).map((columns) => ({
    caption,
    rows: rows.map(([label, ...cells]) => [label, ...cells.filter((_, column) => columns.includes(column))]),
  }));
}

/** @param {State} state */
function status(state) {
  if (state.problem) {
    return state.answer ? say("These figures are not for these settings.") : say("These settings give no figures.");
  }
  if (state.settling && state.answer?.verdict) {
    return state.answer.verdict;
  }
  if (state.progress !== undefined) {
    return say("Playing {count|# game|# games}…", { count: state.games });
  }
  const verdict = state.answer?.verdict || say("Play some games, and see how near they come to the exact odds.");
  return isStale(state) ? say("Working out the figures for these settings…") : verdict;
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @returns {Element}
 */
function inShort(state, actions) {
  /** @param {number} games */
  const run = (games) => () => actions.ask((now) => withRun(now, games, luck()));
  const isRunning = state.settling || state.progress !== undefined;
  return card(
    { "aria-label": say("In short") },
    h2({ id: "rules-shown", class: "answer" }, state.answer?.rules),
    p({ id: "summary", class: "answer", role: "status" }, state.answer?.summary),
    div(
      { id: "runs", class: "row", role: "group", "aria-label": say("Play games") },
      span({}, say("Play games:")),
      ...RUNS.map((each) => button({ "aria-pressed": each === state.games }, run(each), say("{each}", { each }))),
      isRunning
        ? button({ id: "settle" }, actions.stop, say("Stop"))
        : button({ id: "settle", class: "primary" }, actions.settle, say("Watch it settle")),
      button({ id: "to-settings" }, () => byId("odds-game").focus(), say("Change the rules")),
    ),
  );
}

/**
 * It stands under the chart, which so stays put while this changes.
 * @param {State} state
 */
function verdict(state) {
  const progress = html("progress", { "aria-label": say("Games played"), value: state.progress || undefined });
  return div({}, p({ id: "verdict", role: "status" }, status(state)), state.progress !== undefined && progress);
}

/**
 * @param {State} state
 * @param {Game[]} games
 * @param {Actions} actions
 * @returns {Element}
 */
function settings(state, games, actions) {
  const { game, fields, problem } = state;
  const ids = games.map(({ id }) => id);
  const menu = { choices: ids, choiceLabels: games.map(({ title }) => title) };
  const choices = range(game.mostPlayers).map((i) => String(i + 1));

  /** @type {(key: string) => (text: string) => unknown} */
  const change = (key) => (text) => actions.ask((state) => withField(state, key, text, luck()), TYPING_MS);
  /** @param {string} text */
  const tap = (text) =>
    actions.ask((now) => ({ ...withField(now, game.spinnerOrDice, text, luck()), pictured: text }), TYPING_MS);
  /** @param {string} id */
  const changeGame = (id) => actions.ask((state) => withGame(state, games[ids.indexOf(id)]));
  /** @type {(described: import("../ui/form.js").Field, text?: string) => Element} */
  const fieldFor = (described, text = fields[described.key]) =>
    field("odds", described, text, problem, change(described.key));
  const players = fields.players || String(game.usualPlayers);
  return card(
    { id: "settings", "aria-label": say("Game and rules") },
    field("odds", { key: "game", label: say("Game"), shape: "choice", ...menu }, game.id, problem, changeGame),
    fieldFor({ key: "players", label: say("Players"), shape: "choice", choices }, players),
    ...game.settings.flatMap((each) => [
      fieldFor(each),
      each.key === game.spinnerOrDice && control(each, state.pictured, tap),
    ]),
    fieldFor(SEED),
  );
}
