/** A control for each of a game's settings, beside a picture of what they give. */

/** @import { Field } from "../ui/form.js" */
/** @import { Words } from "../ui/sentences.js" */
import { editor } from "../drawings/sections.js";
import { gameLooks } from "../game-looks.js";
import { button, card, div, helpText, html, row, span, toggle } from "../ui/dom.js";
import { say } from "../ui/sentences.js";
import { settingsOnOffer, settingsShown } from "./state.js";

/**
 * One of a setting's numbers, between a minus and a plus.
 * @param {Words} name
 * @param {Field} range
 * @param {string[]} numbers
 * @param {number} index
 * @param {(text: string) => unknown} change
 * @returns {Element}
 */
export function stepper(name, { min = 1, max = Infinity }, numbers, index, change) {
  /** @type {(by: number, label: Words, sign: string) => Element} */
  function step(by, label, sign) {
    const next = Number(numbers[index]) + by;
    const possible = by > 0 ? next <= max : next >= min;
    const text = numbers.map((each, i) => (i === index ? next : each)).join(",");
    // Not "disabled", which would take the keyboard's focus away.
    const about = { "aria-label": label, "aria-disabled": !possible, "data-repeats": true };
    return button(about, () => possible && change(text), sign);
  }
  const shown = html("output", { "aria-label": name }, numbers[index]);
  return span(
    { class: "stepper" },
    step(-1, say("{name}: fewer", { name }), "−"),
    shown,
    step(1, say("{name}: more", { name }), "+"),
  );
}

/**
 * @param {Field} setting
 * @param {string} text
 * @param {(text: string) => unknown} change
 * @returns {Element}
 */
export function control(setting, text, change) {
  const { key, label, shape, choices = [], choiceLabels = [] } = setting;
  const items = text.split(",");
  if (shape === "switch") {
    const input = toggle(label, { checked: text === "true" }, (on) => change(String(on)));
    return div({}, input, helpText(setting.help));
  }
  if (shape === "words") {
    return editor(setting, items, (words) => change(words.join(",")));
  }
  const parts =
    shape === "choice"
      ? choices.map((choice, i) => button({ "aria-pressed": choice === text }, () => change(choice), choiceLabels[i]))
      : items.map((_, i) =>
          stepper(
            items.length > 1 ? say("{label} {number}", { label, number: i + 1 }) : label,
            setting,
            items,
            i,
            change,
          ),
        );
  const about = { class: "rule", role: "group", "aria-label": label, "data-key": key };
  return div(about, html("b", {}, label), row(...parts));
}

/**
 * @param {import("./state.js").State} state
 * @param {(key: string, text: string) => unknown} change
 * @returns {Element}
 */
export function rulesCard(state, change) {
  const { game, preview, problem } = state;
  const shown = settingsShown(state);
  const look = gameLooks[game.id];
  /** @param {Field} setting */
  function controlFor(setting) {
    const { key } = setting;
    const set = (/** @type {string} */ text) => change(key, text);
    return look.controls?.[key]?.(shown[key], set, problem ? undefined : preview) ?? control(setting, shown[key], set);
  }
  /** @param {string[]} shapes */
  const controls = (...shapes) =>
    settingsOnOffer(state)
      .filter(({ shape }) => shapes.includes(shape))
      .map(controlFor);
  return card(
    { id: "rules", "aria-label": say("Rules") },
    div({ class: "emblem", "aria-hidden": true, "data-drawing": shown[game.size] }, look.emblem(shown)),
    div({ class: "controls" }, ...controls("number", "numbers", "choice", "switch")),
    ...controls("words"),
  );
}
