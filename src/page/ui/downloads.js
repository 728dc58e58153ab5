/** Files that go out of the page, and files that come in. */

import { askForText } from "../api.js";
import { button, byId, html, span } from "./dom.js";
import { listen } from "./events.js";
import { notify } from "./screen.js";
import { say } from "./sentences.js";
import { recall, remember } from "./storage.js";

/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

const CSV_FORMS = { excel: say("Commas, 1.5"), "excel-semicolon": say("Semicolons, 1,5") };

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

/**
 * A browser lets a file out only at a click of its own making.
 * @type {typeof button}
 */
export const downloadButton = (attributes, ...rest) => button({ "data-needs-leave": true, ...attributes }, ...rest);

/** @param {string} id */
export function gameButton(id) {
  async function start() {
    const text = await askForText("GET", `tables/${id}/file`);
    download(`${JSON.parse(text).game}.json`, text, "application/json");
  }
  return downloadButton({ class: "download" }, () => start().catch(notify), say("Download the game"));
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
 * Cells of text, none of which a spreadsheet will take for a formula.
 * @param {string} name
 * @param {string[][]} rows
 */
export function downloadCells(name, rows) {
  /** @param {string} cell */
  const quoted = (cell) => cell && `"${cell.replace(/^[-=+@\t\r＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
  const lines = rows.map((cells) => cells.map(quoted).join(excelFormat() === "excel" ? "," : ";"));
  download(name, `\uFEFF${lines.join("\r\n")}\r\n`, "text/csv");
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
  const form = html("select", { "aria-label": say("Form of the CSV"), value: excelFormat(), onchange }, ...forms);
  return span({ class: "csv" }, downloadButton({ id: "csv", disabled }, start, say("Download CSV")), form);
}

/**
 * @param {import("./sentences.js").Words} label
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} open
 * @returns {Element}
 */
export function fileButton(label, accept, open) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => target.files?.[0] && open(target.files[0]).then(() => (target.value = ""));
  const opener = button({ "data-needs-leave": true }, () => byId("file").click(), label);
  return span({}, opener, html("input", { id: "file", type: "file", accept, hidden: true, onchange }));
}

/**
 * Takes a file that is dropped anywhere on the screen.
 * @param {(file: File) => unknown} open
 * @param {AbortSignal} signal
 */
export function onDroppedFile(open, signal) {
  /** @param {DragEvent} event */
  function take(event) {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) {
        open(file);
      }
    }
  }
  listen(["dragover", "drop"], take, signal);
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
