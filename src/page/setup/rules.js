/** A control for each of a game's settings, beside a picture of what they give. */
/** @import { Game, Rules, Setting } from "../types.js" */
import { button, html, toggle } from "../dom.js";
import { gameLooks } from "../game-looks.js";
import { capitalised } from "../words.js";
import { stepper } from "./stepper.js";

/** @typedef {{ element: Element, show: (value: any) => void }} Control */

/**
 * @param {Setting} setting
 * @param {...Node} parts
 */
function labelled({ label, key }, ...parts) {
  return html(
    "div",
    { class: "rule", role: "group", "aria-label": label, "data-key": key },
    html("b", {}, label),
    ...parts,
  );
}

/**
 * @param {Game} game
 * @param {Setting} setting
 * @param {(value: unknown) => void} change
 * @returns {Control}
 */
function control(game, setting, change) {
  if (setting.shape === "switch") {
    const { input, element } = toggle(setting.label, { title: setting.help }, change);
    return { element, show: (on) => (input.checked = on) };
  }
  if (setting.shape === "choice") {
    const buttons = setting.choices.map((choice) => button({}, () => change(choice), capitalised(choice)));
    return {
      element: labelled(setting, html("span", { class: "row" }, ...buttons)),
      show: (chosen) =>
        buttons.forEach((each, i) => each.setAttribute("aria-pressed", String(setting.choices[i] === chosen))),
    };
  }
  if (setting.shape === "words") {
    const element = html("div", { class: "editor" });
    let drawn = "";
    /** @param {string[]} words */
    const show = (words) => {
      if (String(words) !== drawn) {
        const hadFocus = element.contains(document.activeElement);
        drawn = String(words);
        element.replaceChildren(gameLooks[game.id].editor?.(setting, words, edit) ?? drawn);
        return hadFocus && element.querySelector("button")?.focus();
      }
    };
    /** @param {string[]} words */
    const edit = (words) => {
      show(words);
      change(words);
    };
    return { element, show };
  }
  const steppers = setting.classic
    .split(",")
    .map((_, i, all) =>
      stepper(all.length > 1 ? `${setting.label} ${i + 1}` : setting.label, setting, () =>
        change(steppers.map((each) => each.value())),
      ),
    );
  return {
    element: labelled(setting, html("span", { class: "row" }, ...steppers.map((each) => each.element))),
    show: (value) => [value].flat().forEach((each, i) => steppers[i].show(each)),
  };
}

/**
 * @param {Game} game
 * @param {(key: string, text: string) => void} set
 */
export function rulesPanel(game, set) {
  const settings = game.settings.filter(({ shape }) => shape !== "seats");
  const controls = settings.map((setting) => control(game, setting, (value) => set(setting.key, String(value))));
  const picture = html("div", { class: "emblem" });
  /** @param {boolean} words */
  const having = (words) =>
    controls.filter((_, i) => (settings[i].shape === "words") === words).map((each) => each.element);
  return {
    element: html(
      "section",
      { id: "rules", class: "card", "aria-label": "Rules" },
      picture,
      html("div", { class: "controls" }, ...having(false)),
      ...having(true),
    ),
    /** @param {Rules} rules */
    show(rules) {
      controls.forEach((each, i) => each.show(rules[settings[i].key]));
      picture.replaceChildren(gameLooks[game.id].emblem(rules));
    },
  };
}
