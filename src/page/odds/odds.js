/** The odds screen. It asks the engine again whenever a setting changes. Its address repeats the result. */
/** @import { Game, Link, OddsPage, Typed, Visit } from "../types.js" */
import { ask } from "../api.js";
import { button, html, notify, setScreen, setText, wait } from "../dom.js";
import { downloadCsv } from "../downloads.js";
import { form, gameField, SEED } from "../form.js";
import { goTo, linkButton, makeLink, pathOf, setAddress } from "../navigation.js";
import { recall, remember } from "../storage.js";
import { count } from "../words.js";
import { answers } from "./answers.js";

const RUNS = [10, 100, 1_000, 10_000, 100_000, 1_000_000];
const TYPING_MS = 120;
const STEP_MS = 1_100;
const FRESH_SEEDS = 1_000_000;

/** @param {Visit} visit */
export async function showOdds({ games, address, signal }) {
  /** @type {Link | undefined} */
  const link = await ask("POST", "page/link", Object.fromEntries(address.searchParams)).catch(notify);
  const game = games.find(({ id }) => id === link?.game);
  if (link && game && !signal.aborted) {
    draw(game, games, link, signal);
    notify(link.ignored.length ? `Left out of this link, as not understood: ${link.ignored.join(", ")}` : "", "link");
  }
}

/** The page's own seed is remembered, so that it can be told from one that somebody typed, even after a reload. */
function drawSeed() {
  const seed = String(Math.floor(Math.random() * FRESH_SEEDS));
  remember("drawnSeed", seed);
  return seed;
}

/**
 * @param {Game} game
 * @param {Game[]} games
 * @param {Link} link
 */
function settingsForm(game, games, link) {
  const choices = Array.from({ length: game.mostPlayers }, (_, i) => String(i + 1));
  const fields = form("odds", [
    { key: "players", shape: "choice", label: "Players", help: "", classic: "", choices },
    ...game.settings,
    SEED,
  ]);
  fields.write({ ...link.typed, players: String(link.players), seed: link.seed });
  const choice = gameField(
    games,
    game,
    ({ title }) => title,
    ({ id }) => goTo(pathOf("odds", { game: id, seed: fields.read().seed })),
  );
  return {
    fields,
    element: html("section", { id: "settings", class: "card", "aria-label": "Game and rules" }, choice, fields.element),
  };
}

/**
 * @param {Game} game
 * @param {Game[]} games
 * @param {Link} link
 * @param {AbortSignal} leaving
 */
