/** Which language the page is in, and the switch between them. */

import { backend, Failure } from "../api.js";
import { rewordCharts } from "./charts.js";
import { button, byId, redraw, reword } from "./dom.js";
import { say, useCatalogue } from "./sentences.js";
import { recall, remember } from "./storage.js";

/** Each by its own name. All but English have a catalogue in languages/. */
const LANGUAGES = new Map([
  ["en", "English"],
  ["es", "Español"],
]);

const IN_LINK = /([?&])lang=([^&#]*)&?/i;

/** @param {string} tag such as "es-MX" */
const codeOf = (tag) => String(tag).toLowerCase().split(/[-_]/)[0];

/**
 * Takes the language from the link, or else the last choice, or else the browser. The link's is remembered and taken
 * out of the address, where it would undo the switch at the next reload.
 */
export async function followLanguage() {
  const linked = codeOf(location.href.match(IN_LINK)?.[2] ?? "");
  if (IN_LINK.test(location.href)) {
    history.replaceState(null, "", location.href.replace(IN_LINK, "$1").replace(/[?&](?=#|$)/, ""));
  }
  if (LANGUAGES.has(linked)) {
    remember("language", linked);
  }
  const wanted = [recall("language", ""), ...navigator.languages].map(codeOf);
  const code = wanted.find((each) => LANGUAGES.has(each)) ?? "en";
  if (code !== document.documentElement.lang || !byId("languages").firstChild) {
    await showIn(code);
  }
}

/** @param {string} code */
async function showIn(code) {
  // Countries that share a language may not share a decimal point. The English is British, as the engine's is.
  const locale = code === "en" ? "en-GB" : (navigator.languages.find((tag) => codeOf(tag) === code) ?? code);
  useCatalogue(locale, code === "en" ? {} : await loadCatalogue(code));
  document.documentElement.lang = code;
  document.querySelectorAll(".languages").forEach((each) => redraw(each, ...languageButtons()));
  reword(document.documentElement);
  rewordCharts();
}

/** One for each other language. They go in an element of the class "languages". */
export function languageButtons() {
  const others = [...LANGUAGES].filter(([code]) => code !== document.documentElement.lang);
  return others.map(([lang, name]) => button({ lang }, () => choose(lang), name));
}

/** @param {string} code */
async function choose(code) {
  await showIn(code);
  remember("language", code);
}

/**
 * Without a server, the build has put every catalogue in the page.
 * @param {string} code
 * @returns {Promise<Record<string, string>>}
 */
async function loadCatalogue(code) {
  if (!backend.hasServer) {
    return (await import(`../languages/${code}.json`)).default;
  }
  const response = await fetch(`/page/languages/${code}.json`).catch(() => {
    throw new Failure(say("Potluck cannot be reached. Is it still running?"), 0);
  });
  return response.json();
}
