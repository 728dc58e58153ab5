/** The page's addresses. Without a server, the same paths follow a "#". */

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Game, Link, Visit } from "../types.js" */
import { ask, backend } from "../api.js";
import { html } from "./dom.js";
import { notify } from "./screen.js";
import { say } from "./sentences.js";
import { latestOnly } from "./state.js";

/** WebKit throws after 100 changes of address in 10 seconds, so only the first few of a burst are made at once. */
const AT_ONCE = 5;
const PAUSE_MS = 700;

/** The page's language, and what mail and chat programs add to links. */
const OF_ANY_LINK = /^(lang|(utm|mc|mkt|mtm|pk)_.*|_.*|.*clid|igsh(id)?|si|ref|usp|authuser|hl|trk)$/i;

let showScreen = () => {};

/** The changes of address since the last pause. */
let changes = 0;
let pause = 0;

/** The latest change, if it is still to be made. */
let owed = "";

/** @param {string} path */
const href = (path) => (backend.hasServer ? path : `#${path}`);

export function currentAddress() {
  endBurst();
  const path = backend.hasServer ? location.pathname + location.search : location.hash.slice(1);
  return new URL(`https://potluck.invalid/${path.replace(/^\//, "")}`);
}

/**
 * Shows the screen now, and whenever the address changes.
 * @param {() => void} show
 */
export function onNavigation(show) {
  showScreen = show;
  addEventListener("popstate", () => {
    owed = "";
    show();
  });
  show();
}

/** @param {string} path */
export function goTo(path) {
  endBurst();
  history.pushState(null, "", href(path));
  scrollTo(0, 0);
  showScreen();
}

/**
 * Changes the address, and stays on the screen.
 * @param {string} path
 */
export function setAddress(path) {
  clearTimeout(pause);
  pause = setTimeout(endBurst, PAUSE_MS);
  changes += 1;
  owed = path;
  if (changes <= AT_ONCE) {
    catchUp();
  }
}

function endBurst() {
  changes = 0;
  catchUp();
}

function catchUp() {
  if (owed) {
    history.replaceState(null, "", href(owed));
    owed = "";
  }
}

/** The path that this page opens at, if it is a copy that was saved for students. */
export const startOfCopy = () => document.querySelector("meta[name=potluck-start]")?.getAttribute("content");

/**
 * The names and values that are meant for the screen.
 * @param {URL} address
 */
export const queryOf = (address) => [...address.searchParams].filter(([name]) => !OF_ANY_LINK.test(name));

/** @param {import("./sentences.js").Words[]} ignored */
export function notifyLeftOut(ignored) {
  notify(
    ignored.length
      ? say("Potluck does not understand this part of the link, and left it out: {ignored:, }", { ignored })
      : "",
    "link",
  );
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
  const query = Object.fromEntries(queryOf(address).filter(([name]) => !ownNames.includes(name)));
  const { answer: link, problem } = await latestOnly(signal)(() => ask("page/link", query));
  if (!link) {
    throw problem;
  }
  notifyLeftOut(link.ignored);
  return { link, game: games.find(({ id }) => id === link.game) ?? games[0] };
}
