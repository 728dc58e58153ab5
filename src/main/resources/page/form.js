/** Form fields for a game's settings. The server judges the values, and its reasons appear beside them. */

/** @import { Game, Rules, Setting, Typed } from "./types.js" */

import { Failure } from "./api.js";
import { html } from "./dom.js";

/** @typedef {Omit<Setting, "shape" | "houseRule"> & { shape: Setting["shape"] | "text" }} Question */

/** @type {Question} */
export const SEED = {
  key: "seed",
  shape: "text",
  label: "Seed",
  help: "The same whole number gives the same luck again. Leave it empty for a surprise.",
  classic: "",
  choices: [],
};

/**
 * A number if it is one. Anything else goes to the server as it is, to be explained.
 * @param {string} text
 */
export function numberOrText(text) {
  return /^\s*-?\d{1,15}\s*$/.test(text) ? Number(text) : text.trim();
}

/**
 * The rules as JSON. A setting that is left out or left empty is as in the classic game.
 * @param {Game} game
 * @param {Typed} typed
 * @returns {Rules}
 */
export function rulesOf(game, typed) {
  const given = game.settings.filter(({ key }) => typed[key]?.trim());
  return Object.fromEntries(given.map(({ key, shape }) => [key, valueOf(shape, typed[key])]));
}

/**
 * @param {Setting["shape"]} shape
 * @param {string} text
 */
function valueOf(shape, text) {
  switch (shape) {
    case "switch":
      return text === "true";
    case "choice":
      return text;
    case "number":
      return numberOrText(text);
    default:
      return text.split(",").map(numberOrText);
  }
}

/** @param {Question} question */
function control({ shape, choices, classic }) {
  if (shape === "choice") {
    return html("select", {}, ...choices.map((choice) => html("option", {}, choice)));
  }
  if (shape === "switch") {
    return html("input", { type: "checkbox", role: "switch" });
  }
  const inputmode = shape === "number" ? "numeric" : "text";
  return html("input", { type: "text", inputmode, placeholder: classic, autocapitalize: "off", spellcheck: "false" });
}

/**
 * @param {string} id
 * @param {Question} question
 */
function field(id, question) {
  const input = control(question);
  const toggle = input instanceof HTMLInputElement && question.shape === "switch" ? input : undefined;
  input.id = id;
  input.setAttribute("aria-describedby", `${id}-reason ${id}-help`);
  const reason = html("p", { id: `${id}-reason`, class: "reason", role: "alert" });
  const help = html("p", { id: `${id}-help`, class: "help" }, question.help);
  const labelled = toggle
    ? [html("label", { class: "switch" }, input, question.label)]
    : [html("label", { for: id }, question.label), input];
  return {
    key: question.key,
    element: html("div", { class: "field" }, ...labelled, reason, help),
    read: () => (toggle ? String(toggle.checked) : input.value),
    /** @param {string | undefined} text */
    write(text = question.classic) {
      if (toggle) {
        toggle.checked = text === "true";
      } else {
        input.value = text;
      }
    },
    /** @param {string} text */
    explain(text) {
      reason.textContent = text;
      input.setAttribute("aria-invalid", String(text !== ""));
    },
  };
}

/**
 * If the error is about the given field, or something within it, the reason without the field's name.
 * @param {unknown} error
 * @param {string} key
 */
export function reasonFor(error, key) {
  const about = error instanceof Failure && error.field.replace(/^rules\./, "").split(/[.[]/)[0] === key;
  return about ? error.message.slice(`${error.field}: `.length) : "";
}

/**
 * @param {string} name sets these fields apart from others on the page
 * @param {Question[]} questions
 */
export function form(name, questions) {
  const fields = questions.map((question) => field(`${name}-${question.key}`, question));
  fields.forEach((each) => each.write(undefined));
  return {
    element: html("div", {}, ...fields.map((each) => each.element)),
    /** @returns {Typed} */
    read: () => Object.fromEntries(fields.map((each) => [each.key, each.read()])),
    /** @param {Typed} typed */
    write: (typed) => fields.forEach((each) => each.write(typed[each.key])),
    /**
     * Shows an error beside its field, and clears the others. False if it is about none of them.
     * @param {unknown} error
     */
    explain(error) {
      fields.forEach((each) => each.explain(reasonFor(error, each.key)));
      return fields.some((each) => reasonFor(error, each.key));
    },
  };
}
