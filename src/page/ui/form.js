/** Form fields that hold text. The engine reads the text, and its reasons appear beside the fields. */

/** @import { Game, Setting, Typed } from "../types.js" */
/** @import { Words } from "./sentences.js" */
import { Failure } from "../api.js";
import { div, html, p, toggle } from "./dom.js";
import { notify } from "./screen.js";
import { say } from "./sentences.js";

/** @typedef {Pick<Setting, "key" | "label"> & Partial<Setting> & { isSentence?: boolean }} Field */

/** How a tablet's keyboard helps. A sentence must also fit a projector and a QR code. */
const SENTENCE = { maxlength: 140 };
const CODE = { autocapitalize: "off", spellcheck: "false" };

/** @type {Field} */
export const SEED = {
  key: "seed",
  label: say("Seed"),
  help: say("The same whole number gives the same luck again. Leave it empty for a surprise."),
};

/**
 * The reason, if the error is about this field or something in it.
 * @param {unknown} error
 * @param {string} key
 * @returns {Words}
 */
export function reasonFor(error, key) {
  const about = error instanceof Failure && error.field.replace(/^(rules|typed)\./, "").split(/[.[]/)[0] === key;
  return about ? error.reason : "";
}

/**
 * @param {string} form sets these fields apart from others on the page
 * @param {Field} described
 * @param {Words | undefined} value
 * @param {unknown} problem
 * @param {(text: string) => unknown} change
 */
export function field(form, described, value, problem, change) {
  const { key, label, help, shape, choices = [], choiceLabels = choices, classic, isSentence } = described;
  const id = `${form}-${key}`;
  const reason = reasonFor(problem, key);
  const about = { id, "aria-describedby": `${id}-reason ${id}-help`, "aria-invalid": reason !== "" };
  const holding = { ...about, value: value ?? "", oninput: (/** @type {any} */ event) => change(event.target.value) };
  const inputmode = shape === "number" ? "numeric" : "text";
  const typing = { type: "text", inputmode, placeholder: classic, ...(isSentence ? SENTENCE : CODE) };
  const input =
    shape === "choice"
      ? html("select", holding, ...choices.map((value, i) => html("option", { value }, choiceLabels[i])))
      : html("input", { ...typing, ...holding });
  return div(
    { class: "field" },
    ...(shape === "switch"
      ? [toggle(label, { ...about, checked: value === "true" }, (on) => change(String(on)))]
      : [html("label", { for: id }, label), input]),
    p({ id: `${id}-reason`, class: "reason", role: "alert" }, reason),
    p({ id: `${id}-help`, class: "help" }, help),
  );
}

/**
 * Without those that are empty.
 * @param {Typed} fields
 * @returns {Typed}
 */
export function filled(fields) {
  const trimmed = Object.entries(fields).map(([key, text]) => [key, text.trim()]);
  return Object.fromEntries(trimmed.filter(([, text]) => text));
}

/**
 * @param {Game} game
 * @returns {Typed}
 */
export const classicOf = (game) => Object.fromEntries(game.settings.map(({ key, classic }) => [key, classic]));

/**
 * A refusal that none of these fields explains gets a notice.
 * @param {Error | undefined} problem
 * @param {string[]} keys
 */
export const notifyUnlessBeside = (problem, keys) =>
  notify(keys.some((key) => reasonFor(problem, key)) ? "" : (problem ?? ""));
