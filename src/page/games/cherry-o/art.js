import { svg } from "../../dom.js";

/**
 * @param {string} name
 * @param {import("../../dom.js").Attributes} attributes
 */
export function art(name, attributes = {}) {
  return svg("use", { href: `#${name}`, ...attributes });
}

/**
 * The picture for a section such as "bird:1", or nothing if it is a number.
 * @param {string} section
 */
export function pictureOf(section) {
  return /^[a-z]+/.exec(section)?.[0];
}
