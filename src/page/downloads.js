/** Files that go out of the page, and files that come in. */

import { askForText } from "./api.js";
import { button, byId, html, notify, span } from "./dom.js";
import { recall, remember } from "./storage.js";

/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

const CSV_FORMS = { excel: "Commas, 1.5", "excel-semicolon": "Semicolons, 1,5" };

/** @type {(name: string, text: string, type: string) => void} */
function download(name, text, type) {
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

/** @type {(locale?: string) => string} The form that was chosen, or else the one that suits the language. */
export const excelFormat = (locale) =>
  recall("csvForm", (1.5).toLocaleString(locale).includes(",") ? "excel-semicolon" : "excel");

/** @type {(name: string, route: string, question: object, waiting?: import("./types.js").Waiting) => Promise<void>} */
export async function downloadCsv(name, route, question, waiting) {
  download(name, await askForText("POST", `${route}?format=${excelFormat()}`, question, waiting), "text/csv");
}

/** @type {(start: () => unknown, disabled?: boolean) => Element} A spreadsheet need not speak the browser's language. */
export function csvButton(start, disabled) {
  const forms = Object.entries(CSV_FORMS).map(([value, name]) => html("option", { value }, name));
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => remember("csvForm", target.value);
  const form = html("select", { "aria-label": "Form of the CSV", value: excelFormat(), onchange }, ...forms);
  return span({ class: "csv" }, button({ id: "csv", disabled }, start, "Download CSV"), form);
}

/** @type {(label: string, accept: string, open: (file: File) => Promise<unknown>) => Element} */
export function fileButton(label, accept, open) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => target.files?.[0] && open(target.files[0]).then(() => (target.value = ""));
  const opener = button({}, () => byId("file").click(), label);
  return span({}, opener, html("input", { id: "file", type: "file", accept, hidden: true, onchange }));
}

/** @type {(file: Blob, encoding?: string) => Promise<string>} */
export function readText(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}
