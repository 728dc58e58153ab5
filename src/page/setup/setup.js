/** The set-up screen: who plays and by what rules, with the length and the chances as they change. */
/** @import { Game, Link, Preview, Typed, Visit } from "../types.js" */
/** @import { Choices } from "./choices.js" */
import { ask, Failure } from "../api.js";
import { button, html, notify, setScreen, setText, toggle } from "../dom.js";
import { form, SEED } from "../form.js";
import { linkButton, makeLink, pathOf, setAddress } from "../navigation.js";
import { percent } from "../words.js";
import { choicesOf, forgetSeat, isClassic, questionOf, rememberChoices, seatPlayers, withSetting } from "./choices.js";
import { playersPanel } from "./players.js";
import { rulesPanel } from "./rules.js";
import { startGame } from "./start.js";

const LENGTHS = [2, 5, 10];

/** @param {Visit} visit */
export async function showSetup({ games, address, signal }) {
  /** @type {Link | undefined} */
  const link = await ask("POST", "page/link", Object.fromEntries(address.searchParams)).catch(notify);
  const game = games.find(({ id }) => id === link?.game);
  if (!link || !game || signal.aborted) {
    return;
  }
  // A link from the odds page brings its players and rules.
  if (address.searchParams.has("players")) {
    seatPlayers(game, link.players, { human: false });
    rememberChoices(game, { typed: link.typed });
    setAddress(pathOf("setup", { game: game.id }));
  }
  draw(game, games, signal);
}

/**
 * @param {Game} game
 * @param {Game[]} games
 */
function waysToPlay(game, games) {
  const family = games.filter((each) => (each.variantOf ?? each.id) === (game.variantOf ?? game.id));
  return family
    .filter((each) => each !== game)
    .map((each) =>
      linkButton(pathOf("setup", { game: each.id }), each.variantOf ? "Play together" : "Race each other"),
    );
}

/**
 * @param {Game} game
 * @param {Game[]} games
 * @param {AbortSignal} leaving
 */
function draw(game, games, leaving) {
  /** @type {Typed} every setting, as it was last previewed */
  let shown = {};
  let asking = new AbortController();

  /** @param {Choices} choices */
  function choose(choices) {
    rememberChoices(game, choices);
    preview();
  }
  /** @type {(key: string, text: string) => void} */
  const set = (key, text) => choose(withSetting(game, choicesOf(game), shown, key, text));
  const players = playersPanel(game, {
    set,
    resized(removed) {
      if (removed !== undefined) {
        forgetSeat(games, removed);
      }
      preview();
    },
  });
  const rules = rulesPanel(game, set);
  const classic = button({}, () => choose({ typed: {} }), "Classic");
  const lengths = LENGTHS.map((minutes) =>
    button(
      {},
      () =>
        choose({
          ...choicesOf(game),
          carried: undefined,
          minutes: minutes === choicesOf(game).minutes ? undefined : minutes,
        }),
      `${minutes} min`,
    ),
  );
  const fair = toggle(game.variantOf ? "Usually win" : "Make it fair", { id: "fair" }, (on) =>
    choose({ ...choicesOf(game), fair: on }),
  );
  const keepScore = toggle(`Use our real ${game.spinnerOrDice}`, { id: "keep-score" }, () => {});
  const seed = form("setup", [SEED]);
  const outlook = html("p", { id: "outlook", role: "status" });
  const reason = html("p", { id: "reason", class: "reason", role: "alert" });
  const odds = linkButton(pathOf("odds", { game: game.id }), "See the odds");

  /** @param {unknown} error */
  function explain(error) {
    const setting = game.settings.find(({ key }) => error instanceof Failure && error.field === key);
    const text = error instanceof Failure ? error.reason : String(error ?? "");
    setText(reason, setting ? `${setting.label}: ${text}` : text);
  }

  async function preview() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const choices = choicesOf(game);
    classic.setAttribute("aria-pressed", String(isClassic(choices)));
    lengths.forEach((each, i) => each.setAttribute("aria-pressed", String(LENGTHS[i] === choices.minutes)));
    fair.input.checked = Boolean(choices.fair);
    outlook.classList.add("stale");
    const question = questionOf(game, choices, players.count());
    try {
      /** @type {Preview} */
      const found = await ask("POST", "page/preview", question, { signal });
      if (!signal.aborted) {
        show(found, Boolean(choices.minutes || choices.fair));
      }
    } catch (error) {
      if (!signal.aborted) {
        explain(error);
        showRefused(question.typed);
      }
    }
  }

  /**
   * @param {Preview} found
   * @param {boolean} withAims
   */
  function show(found, withAims) {
    shown = Object.fromEntries(Object.entries(found.rules).map(([key, value]) => [key, String(value)]));
    players.show(found);
    rules.show(found.rules);
    const team = found.teamWins === undefined ? [] : [`You win ${percent(found.teamWins, 0)} of games.`];
    setText(outlook, [found.length, ...team, ...(withAims ? found.misses : [])].join(" "));
    outlook.classList.remove("stale");
    explain(undefined);
    makeLink(odds, pathOf("odds", { game: game.id, players: players.count(), ...found.typed }));
  }

  /**
   * Refused rules stay on the controls, so that they can be mended there.
   * @param {Typed} typed
   */
  function showRefused(typed) {
    const values = game.settings.map(({ key, shape, classic: usual }) => {
      const text = typed[key] ?? usual;
      const items =
        shape === "seats"
          ? Array.from({ length: players.count() }, (_, seat) => text.split(",")[seat] || "0")
          : text.split(",");
      return [
        key,
        {
          switch: text === "true",
          choice: text,
          words: items,
          number: Number(text),
          numbers: items.map(Number),
          seats: items.map(Number),
        }[shape],
      ];
    });
    players.show({ rules: Object.fromEntries(values), typed, length: "", misses: [] });
    rules.show(Object.fromEntries(values));
    setText(outlook, "");
  }

  const play = () =>
    startGame(game, leaving, { seed: seed.read().seed, keepScore: keepScore.input.checked }).catch(explain);
  fair.element.hidden = !game.handicap;
  leaving.addEventListener("abort", () => asking.abort());
  setScreen(
    game.title,
    [...waysToPlay(game, games), odds],
    players.element,
    rules.element,
    html(
      "section",
      { id: "ready", class: "card", "aria-label": "Length and start" },
      html("div", { class: "row" }, classic, ...lengths, fair.element, keepScore.element),
      html("div", {}, outlook, reason, html("details", {}, html("summary", {}, "Seed"), seed.element)),
      button({ id: "play", class: "primary play" }, play, "Play"),
    ),
  );
  preview();
}
