/** The odds page. It asks the server again whenever a setting changes. */

/** @import { Game, Typed } from "../types.js" */
/** @import { Answers } from "./figures.js" */

import { getCsv, getGames, getOdds, simulate } from "../api.js";
import { button, byId, html, inputById, notify } from "../dom.js";
import { form, numberOrText, rulesOf, SEED } from "../form.js";
import { readAddress, writeAddress } from "./address.js";
import { drawAnswers } from "./drawing.js";

const RUNS = [10, 100, 1_000, 10_000, 100_000, 1_000_000];
const TYPING_MS = 120;
const STEP_MS = 1_100;
const FRESH_SEEDS = 1_000_000;

const picker = inputById("game");
const runButtons = RUNS.map((games) => button({}, () => run(games), games.toLocaleString("en")));

/** @type {Game} */
let game;
/** @type {ReturnType<typeof form>} */
let fields;
/** @type {Answers | undefined} */
let answers;
let gamesToRun = 0;
/** The last seed that the page chose itself. */
let drawnSeed = "";

/** Counts the questions, so that the answer to an old one is dropped. */
let asked = 0;

/** @param {number} ms */
const wait = (ms) => new Promise((done) => setTimeout(done, ms));

/**
 * @param {Game} chosen
 * @param {Typed} typed
 */
function choose(chosen, typed) {
  game = chosen;
  picker.value = game.id;
  const players = {
    key: "players",
    shape: /** @type {const} */ ("choice"),
    label: "Players",
    help: "",
    classic: String(game.usualPlayers),
    choices: Array.from({ length: game.mostPlayers }, (_, i) => String(i + 1)),
  };
  fields = form("odds", [players, ...game.settings, SEED]);
  fields.write(typed);
  fields.element.addEventListener("input", () => refresh(TYPING_MS));
  byId("fields").replaceChildren(fields.element);
  return refresh();
}

/** @param {Typed} typed */
function question(typed) {
  return { game: game.id, players: numberOrText(typed.players), rules: rulesOf(game, typed) };
}

/** @param {Typed} typed */
function experiment(typed) {
  return { ...question(typed), games: gamesToRun, seed: typed.seed.trim() };
}

/**
 * @param {Typed} typed
 * @returns {Promise<Answers>}
 */
async function calculate(typed) {
  const plain = Object.fromEntries(
    Object.entries(typed).filter(([key]) => !game.settings.some((each) => each.key === key && each.houseRule)),
  );
  const [exact, classic] = await Promise.all([getOdds(question(typed)), getOdds(question(plain))]);
  return { exact, classic: JSON.stringify(exact.rules) === JSON.stringify(classic.rules) ? undefined : classic };
}

/** @returns {Promise<boolean>} false if it failed, or another question has been asked since */
async function refresh(delay = 0) {
  const mine = ++asked;
  await wait(delay);
  if (mine !== asked) {
    return false;
  }
  const typed = fields.read();
  gamesToRun = typed.seed.trim() ? gamesToRun : 0;
  writeAddress(game, typed, gamesToRun);
  runButtons.forEach((each, i) => each.setAttribute("aria-pressed", String(RUNS[i] === gamesToRun)));
  try {
    const found = await calculate(typed);
    const sameRules = JSON.stringify(found.exact) === JSON.stringify(answers?.exact);
    // New exact odds need not wait for a long simulation.
    if (mine === asked && !(sameRules && gamesToRun)) {
      show(found);
    }
    const observed = gamesToRun && mine === asked ? await simulate(experiment(typed)) : undefined;
    if (mine === asked && observed) {
      show({ ...found, observed });
    }
    return mine === asked;
  } catch (error) {
    if (mine === asked) {
      byId("answers").classList.add("stale");
      byId("verdict").textContent = answers ? "These figures are for the last settings that worked." : "";
      notify(fields.explain(error) ? "" : error);
    }
    return false;
  }
}

/** @param {Answers} found */
function show(found) {
  answers = found;
  fields.explain(undefined);
  notify("");
  byId("answers").classList.remove("stale");
  drawAnswers(found);
}

function drawSeed() {
  drawnSeed = String(Math.floor(Math.random() * FRESH_SEEDS));
  return drawnSeed;
}

/**
 * Asking for the same run again brings new luck, unless the seed is the user's own.
 * @param {number} games
 */
function run(games) {
  const typed = fields.read();
  if (!typed.seed.trim() || (typed.seed === drawnSeed && games === gamesToRun)) {
    fields.write({ ...typed, seed: drawSeed() });
  }
  gamesToRun = games;
  return refresh();
}

async function settle() {
  for (const games of RUNS) {
    const done = await run(games);
    const mine = asked;
    await wait(STEP_MS);
    if (!done || mine !== asked) {
      return;
    }
  }
}

async function download() {
  const typed = fields.read();
  const csv = await (gamesToRun ? getCsv("simulations", experiment(typed)) : getCsv("odds", question(typed)));
  const href = URL.createObjectURL(csv);
  const name = gamesToRun ? `${gamesToRun}-games-seed-${typed.seed.trim()}` : "odds";
  html("a", { href, download: `${game.id}-${name}.csv` }).click();
  URL.revokeObjectURL(href);
}

/** @param {Game[]} games */
function start(games) {
  picker.append(...games.map(({ id, title }) => html("option", { value: id }, title)));
  picker.addEventListener("change", () =>
    choose(games.find(({ id }) => id === picker.value) ?? game, { seed: fields.read().seed }),
  );
  byId("runs").append(...runButtons);
  byId("settle").addEventListener("click", settle);
  byId("csv").addEventListener("click", () => download().catch(notify));
  byId("settings").addEventListener("submit", (event) => event.preventDefault());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => answers && drawAnswers(answers));
  const link = readAddress(games);
  byId("ignored").textContent = link.ignored.length
    ? `Left out of this link, as not understood: ${link.ignored.join(", ")}`
    : "";
  gamesToRun = link.count;
  choose(link.game, { seed: link.count ? drawSeed() : "", ...link.typed });
}

getGames().then(start, notify);
