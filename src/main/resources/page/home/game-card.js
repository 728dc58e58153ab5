/** A game on the front page: one big button, with the rest there for those who want it. */

/** @import { Game, Odds, Typed } from "../types.js" */

import { createTable, getOdds } from "../api.js";
import { button, html, notify } from "../dom.js";
import { form, rulesOf, SEED } from "../form.js";
import { sitAt } from "../memory.js";
import { loadPicture } from "../pictures.js";
import { count } from "../words.js";
import { seatsForm } from "./seats-form.js";

/** About what a turn takes on the page, with a child at the button. */
const SECONDS_A_TURN = 5;

/** @param {Odds} odds */
function usualLength(odds) {
  const rounds = odds.rounds?.median ?? odds.targets?.length ?? 0;
  const minutes = Math.max(1, Math.round((rounds * odds.players * SECONDS_A_TURN) / 60));
  return `${count(rounds, "round")}, about ${minutes} min`;
}

/**
 * @param {Game} game
 * @param {(typed: Typed) => void} choose
 */
function presetButtons(game, choose) {
  const presets = [{ name: "Classic", typed: /** @type {Typed} */ ({}) }, ...game.presets].map(({ name, typed }) => {
    const length = html("small");
    return { typed, length, element: button({}, () => choose(typed), name, length) };
  });
  let latest = 0;
  return {
    element: html(
      "div",
      { class: "presets", role: "group", "aria-label": `Ways to play ${game.title}` },
      ...presets.map((each) => each.element),
    ),
    /** @param {Typed} chosen */
    mark(chosen) {
      for (const { typed, element } of presets) {
        const same = game.settings.every(({ key, classic }) => chosen[key] === (typed[key] ?? classic));
        element.setAttribute("aria-pressed", String(same));
      }
    },
    /** @param {number} players */
    time(players) {
      latest = players;
      presets.forEach(async ({ typed, length }) => {
        const text = await getOdds({ game: game.id, players, rules: rulesOf(game, typed) }).then(usualLength, () => "");
        if (players === latest) {
          length.textContent = text;
        }
      });
    },
  };
}

/** @param {Game} game */
export async function gameCard(game) {
  const picture = await loadPicture(game.id);
  const rules = form(game.id, [...game.settings, SEED]);
  const presets = presetButtons(game, (typed) => {
    rules.write({ ...typed, seed: rules.read().seed });
    rules.explain(undefined);
    presets.mark(rules.read());
  });
  const seats = seatsForm(game, presets.time);
  const more = html(
    "details",
    {},
    html("summary", {}, "Players and house rules"),
    seats.element,
    rules.element,
    button({ class: "primary" }, start, "Play with these"),
  );
  more.addEventListener("input", () => presets.mark(rules.read()));
  presets.mark(rules.read());

  let starting = false;
  addEventListener("pageshow", () => (starting = false));

  async function start() {
    if (starting) {
      return;
    }
    starting = true;
    const typed = rules.read();
    try {
      await createTable({
        game: game.id,
        seats: seats.read(),
        rules: rulesOf(game, typed),
        seed: typed.seed.trim() || null,
      }).then(sitAt);
    } catch (error) {
      starting = false;
      const explained = [seats.explain(error), rules.explain(error)].includes(true);
      notify(explained ? "" : error);
      more.open ||= explained;
      more.querySelector(".reason:not(:empty)")?.scrollIntoView({ block: "center" });
    }
  }

  const play = button(
    { class: "start" },
    start,
    picture.emblem(),
    seats.lineup,
    html("span", { class: "primary play" }, `Play ${game.title}`),
  );
  return html(
    "section",
    { class: "game card", "data-game": game.id },
    html("h2", { class: "unseen" }, game.title),
    play,
    html("p", { class: "help" }, game.howToPlay),
    presets.element,
    more,
  );
}
