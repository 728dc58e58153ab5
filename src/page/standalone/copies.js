/** Copies of this page that open straight at one of its screens. */

import { html } from "../ui/dom.js";
import { startOfCopy } from "../ui/navigation.js";

const START = "potluck-start";

/** The page as it arrived, before any screen was drawn. A file on disk cannot fetch itself. */
const untouched = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/**
 * The path goes in as an attribute's value, so whatever is in it stays text.
 * @param {string} path
 */
export function copyFor(path) {
  const copy = /** @type {HTMLElement} */ (untouched.cloneNode(true));
  // The site's other files do not go with it.
  copy.querySelectorAll(`[rel=manifest], [rel=apple-touch-icon], meta[name=${START}]`).forEach((each) => each.remove());
  copy.querySelector("head")?.append(html("meta", { name: START, content: path }));
  // eslint-disable-next-line no-restricted-properties -- It is only read.
  return `<!doctype html>${copy.outerHTML}`;
}

/** If this page is such a copy, and its address names no screen. */
export function goToStartOfCopy() {
  const path = startOfCopy();
  if (path && !location.hash) {
    history.replaceState(null, "", `#${path}`);
  }
}
