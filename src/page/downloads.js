import { askForText } from "./api.js";
import { html } from "./dom.js";

/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** @param {string} id */
export async function downloadGame(id) {
  const text = await askForText("GET", `tables/${id}/file`);
  download(`${JSON.parse(text).game}.json`, text, "application/json");
}

/** @param {string} [locale] the browser's own, if none is given */
export function excelFormat(locale) {
  return (1.5).toLocaleString(locale).includes(",") ? "excel-semicolon" : "excel";
}

/**
 * @param {string} name
 * @param {string} route
 * @param {object} question
 * @param {import("./types.js").Waiting} [waiting]
 */
export async function downloadCsv(name, route, question, waiting) {
  download(
    name,
    await askForText("POST", `${route}?format=${excelFormat(navigator.language)}`, question, waiting),
    "text/csv",
  );
}

/** @type {(file: Blob) => Promise<string>} */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