function draw(game, games, link, leaving) {
  const { fields, element: settings } = settingsForm(game, games, link);
  const figures = answers();
  const play = linkButton(pathOf("setup", { game: game.id }), "Play a game");
  const runButtons = RUNS.map((each) => button({}, () => run(each), each.toLocaleString("en")));
  const verdict = html("p", { id: "verdict", role: "status" });
  const progress = html("progress", { "aria-label": "Games played" });
  const working = html(
    "div",
    { id: "working", class: "row", hidden: "" },
    progress,
    button({}, () => run(0), "Stop"),
  );
  const csv = button({ id: "csv" }, () => download?.().then(() => notify(""), notify), "Download CSV");
  const all = html("div", { id: "answers" });
  let gamesToRun = link.games;
  let asking = new AbortController();
  /** @type {(() => Promise<void>) | undefined} */
  let download;
  let rulesShown = "";
  let tuned = link.players !== game.usualPlayers || Object.keys(link.typed).length > 0;

  /**
   * The one state for figures that are not, or not yet, for the settings in the form.
   * @param {boolean} stale
   * @param {string} message
   */
  function mark(stale, message) {
    all.classList.toggle("stale", stale);
    csv.disabled = stale || !working.hidden;
    setText(verdict, message);
  }

  /**
   * @param {string} route
   * @param {object} question
   * @param {AbortSignal} signal
   * @returns {Promise<OddsPage>}
   */
  async function answer(route, question, signal) {
    const view = await ask("POST", `${route}?format=page`, question, {
      signal,
      onProgress: (share) => (progress.value = share),
    });
    if (signal.aborted) {
      throw new Error("Superseded");
    }
    download = () => downloadCsv(view.fileName, route, question, { signal: leaving });
    return view;
  }

  /** @returns {Promise<AbortSignal>} aborted if this failed, or once something else has been asked */
  async function refresh(delay = 0) {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const { players, seed: typedSeed, ...typed } = fields.read();
    const question = { game: game.id, players: Number(players), typed };
    const newRules = JSON.stringify(question) !== rulesShown;
    tuned ||= newRules && rulesShown !== "";
    runButtons.forEach((each, i) => each.setAttribute("aria-pressed", String(RUNS[i] === gamesToRun)));
    working.hidden = true;
    mark(true, "Working out the figures for these settings…");
    try {
      await wait(delay);
      const exact = await answer("odds", question, signal);
      const seed = typedSeed ?? (gamesToRun ? recall("drawnSeed", "") || drawSeed() : "");
      const query = { game: game.id, players, ...exact.typed };
      fields.explain(undefined);
      notify("");
      setAddress(pathOf("odds", { ...query, seed, games: gamesToRun }));
      // The page's own first settings are nobody's choice, and must not replace the family's.
      if (tuned) {
        makeLink(play, pathOf("setup", query));
      }
      // New exact odds need not wait for a long simulation.
      if (newRules || !gamesToRun) {
        figures.show(exact);
        rulesShown = JSON.stringify(question);
      }
      if (gamesToRun) {
        progress.removeAttribute("value");
        working.hidden = false;
        mark(!newRules, `Playing ${count(gamesToRun, "game")}…`);
        const observed = await answer("simulations", { ...question, games: gamesToRun, seed }, signal);
        figures.show(observed);
        working.hidden = true;
        mark(false, observed.verdict);
      } else {
        mark(false, "Play some games, and see how near they come to the exact odds.");
      }
    } catch (error) {
      if (!signal.aborted) {
        working.hidden = true;
        mark(true, rulesShown ? "These figures are not for these settings." : "These settings give no figures.");
        notify(fields.explain(error) ? "" : error);
        asking.abort();
      }
    }
    return signal;
  }

  /**
   * Asking for the same run again brings new luck, unless the seed is the user's own.
   * @param {number} howMany
   */
  function run(howMany) {
    /** @type {Typed} */
    const typed = fields.read();
    if (howMany && (!typed.seed || (typed.seed === recall("drawnSeed", "") && howMany === gamesToRun))) {
      fields.write({ ...typed, seed: drawSeed() });
    }
    gamesToRun = howMany;
    return refresh();
  }

  async function settle() {
    for (const each of RUNS) {
      const signal = await run(each);
      await wait(STEP_MS);
      if (signal.aborted) {
        return;
      }
    }
  }

  const runs = html(
    "div",
    { id: "runs", class: "row", role: "group", "aria-label": "Play games" },
    html("span", {}, "Play games:"),
    ...runButtons,
    button({ id: "settle", class: "primary" }, settle, "Watch it settle"),
    button({ id: "to-settings" }, () => settings.querySelector("select")?.focus(), "Change the rules"),
  );
  all.append(
    html("section", { class: "card", "aria-label": "In short" }, figures.words, runs, verdict, working),
    figures.charts,
    html(
      "section",
      { class: "card" },
      html("div", { class: "row" }, html("h2", {}, "The figures"), csv),
      figures.tables,
    ),
  );
  fields.element.addEventListener("input", () => refresh(TYPING_MS));
  leaving.addEventListener("abort", () => asking.abort());
  setScreen("The odds", [play], all, settings);
  if (link.games && !link.seed) {
    run(link.games);
  } else {
    refresh();
  }
}
