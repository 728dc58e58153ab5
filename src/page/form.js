/** Form fields that hold text. The engine reads the text, and its reasons appear beside the fields. */
/** @import { Game, Setting, Typed } from "./types.js" */
import { Failure } from "./api.js";
import { html } from "./dom.js";

/** @typedef {Pick<Setting, "key" | "label" | "help" | "classic" | "choices"> & { shape: Setting["shape"] | "text" }} Question */

/** @type {Question} */
export const SEED = {
  key: "seed",
  shape: "text",
  label: "Seed",
  help: "The same whole number gives the same luck again. Leave it empty for a surprise.",
  classic: "",
  choices: [],
};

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
  const about = error instanceof Failure && error.field.replace(/^(rules|typed)\./, "").split(/[.[]/)[0] === key;
  return about ? error.reason : "";
}

/**
 * @param {string} name sets these fields apart from others on the page
 * @param {Question[]} questions
 */
export function form(name, questions) {
  const fields = questions.map((question) => field(`${name}-${question.key}`, question));
  fields.forEach((each) => each.write(undefined));
  return {
    element: html("div", { class: "fields" }, ...fields.map((each) => each.element)),
    /** @returns {Typed} without the fields that are empty */
    read: () => Object.fromEntries(fields.map((each) => [each.key, each.read().trim()]).filter(([, text]) => text)),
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

/**
 * @param {Game[]} games
 * @param {Game} chosen
 * @param {(game: Game) => string} nameOf
 * @param {(game: Game) => void} onChange
 */
export function gameField(games, chosen, nameOf, onChange) {
  const select = html(
    "select",
    { id: "game" },
    ...games.map((game) => html("option", { value: game.id }, nameOf(game))),
  );
  select.value = chosen.id;
  select.addEventListener("change", () => onChange(games[select.selectedIndex]));
  return html("div", { class: "field" }, html("label", { for: "game" }, "Game"), select);
}
