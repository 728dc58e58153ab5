/** Builds elements. Strings only ever become text, so a player's name cannot become markup. */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`The page has no #${id}`);
  }
  return element;
}

/**
 * Only for Potluck's own drawings.
 * @param {string} text
 */
export function parseSvg(text) {
  return document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(label, attributes, onChange) {
  const input = html("input", { type: "checkbox", role: "switch", ...attributes });
  input.addEventListener("change", () => onChange(input.checked));
  return { input, element: html("label", { class: "switch" }, input, label) };
}

/**
 * @param {string} title
 * @param {Node[]} tools for the bar at the top
 * @param {...Node} content
 */
export function setScreen(title, tools, ...content) {
  document.title = title === "Potluck" ? title : `${title} · Potluck`;
  byId("title").textContent = title;
  byId("tools").replaceChildren(...tools);
  byId("screen").replaceChildren(...content);
  byId("title").focus({ preventScroll: true });
}

/**
 * @param {string} title
 * @param {...Node} content
 */
export function openDialog(title, ...content) {
  const close = button({}, () => dialog.close(), "Close");
  const dialog = html("dialog", { class: "card", "aria-label": title }, html("h2", {}, title), ...content, close);
  dialog.addEventListener("close", () => dialog.remove());
  byId("screen").append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * The first row is the heading, and the first cell of each row is its label.
 * @param {import("./types.js").Figures} figures
 */
export function figureGrid({ caption, rows: [heading, ...rows] }) {
  /** @param {string[]} cells */
  const row = ([label, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, label), ...cells.map((cell) => html("td", {}, cell)));
  const head = html("tr", {}, ...heading.map((name) => (name ? html("th", { scope: "col" }, name) : html("td"))));
  const table = html(
    "table",
    {},
    html("caption", {}, caption),
    html("thead", {}, head),
    html("tbody", {}, ...rows.map(row)),
  );
  return html("div", { class: "figures", tabindex: 0, role: "group", "aria-label": caption }, table);
}

/**
 * Leaves the same text alone, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * Shows a message at the top of the window, in place of the last one about the same thing. An empty one clears that.
 * @param {unknown} message
 * @param {...Node} actions
 */
export function notify(message, about = "request", ...actions) {
  const text = message instanceof Error ? message.message : String(message);
  const last = notices.get(about);
  // A notice that was dismissed comes back for a new failure, but not for a connection that is still down.
  if (last?.firstChild?.textContent !== text || (!last.isConnected && about !== "connection")) {
    last?.remove();
    notices.delete(about);
    if (text) {
      const dismiss = button({ "aria-label": "Dismiss" }, () => notice.remove(), "×");
      const notice = html("p", { class: "notice" }, html("span", {}, text), ...actions, dismiss);
      notices.set(about, notice);
      byId("notice").append(notice);
    }
  }
}

export function clearNotices() {
  [...notices.keys()].forEach((about) => notify("", about));
}

/**
 * Scrolls again whenever a box changes size, as when a phone is turned or a game ends.
 * @param {Element} box
 * @param {() => void} scroll
 */
export function keepInView(box, scroll) {
  new ResizeObserver(scroll).observe(box);
  return scroll;
}

/** @param {number} ms */
export function wait(ms) {
  return new Promise((done) => setTimeout(done, ms));
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
