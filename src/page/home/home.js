/** The front page. */

/** @import { Game, Visit } from "../types.js" */
/** @import { Unfinished } from "./unfinished.js" */
import { face } from "../drawings/faces.js";
import { gameLooks } from "../game-looks.js";
import { choicesOf, hasFamily, isClassic, playersOf } from "../setup/choices.js";
import { startGame } from "../setup/start.js";
import { button, card, div, h2, helpText, html, p, span } from "../ui/dom.js";
import { fileButton } from "../ui/downloads.js";
import { goTo, linkButton, pathOf } from "../ui/navigation.js";
import { notify, setScreen } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { screenState } from "../ui/state.js";
import { askWhoPlays } from "./first-visit.js";
import { openSavedGame } from "./opening.js";
import { deleteGame, drawUnfinished, findUnfinished } from "./unfinished.js";

/** The list pushes the cards down, and would move them from under a finger. So they wait for it, up to this long. */
const LIST_WAIT_MS = 1000;

/**
 * Players or rules that are refused can be mended only in the set-up.
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
function start(game, leaving) {
  const setUp = () => goTo(pathOf("setup", { game: game.id }));
  notify("");
  if (!hasFamily(game)) {
    askWhoPlays({ play: () => start(game, leaving), setUp });
    return;
  }
  startGame({ game, players: playersOf(game), choices: choicesOf(game) }, leaving).catch((error) => {
    if (error.field && !leaving.aborted) {
      setUp();
    }
    notify(error.reason ?? error);
  });
}

/**
 * One big button, with the rest there for those who want it.
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
function gameCard(game, leaving) {
  const choices = choicesOf(game);
  const real =
    game.spinnerOrDice === "dice" ? say("You are using your real dice.") : say("You are using your real spinner.");
  const faces = hasFamily(game) ? playersOf(game).map((player, seat) => face(player, seat)) : [];
  const emblem = span({ class: "emblem", "aria-hidden": true, "data-drawing": game.id }, gameLooks[game.id].emblem());
  const front = [emblem, span({ class: "lineup" }, ...faces), span({ class: "primary play" }, game.title)];
  return card(
    { class: "game card", "data-game": game.id },
    h2({ class: "unseen" }, game.title),
    button(
      { class: "start", "aria-label": say("Play {game}", { game: game.title }) },
      () => start(game, leaving),
      ...front,
    ),
    linkButton(pathOf("setup", { game: game.id }), say("Players and rules")),
    helpText(
      !isClassic(choices) && html("b", {}, say("Your own rules are on. These are the classic ones."), " "),
      game.howToPlay,
      choices.keepScore && html("b", {}, " ", real),
    ),
  );
}

/** @param {Visit} visit */
export async function showHome({ games, signal }) {
  const first = { unfinished: /** @type {Unfinished[]} */ ([]), isLooking: true };
  const { current, update } = screenState(first, draw, signal);

  /** @param {Unfinished} game */
  async function remove(game) {
    if (await deleteGame(game)) {
      update({ unfinished: current().unfinished.filter((each) => each !== game) });
    }
  }

  /** @param {typeof first} state */
  function draw({ unfinished, isLooking }) {
    const cards = games.map((game) => gameCard(game, signal));
    setScreen(
      "Potluck",
      [linkButton("/odds", say("The odds")), linkButton("/lesson", say("A lesson"))],
      isLooking
        ? p({ id: "looking", class: "help" }, say("Looking for games to finish…"))
        : drawUnfinished(unfinished, remove),
      div({ id: "games" }, ...cards),
      p(
        { class: "open" },
        fileButton(say("Open a saved game"), ".json,application/json", (file) => openSavedGame(file, signal)),
      ),
    );
  }

  const drawWithoutList = setTimeout(() => update({}), LIST_WAIT_MS);
  const unfinished = await findUnfinished();
  clearTimeout(drawWithoutList);
  update({ unfinished, isLooking: false });
}
