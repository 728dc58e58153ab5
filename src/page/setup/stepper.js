import { button, html } from "../dom.js";

/**
 * A number between a minus and a plus.
 * @param {string} name
 * @param {{ min: number, max: number }} range
 * @param {(value: number) => void} change
 */
export function stepper(name, range, change) {
  let value = range.min;
  const shown = html("output", { "aria-label": name });
  /** @param {number} next */
  function show(next) {
    value = next;
    shown.textContent = String(value);
    // Not "disabled", which would take the keyboard's focus away.
    fewer.setAttribute("aria-disabled", String(value <= range.min));
    more.setAttribute("aria-disabled", String(value >= range.max));
  }
  /** @param {number} by */
  function step(by) {
    if (value + by >= range.min && value + by <= range.max) {
      show(value + by);
      change(value);
    }
  }
  const fewer = button({ "aria-label": `${name}: fewer` }, () => step(-1), "−");
  const more = button({ "aria-label": `${name}: more` }, () => step(1), "+");
  return { element: html("span", { class: "stepper" }, fewer, shown, more), show, value: () => value };
}
