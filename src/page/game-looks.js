/** How each game looks, from the folder games/ID. */
/** @import { Game, GameLook } from "./types.js" */
import { backend } from "./api.js";

/** @type {Record<string, GameLook>} */
export const gameLooks = {};

/** @param {Game[]} games */
export function loadGameLooks(games) {
  return Promise.all(
    games.map(async ({ id }) => {
      gameLooks[id] = await import(`./games/${id}/game.js`);
      await Promise.all(gameLooks[id].files.map((file) => backend.load(`games/${id}/${file}`)));
    }),
  );
}
