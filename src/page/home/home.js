/** The front page. */

/** @import { Game, Visit } from "../types.js" */
/** @import { Unfinished } from "./unfinished.js" */
import { ask } from "../api.js";
import { button, card, div, h2, html, notify, openDialog, p, row, setScreen, span } from "../dom.js";
import { fileButton } from "../downloads.js";
import { face } from "../faces.js";
import { gameLooks } from "../game-looks.js";
import { goTo, linkButton, pathOf } from "../navigation.js";
import { choicesOf, hasFamily, isClassic, playersOf } from "../setup/choices.js";
import { sitAt, startGame } from "../setup/start.js";
import { latestOnly, screenState } from "../state.js";
import { remember } from "../storage.js";
import { deleteGame, drawUnfinished, findUnfinished } from "./unfinished.js";

/**
 * Somebody who is alone gets one computer to play with.
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
function askHowMany(game, leaving) {
  const choices = [1, 2, 3, 4].map((people) => {
    const family = Array.from({ length: Math.max(2, people) }, (_, seat) => ({ human: seat < people }));
    function choose() {
      dialog.close();
      remember("family", family);
      start(game, leaving);
    }
    const faces = span({ class: "lineup" }, ...family.map((player, seat) => face(player, seat)));
    return button({ "data-people": people }, choose, faces, people > 1 ? `${people} people` : "Just me");
  });
  const more = linkButton(pathOf("setup", { game: game.id }), "More players");
  const dialog = openDialog("How many are playing?", div({ id: "how-many" }, ...choices), more);
}

/**
 * Players or rules that are refused can be mended only in the set-up.
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
function start(game, leaving) {
  notify("");
  if (!hasFamily(game)) {
    return askHowMany(game, leaving);
  }
  return startGame({ game, players: playersOf(game), choices: choicesOf(game) }, leaving).catch((error) => {
    if (error.field && !leaving.aborted) {
      goTo(pathOf("setup", { game: game.id }));
    }
    notify(error.reason ?? error);
  });
}

/**
 * One big button, with the rest there for those who want it.
 * @param {Game} game
 * @param {Game[]} games
 * @param {AbortSignal} leaving
 */
function gameCard(game, games, leaving) {
  const variants = games.filter(({ variantOf }) => variantOf === game.id);
  const faces = playersOf(game).map((player, seat) => face(hasFamily(game) ? player : { human: true }, seat));
  const lineup = span({ class: "lineup" }, ...faces);
  const together = variants.map((each) => {
    const { label, picture } = gameLooks[each.id].invitation ?? { label: each.title };
    return button({ class: "together" }, () => start(each, leaving), picture?.(), label);
  });
  const emblem = span({ class: "emblem", "data-drawing": game.id }, gameLooks[game.id].emblem());
  const front = [emblem, lineup, span({ class: "primary play" }, `Play ${game.title}`)];
  return card(
    { class: "game card", "data-game": game.id },
    h2({ class: "unseen" }, game.title),
    button({ class: "start" }, () => start(game, leaving), ...front),
    row(linkButton(pathOf("setup", { game: game.id }), "Players and rules"), ...together),
    p(
      { class: "help" },
      isClassic(choicesOf(game)) ? "" : html("b", {}, "Your own rules are on. In the classic game: "),
      game.howToPlay,
      choicesOf(game).keepScore && html("b", {}, ` You are using your real ${game.spinnerOrDice}.`),
    ),
  );
}

/**
 * @param {File} file
 * @param {AbortSignal} leaving
 * @returns {Promise<unknown>}
 */
async function open(file, leaving) {
  const { answer, problem } = await latestOnly(leaving)(() => ask("page/open", file));
  return answer ? sitAt(answer) : notify(`${file.name}: ${problem?.message}`);
}

/** @param {Visit} visit */
export async function showHome({ games, signal }) {
  const { update } = screenState({ unfinished: /** @type {Unfinished[]} */ ([]) }, draw, signal);

  /** @param {Unfinished} game */
  async function remove(game) {
    if (await deleteGame(game)) {
      update(({ unfinished }) => ({ unfinished: unfinished.filter((each) => each !== game) }));
    }
  }

  /** @param {{ unfinished: Unfinished[] }} state */
  function draw({ unfinished }) {
    const cards = games.filter((game) => !game.variantOf).map((game) => gameCard(game, games, signal));
    setScreen(
      "Potluck",
      [linkButton("/odds", "The odds"), linkButton("/lesson", "A lesson")],
      drawUnfinished(unfinished, remove),
      div({ id: "games" }, ...cards),
      p(
        { class: "open" },
        fileButton("Open a saved game", ".json,application/json", (file) => open(file, signal)),
      ),
    );
  }

  update({});
  update({ unfinished: await findUnfinished() });
}
