/** Files that go out of the page, and files that come in. */

import { askForText } from "../api.js";
import { button, byId, html, notify, span } from "./dom.js";
import { recall, remember } from "./storage.js";

/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

const CSV_FORMS = { excel: "Commas, 1.5", "excel-semicolon": "Semicolons, 1,5" };

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** @param {string} id */
export function gameButton(id) {
  async function start() {
    const text = await askForText("GET", `tables/${id}/file`);
    download(`${JSON.parse(text).game}.json`, text, "application/json");
  }
  return button({ class: "download" }, () => start().catch(notify), "Download the game");
}

/**
 * The form that was chosen, or else the one that suits the language.
 * @param {string} [locale]
 * @returns {string}
 */
export const excelFormat = (locale) =>
  recall("csvForm", (1.5).toLocaleString(locale).includes(",") ? "excel-semicolon" : "excel");

/**
 * @param {string} name
 * @param {string} route
 * @param {object} question
 * @param {import("../types.js").Waiting} [waiting]
 */
export async function downloadCsv(name, route, question, waiting) {
  download(name, await askForText("POST", `${route}?format=${excelFormat()}`, question, waiting), "text/csv");
}

/**
 * A spreadsheet need not speak the browser's language.
 * @param {() => unknown} start
 * @param {boolean} [disabled]
 * @returns {Element}
 */
export function csvButton(start, disabled) {
  const forms = Object.entries(CSV_FORMS).map(([value, name]) => html("option", { value }, name));
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => remember("csvForm", target.value);
  const form = html("select", { "aria-label": "Form of the CSV", value: excelFormat(), onchange }, ...forms);
  return span({ class: "csv" }, button({ id: "csv", disabled }, start, "Download CSV"), form);
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} open
 * @returns {Element}
 */
export function fileButton(label, accept, open) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => target.files?.[0] && open(target.files[0]).then(() => (target.value = ""));
  const opener = button({}, () => byId("file").click(), label);
  return span({}, opener, html("input", { id: "file", type: "file", accept, hidden: true, onchange }));
}

/**
 * @param {Blob} file
 * @param {string} [encoding]
 * @returns {Promise<string>}
 */
export function readText(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}
