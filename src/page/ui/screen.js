/** What stands around every screen's content: its title and tools, a dialog, and the notices. */

/** @import { Child } from "./dom.js" */
/** @import { Words } from "./sentences.js" */
import { Failure } from "../api.js";
import { button, byId, h2, html, p, redraw, span } from "./dom.js";
import { say, Sentence } from "./sentences.js";

/**
 * The tools are for the bar at the top.
 * @param {Words} title
 * @param {Child[]} tools
 * @param {...Child} content
 */
export function setScreen(title, tools, ...content) {
  redraw(document.getElementsByTagName("title")[0], title, title !== "Potluck" && " · Potluck");
  redraw(byId("title"), title);
  if (!byId("screen").firstChild) {
    byId("title").focus({ preventScroll: true });
  }
  const [focused, ...around] = lineage(document.activeElement);
  redraw(byId("tools"), ...tools);
  redraw(byId("screen"), ...content);
  if (focused && !focused.isConnected) {
    focusWithin(around);
  }
}

/**
 * An element, and all that it is in, from the inside out.
 * @param {Element | null} element
 * @returns {Element[]}
 */
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

/**
 * When a control goes, a keyboard carries on from the last button near where it was.
 * @param {Element[]} around
 */
function focusWithin(around) {
  const nearby = around.flatMap((each) => [...each.querySelectorAll("button:enabled, [role=button]")].reverse());
  const shown = nearby.find((each) => each.getClientRects().length > 0);
  /** @type {HTMLElement | undefined} */ (shown)?.focus({ preventScroll: true });
}

export function clearScreen() {
  document.querySelector("dialog")?.remove();
  ["tools", "screen"].forEach((id) => byId(id).replaceChildren());
  [...notices.keys()].forEach((about) => notify("", about));
}

/**
 * @param {Words} title
 * @param {...Child} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  const close = button({}, () => dialog.close(), say("Close"));
  const dialog = html("dialog", { class: "card", "aria-label": title }, h2({}, title), ...content, close);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {unknown} message
 * @returns {Words}
 */
export function wordsOf(message) {
  if (message instanceof Error) {
    return message instanceof Failure ? message.words : message.message;
  }
  return message instanceof Sentence ? message : String(message);
}

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * Shows a message at the top of the window, in place of the last one about the same thing. An empty one clears that.
 * @param {unknown} message
 * @param {...Node} actions
 */
export function notify(message, about = "request", ...actions) {
  const words = wordsOf(message);
  const text = String(words);
  const last = notices.get(about);
  // A notice that was dismissed comes back for a new failure, but not for a connection that is still down.
  if (last?.firstChild?.textContent !== text || (!last.isConnected && about !== "connection")) {
    last?.remove();
    notices.delete(about);
    if (text) {
      const dismiss = button({ "aria-label": say("Dismiss") }, () => notice.remove(), "×");
      const notice = p({ class: "notice" }, span({}, words), ...actions, dismiss);
      notices.set(about, notice);
      byId("notice").append(notice);
    }
  }
}
