/** The page's addresses. Without a server, the same paths follow a "#". */
import { ask, backend } from "./api.js";
import { html } from "./dom.js";

let showScreen = () => {};

/** @param {string} path */
const href = (path) => (backend.hasServer ? path : `#${path}`);

export function currentAddress() {
  const path = backend.hasServer ? location.pathname + location.search : location.hash.slice(1);
  return new URL(`https://potluck.invalid/${path.replace(/^\//, "")}`);
}

/** @param {() => void} show called now, and whenever the address changes */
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
 * @param {HTMLElement} anchor
 * @param {string} path
 */
export function makeLink(anchor, path) {
  anchor.setAttribute("href", href(path));
  anchor.onclick = (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      goTo(path);
    }
  };
  return anchor;
}

/**
 * @param {string} path
 * @param {...(Node | string)} children
 */
export function linkButton(path, ...children) {
  return makeLink(html("a", { class: "button" }, ...children), path);
}

/**
 * @param {string} path
 * @returns {Promise<string | undefined>} the link for other devices, if they can reach this page
 */
export async function sharedLink(path) {
  if (backend.hasServer) {
    const { address } = await ask("GET", "page/address");
    return address ? address + path.slice(1) : undefined;
  }
  const isPrivate = !location.protocol.startsWith("http") || /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);
  return isPrivate ? undefined : location.href.split("#")[0] + href(path);
}
