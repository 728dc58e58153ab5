/** The set-up screen: who plays and by what rules, with the length and the chances as they change. */

/** @import { Game, Visit } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { State } from "./state.js" */
import { ask, reasonOf } from "../api.js";
import { gameLooks } from "../game-looks.js";
import { button, card, div, folded, p, picture, row, toggle } from "../ui/dom.js";
import { field, reasonFor, SEED } from "../ui/form.js";
import { linkButton, pathOf, readLink, setAddress } from "../ui/navigation.js";
import { notify, setScreen } from "../ui/screen.js";
import { paragraph, say } from "../ui/sentences.js";
import { latestOnly, same, screenState, settled } from "../ui/state.js";
import { recall, remember } from "../ui/storage.js";
import { choicesOf, forSeats, isClassic, playersOf } from "./choices.js";
import { playerCards } from "./players.js";
import { rulesCard } from "./rules.js";
import { startGame } from "./start.js";
import {
  asked,
  withChoices,
  withLength,
  withLinkedRules,
  withOrder,
  withRules,
  withSeats,
  withSetting,
} from "./state.js";

const LENGTHS = [2, 5, 10];

/**
 * @typedef {object} Actions
 * @property {(next: State) => void} change
 * @property {(seats: number[]) => void} reorder
 * @property {() => unknown} play
 */

/** @param {Visit} visit */
export async function showSetup(visit) {
  const { games, address, signal } = visit;
  const { link, game } = await readLink(visit, ["rules"]);
  /** @type {State} */
  const first = {
    game,
    players: playersOf(game),
    unseated: recall("unseated", []),
    choices: choicesOf(game),
    seed: "",
  };
  const { current, update } = screenState(first, (state) => draw(state, games, { change, reorder, play }), signal);
  const latest = latestOnly(signal);

  /**
   * A notice that sent the family here has been read once they change something.
   * @type {Actions["change"]}
   */
  function change(next) {
    notify("");
    preview(next);
  }

  /** @param {State} next */
  async function preview(next) {
    keep(current(), next);
    update({ ...next, problem: undefined });
    const question = asked(next);
    const { answer, problem } = await latest(async (signal) =>
      same(question, next.previewFor) ? next.preview : ask("page/preview", question, { signal }),
    );
    update(answer ? { preview: answer, previewFor: question } : { problem });
  }

  /**
   * Every game shares the players, so the others' head starts move too.
   * @type {Actions["reorder"]}
   */
  function reorder(seats) {
    for (const other of games.filter((each) => each !== game)) {
      remember(`rules.${other.id}`, { ...choicesOf(other), typed: forSeats(other, choicesOf(other).typed, seats) });
    }
    change(withOrder(current(), seats));
  }

  function play() {
    remember("family", current().players);
    startGame(current(), signal).catch((problem) => update({ problem }));
  }

  // A link from the odds page brings its rules, and perhaps a number of players.
  const hasPlayers = address.searchParams.has("players");
  const seated = hasPlayers ? withSeats(first, link.players, false) : first;
  setAddress(pathOf("setup", { game: game.id }));
  if (!hasPlayers && !address.searchParams.has("rules")) {
    preview(first);
    return;
  }
  const { minutes, fair } = first.choices;
  const given = minutes || fair ? (await settled(ask("page/preview", asked(seated)))).answer?.typed : undefined;
  if (!signal.aborted) {
    preview(withLinkedRules(seated, link.typed, given));
  }
}

/**
 * Remembers what has changed, and no more: another tab may have too.
 * @param {State} before
 * @param {State} after
 */
function keep(before, after) {
  if (after.players !== before.players) {
    remember("family", after.players);
    remember("unseated", after.unseated);
  }
  if (after.choices !== before.choices) {
    remember(`rules.${after.game.id}`, after.choices);
  }
}

/**
 * @param {State} state
 * @param {Game[]} games
 * @param {Actions} actions
 */
function draw(state, games, actions) {
  const { game, players, choices, problem } = state;
  const { skill } = gameLooks[game.id];
  const atFault = game.settings.find(({ key }) => reasonFor(problem, key));
  const reason = reasonOf(problem) ?? "";
  const ways = games.filter((each) => each !== game && (each.variantOf ?? each.id) === (game.variantOf ?? game.id));
  setScreen(
    game.title,
    [
      ...ways.map(({ id }) =>
        linkButton(pathOf("setup", { game: id }), gameLooks[id].invitation ?? say("Race each other")),
      ),
      linkButton(
        pathOf("odds", { game: game.id, players: players.length, ...state.preview?.typed }),
        say("See the odds"),
      ),
    ],
    playerCards(state, actions),
    skill && !choices.keepScore && p({ id: "level-help", class: "help" }, picture({}, skill.picture), skill.help),
    rulesCard(state, (key, text) => actions.change(withSetting(state, key, text))),
    readyCard(state, actions),
    p(
      { id: "reason", class: "reason", role: "alert" },
      atFault ? say("{label}: {reason}", { label: atFault.label, reason }) : reason,
    ),
  );
}

/** @param {State} state */
function outlook({ preview, choices, problem }) {
  const chance = preview?.teamWins;
  const team = chance !== undefined && say("Your team wins {chance:0%} of games.", { chance });
  const misses = choices.minutes || choices.fair ? (preview?.misses ?? []) : [];
  return preview && !problem && paragraph(preview.length, team, ...misses);
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @returns {Element}
 */
function readyCard(state, { change, play }) {
  const { game, choices } = state;
  /** @type {(label: Words, on: boolean, next: State) => Element} */
  const option = (label, on, next) => button({ "aria-pressed": on }, () => change(next), label);
  const real = game.spinnerOrDice === "dice" ? say("Use our real dice") : say("Use our real spinner");
  const stale = !same(asked(state), state.previewFor);
  const seed = field("setup", SEED, state.seed, undefined, (text) => change({ ...state, seed: text }));
  return card(
    { id: "ready", "aria-label": say("Length and start") },
    row(
      option(say("Classic"), isClassic(choices), withRules(state, {})),
      ...LENGTHS.map((each) =>
        option(say("{minutes} min", { minutes: each }), each === choices.minutes, withLength(state, each)),
      ),
      game.handicap !== null &&
        toggle(
          game.variantOf ? say("Usually win") : say("Make it fair"),
          { id: "fair", checked: choices.fair },
          (fair) => change(withChoices(state, { fair })),
        ),
      toggle(real, { id: "keep-score", checked: choices.keepScore }, (keepScore) =>
        change(withChoices(state, { keepScore })),
      ),
    ),
    div({}, p({ id: "outlook", role: "status", class: stale && "stale" }, outlook(state)), folded(say("Seed"), seed)),
    button({ id: "play", class: "primary play" }, play, say("Play")),
  );
}
