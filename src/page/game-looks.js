/** How each game looks, from the folder games/ID. */

/** @import { Game, GameLook } from "./types.js" */
import { backend } from "./api.js";

/** @type {Record<string, GameLook>} */
export const gameLooks = {};

/** @param {Game} game */
export async function loadLook({ id }) {
  gameLooks[id] = await import(`./games/${id}/game.js`);
  if (gameLooks[id].hasArt) {
    await backend.load(`games/${id}/art.svg`);
  }
}
