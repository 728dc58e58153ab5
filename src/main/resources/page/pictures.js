/** @import { Picture } from "./types.js" */

import { html } from "./dom.js";

/**
 * Loads how a game looks: games/ID.js and games/ID.css. The page knows no game in any other way.
 * @param {string} game
 * @returns {Promise<Picture>}
 */
export async function loadPicture(game) {
  const style = html("link", { rel: "stylesheet", href: `/page/games/${game}.css` });
  const styled = new Promise((done) => {
    style.onload = style.onerror = done;
  });
  document.head.append(style);
  const [picture] = await Promise.all([import(`./games/${game}.js`), styled]);
  return picture;
}
