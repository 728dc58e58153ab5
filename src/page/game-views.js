/** How each game looks: the folder games/ID. The page knows no game in any other way. */
/** @import { Game, GameView } from "./types.js" */
import { backend } from "./api.js";

/** @type {Record<string, GameView>} */
export const gameViews = {};

/** @param {Game[]} games */
export function loadGameViews(games) {
  return Promise.all(
    games.map(async ({ id }) => {
      gameViews[id] = await import(`./games/${id}/game.js`);
      await Promise.all(gameViews[id].files.map((file) => backend.load(`games/${id}/${file}`)));
    }),
  );
}
