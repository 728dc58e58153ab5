/** Builds elements. Strings only ever become text, so a player's name cannot become markup. */

/** @import { Words } from "./sentences.js" */
import { Sentence } from "./sentences.js";
import { same } from "./state.js";

/**
 * @typedef {Record<string, Words | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * What is false takes a place, but shows nothing.
 * @typedef {Node | Words | false | undefined} Child
 */

/**
 * What each element was last told to be.
 * @type {WeakMap<Node, Attributes>}
 */
const described = new WeakMap();

/**
 * The sentence that each piece of text shows.
 * @type {WeakMap<Node, Sentence>}
 */
const worded = new WeakMap();

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function setAttribute(element, name, value) {
  if (name.startsWith("on") || name === "checked" || (name === "value" && value !== undefined)) {
    Reflect.set(element, name, value ?? null);
  } else if (name === "style") {
    element.style.cssText = String(value ?? "");
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function describe(element, attributes) {
  for (const name in { ...described.get(element), ...attributes }) {
    setAttribute(element, name, attributes[name]);
  }
  described.set(element, attributes);
}

/**
 * Names a drawing that changes its other attributes itself.
 * @param {Element} element
 * @param {Words} label
 */
export function setLabel(element, label) {
  element.setAttribute("aria-label", String(label));
  described.set(element, { ...described.get(element), "aria-label": label });
}

/**
 * @param {Child} child
 * @returns {Node}
 */
function asNode(child) {
  const node = child instanceof Node ? child : new Text(String(child || ""));
  if (child instanceof Sentence) {
    worded.set(node, child);
  }
  return node;
}

/**
 * Writes every sentence again, in the language of the moment. Nothing else changes, so no work is lost.
 * @param {Node} node
 */
export function reword(node) {
  if (worded.has(node)) {
    node.textContent = String(worded.get(node));
  }
  for (const [name, value] of Object.entries(described.get(node) ?? {})) {
    if (value instanceof Sentence) {
      setAttribute(/** @type {HTMLElement} */ (node), name, value);
    }
  }
  node.childNodes.forEach(reword);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function fill(element, attributes, children) {
  element.append(...children.map(asNode));
  describe(element, attributes);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @param {...(keyof HTMLElementTagNameMap)} tags
 * @returns {((attributes?: Attributes, ...children: Child[]) => HTMLElement)[]}
 */
const makers = (...tags) => tags.map((tag) => html.bind(undefined, tag));

export const [div, span, p, h2, h3, li, tr, td, th] = makers("div", "span", "p", "h2", "h3", "li", "tr", "td", "th");

/**
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export const card = (attributes, ...children) => html("section", { class: "card", ...attributes }, ...children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[T]}
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {...(keyof SVGElementTagNameMap)} tags
 * @returns {((attributes?: Attributes, ...children: Child[]) => SVGElement)[]}
 */
const svgMakers = (...tags) => tags.map((tag) => svg.bind(undefined, tag));

export const [g, circle, svgText] = svgMakers("g", "circle", "text");

/**
 * Makes what is shown match a fresh drawing. Elements that are in both stay, and so keep their focus, their scrolling
 * and their transitions. One with a "data-drawing" is left alone for as long as that is the same.
 * @param {Element} parent
 * @param {...Child} children
 */
export function redraw(parent, ...children) {
  const shown = [...parent.childNodes];
  children.map(asNode).forEach((fresh, i) => {
    const old = shown[i];
    const before = described.get(shown[i]);
    const after = described.get(fresh);
    const isSame = ["id", "data-drawing"].every((name) => before?.[name] === after?.[name]);
    if (!old) {
      parent.append(fresh);
    } else if (before && after && isSame && old.nodeName === fresh.nodeName) {
      const element = /** @type {HTMLElement} */ (old);
      if (!after["data-drawing"]) {
        redraw(element, ...fresh.childNodes);
      }
      describe(element, after);
    } else if (!old.isEqualNode(fresh) || !same(worded.get(old), worded.get(fresh))) {
      old.replaceWith(fresh);
    }
  });
  shown.slice(children.length).forEach((old) => old.remove());
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} onclick
 * @param {...Child} children
 * @returns {HTMLButtonElement}
 */
export const button = (attributes, onclick, ...children) =>
  html("button", { type: "button", ...attributes, onclick: () => void onclick() }, ...children);

/**
 * One of the drawings in the page's SVG files.
 * @param {string} name
 * @param {Attributes} [attributes]
 * @returns {SVGElement}
 */
export const art = (name, attributes = {}) => svg("use", { href: `#${name}`, ...attributes });

/**
 * Drawings that fit within 50 of 0,0, one over another.
 * @param {Attributes} attributes
 * @param {...string} drawings
 * @returns {SVGElement}
 */
export const picture = (attributes, ...drawings) =>
  svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true, ...attributes }, ...drawings.map((name) => art(name)));

/**
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export const row = (...children) => div({ class: "row" }, ...children);

/** @param {...Child} children */
export const helpText = (...children) => p({ class: "help" }, ...children);

/**
 * For screen readers only.
 * @param {...Child} children
 */
export const unseen = (...children) => span({ class: "unseen" }, ...children);

/**
 * @param {Words} title
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export const folded = (title, ...children) => html("details", {}, html("summary", {}, title), ...children);

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`The page has no #${id}`);
  }
  return element;
}

/**
 * For Potluck's own drawings, and never a user's text.
 * @param {string} text
 */
export const parseSvg = (text) =>
  document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);

/**
 * @param {Words} label
 * @param {Attributes} attributes
 * @param {(on: boolean) => unknown} change
 * @returns {HTMLElement}
 */
export function toggle(label, attributes, change) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => change(target.checked);
  const input = html("input", { type: "checkbox", role: "switch", ...attributes, onchange });
  return html("label", { class: "switch" }, input, label);
}

/**
 * The first row is the heading, and the first cell of each row is its label.
 * @param {import("../types.js").Figures} figures
 */
export function figureGrid({ caption, rows: [heading, ...rows] }) {
  /** @param {Words[]} cells */
  const line = ([label, ...cells]) => tr({}, th({ scope: "row" }, label), ...cells.map((cell) => td({}, cell)));
  const head = tr({}, ...heading.map((name) => (name ? th({ scope: "col" }, name) : td())));
  const parts = [html("caption", {}, caption), html("thead", {}, head), html("tbody", {}, ...rows.map(line))];
  const table = html("table", { style: `--columns: ${heading.length}` }, ...parts);
  return div({ class: "figures", tabindex: 0, role: "group", "aria-label": caption }, table);
}

/** @param {number} ms */
export const wait = (ms) => new Promise((done) => setTimeout(done, ms));

/**
 * Gives an element an attribute for a while, for a style sheet to act on.
 * @param {Element} element
 * @param {string} name
 * @param {number} ms
 */
export async function flash(element, name, ms, value = "") {
  element.setAttribute(name, value);
  await wait(ms);
  element.removeAttribute(name);
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
