/** The front page. */
/** @import { Game, Visit } from "../types.js" */
import { ask } from "../api.js";
import { button, html, notify, setScreen } from "../dom.js";
import { face } from "../faces.js";
import { gameLooks } from "../game-looks.js";
import { goTo, linkButton, pathOf } from "../navigation.js";
import { choicesOf, isClassic, playersOf } from "../setup/choices.js";
import { sitAt, startGame } from "../setup/start.js";
import { unfinishedGames } from "./unfinished.js";

/**
 * Players or rules that are refused can be mended only in the set-up.
 * @param {Game} game
 * @param {AbortSignal} leaving
 */
function start(game, leaving) {
  notify("");
  return startGame(game, leaving).catch((error) => {
    if (error.field && !leaving.aborted) {
      goTo(pathOf("setup", { game: game.id }));
    }
    notify(error.reason ?? error);
  });
}

/**
 * One big button, with the rest there for those who want it.
 * @param {Game} game
 * @param {Game[]} variants
 * @param {AbortSignal} leaving
 */
function gameCard(game, variants, leaving) {
  const lineup = html("span", { class: "lineup" }, ...playersOf(game).map(({ human }, seat) => face(seat, human)));
  const together = variants.map((each) => {
    const { label, picture } = gameLooks[each.id].invitation ?? { label: each.title };
    return button({ class: "together" }, () => start(each, leaving), picture?.(), label);
  });
  return html(
    "section",
    { class: "game card", "data-game": game.id },
    html("h2", { class: "unseen" }, game.title),
    button(
      { class: "start" },
      () => start(game, leaving),
      gameLooks[game.id].emblem(),
      lineup,
      html("span", { class: "primary play" }, `Play ${game.title}`),
    ),
    html("div", { class: "row" }, linkButton(pathOf("setup", { game: game.id }), "Players and rules"), ...together),
    html(
      "p",
      { class: "help" },
      isClassic(choicesOf(game)) ? "" : html("b", {}, "Your own rules are on. In the classic game: "),
      game.howToPlay,
    ),
  );
}

/** @param {AbortSignal} leaving */
function fileOpener(leaving) {
  const input = html("input", { id: "file", type: "file", accept: ".json,application/json", hidden: "" });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (file) {
      await ask("page/open", file).then(
        (table) => leaving.aborted || sitAt(table),
        (error) => notify(`${file.name}: ${error.message}`),
      );
      input.value = "";
    }
  });
  return html(
    "p",
    { class: "open" },
    button({}, () => input.click(), "Open a saved game"),
    input,
  );
}

/** @param {Visit} visit */
export function showHome({ games, signal }) {
  const cards = games
    .filter((game) => !game.variantOf)
    .map((game) =>
      gameCard(
        game,
        games.filter((each) => each.variantOf === game.id),
        signal,
      ),
    );
  setScreen(
    "Potluck",
    [linkButton("/odds", "The odds"), linkButton("/lesson", "A lesson")],
    unfinishedGames(),
    html("div", { id: "games" }, ...cards),
    fileOpener(signal),
  );
}
