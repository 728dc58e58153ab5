/** The page's addresses. Without a server, the same paths follow a "#". */

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Game, Link, Visit } from "../types.js" */
import { ask, backend } from "../api.js";
import { html, notify } from "./dom.js";
import { latestOnly } from "./state.js";

let showScreen = () => {};

/** @param {string} path */
const href = (path) => (backend.hasServer ? path : `#${path}`);

export function currentAddress() {
  const path = backend.hasServer ? location.pathname + location.search : location.hash.slice(1);
  return new URL(`https://potluck.invalid/${path.replace(/^\//, "")}`);
}

/**
 * Shows the screen now, and whenever the address changes.
 * @param {() => void} show
 */
export function onNavigation(show) {
  showScreen = show;
  addEventListener("popstate", show);
  show();
}

/** @param {string} path */
export function goTo(path) {
  history.pushState(null, "", href(path));
  scrollTo(0, 0);
  showScreen();
}

/**
 * Changes the address, and stays on the screen.
 * @param {string} path
 */
export function setAddress(path) {
  history.replaceState(null, "", href(path));
}

/**
 * Leaves out what is empty, and keeps commas and colons readable.
 * @param {string} screen
 * @param {Record<string, string | number | undefined>} query
 */
export function pathOf(screen, query) {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `/${screen}?${String(new URLSearchParams(pairs)).replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
}

/**
 * What makes an anchor lead to a screen. With no path, it is off.
 * @param {string | undefined} path
 * @returns {Attributes}
 */
export function linkTo(path) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (path && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      goTo(path);
    }
  }
  return path ? { href: href(path), onclick } : { role: "link", "aria-disabled": true };
}

/**
 * @param {string | undefined} path
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export const linkButton = (path, ...children) => html("a", { class: "button", ...linkTo(path) }, ...children);

/**
 * What the address asks for, as the engine reads it. A notice says what was left out.
 * @param {Visit} visit
 * @param {string[]} [ownNames]
 * @returns {Promise<{ link: Link, game: Game }>}
 */
export async function readLink({ games, address, signal }, ownNames = []) {
  const query = Object.fromEntries([...address.searchParams].filter(([name]) => !ownNames.includes(name)));
  const { answer: link, problem } = await latestOnly(signal)(() => ask("page/link", query));
  if (!link) {
    throw problem;
  }
  notify(link.ignored.length ? `Left out of this link, as not understood: ${link.ignored.join(", ")}` : "", "link");
  return { link, game: games.find(({ id }) => id === link.game) ?? games[0] };
}
