/** The odds screen. It asks the engine again whenever a setting changes. Its address repeats the result. */

/** @import { Figures, Game, Visit } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { State } from "./state.js" */
import { ask } from "../api.js";
import { control } from "../setup/rules.js";
import { button, byId, card, div, figureGrid, h2, html, p, row, span, wait } from "../ui/dom.js";
import { csvButton, downloadCsv } from "../ui/downloads.js";
import { field, reasonFor, SEED } from "../ui/form.js";
import { range } from "../ui/lists.js";
import { linkButton, readLink, setAddress } from "../ui/navigation.js";
import { notify, setScreen } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { latestOnly, screenState } from "../ui/state.js";
import { recall, remember } from "../ui/storage.js";
import { chartCards, drawCharts } from "./charts.js";
import {
  addressOf,
  deviceIn,
  isStale,
  opened,
  playPath,
  questionOf,
  stopped,
  withAnswer,
  withField,
  withGame,
  withRun,
  withSettling,
} from "./state.js";

const RUNS = [10, 100, 1_000, 10_000, 100_000, 1_000_000];
const TYPING_MS = 120;
const STEP_MS = 1_100;
const PROGRESS_MS = 400;
const FRESH_SEEDS = 1_000_000;

/** So many columns of fractions fit across a sheet of paper. */
const MOST_COLUMNS = 11;

const luck = () => String(Math.floor(Math.random() * FRESH_SEEDS));

/**
 * @typedef {object} Actions
 * @property {(step: (state: State) => State, delay?: number) => Promise<void>} ask
 * @property {() => unknown} settle
 * @property {() => unknown} stop
 * @property {() => unknown} download
 */

/** @param {Visit} visit */
export async function showOdds(visit) {
  const { link, game } = await readLink(visit);
  const playersGiven = [...visit.address.searchParams.keys()].some((name) => name.toLowerCase() === "players");
  const first = opened(game, link, playersGiven, recall("drawnSeed", ""));
  const actions = { ask: refresh, settle, stop, download };
  const { current, update } = screenState(first, (state) => draw(state, visit.games, actions), visit.signal);
  const latest = latestOnly(visit.signal);

  let progressShownAt = 0;

  /**
   * Drawing takes longer than a lot of games, so it is done only now and then.
   * @param {number} progress
   */
  function onProgress(progress) {
    if (current().progress !== undefined && Date.now() - progressShownAt > PROGRESS_MS) {
      update({ progress });
      progressShownAt = Date.now();
    }
  }

  /** @type {Actions["ask"]} */
  async function refresh(step, delay = 0) {
    const asking = update(step);
    const asked = questionOf(asking);
    const exact = await latest(async (signal) => {
      await wait(delay);
      await ask("page/seed", { seed: asking.fields.seed.trim() || undefined }, { signal });
      return ask("odds?format=page", asked.rules, { signal });
    });
    const next = update((state) => withAnswer(state, { rules: asked.rules, games: 0 }, exact));
    if (exact.answer) {
      remember("drawnSeed", next.drawnSeed);
      setAddress(addressOf(next));
    } else {
      await readPicture();
    }
    if (exact.answer && asked.games) {
      const { rules, ...run } = asked;
      const seen = await latest((signal) =>
        ask("simulations?format=page", { ...rules, ...run }, { signal, onProgress }),
      );
      update((state) => withAnswer(state, asked, seen));
    }
  }

  /** While some other setting is refused, the spinner or the dice can still be read. */
  async function readPicture() {
    const { game, fields } = current();
    const query = { game: game.id, [game.spinnerOrDice]: fields[game.spinnerOrDice] };
    const { answer: link } = await latest((signal) => ask("page/link", query, { signal }));
    if (link?.ignored.length === 0) {
      update({ pictured: deviceIn(game, link.typed) });
    }
  }

  /** Any other question ends it, since `latest` then never answers. */
  async function settle() {
    byId("settle").scrollIntoView({ block: "start" });
    for (const games of RUNS) {
      await refresh((state) => withSettling(state, games, luck()));
      if (current().problem || games === RUNS.at(-1)) {
        break;
      }
      await latest(() => wait(STEP_MS));
    }
    update({ settling: false });
  }

  async function stop() {
    const state = update(stopped);
    if (isStale(state)) {
      await refresh(stopped);
    } else {
      await latest(async () => setAddress(addressOf(state)));
    }
  }

  async function download() {
    // The games are played again for their table, so this too shows its progress and can be stopped.
    const state = update({ progress: current().games ? 0 : undefined });
    const { rules, ...run } = questionOf(state);
    const [route, question] = run.games ? ["simulations", { ...rules, ...run }] : ["odds", rules];
    if (run.games) {
      byId("settle").focus();
    }
    const { problem } = await latest((signal) =>
      downloadCsv(state.answer?.fileName ?? "", route, question, { signal, onProgress }),
    );
    update({ progress: undefined });
    notify(problem ?? "", "download");
  }

  refresh((state) => (link.seed ? state : withRun(state, link.games, luck())));
}

/**
 * @param {State} state
 * @param {Game[]} games
 * @param {Actions} actions
 */
function draw(state, games, actions) {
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
  notify([...game.settings, SEED].some(({ key }) => reasonFor(problem, key)) ? "" : (problem ?? ""));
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
  const columns = rows[0].length - 1;
  const parts = Math.ceil(columns / MOST_COLUMNS);
  const size = Math.ceil(columns / parts);
  return range(parts).map((part) => ({
    caption,
    rows: rows.map(([label, ...cells]) => [label, ...cells.slice(part * size, (part + 1) * size)]),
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
  const players = fields.players || String(game.usualPlayers);
  return card(
    { id: "settings", "aria-label": say("Game and rules") },
    field("odds", { key: "game", label: say("Game"), shape: "choice", ...menu }, game.id, problem, changeGame),
    field(
      "odds",
      { key: "players", label: say("Players"), shape: "choice", choices },
      players,
      problem,
      change("players"),
    ),
    ...game.settings.flatMap((each) => [
      field("odds", each, fields[each.key], problem, change(each.key)),
      each.key === game.spinnerOrDice && control(each, state.pictured, tap),
    ]),
    field("odds", SEED, fields.seed, problem, change("seed")),
  );
}
