import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PLACE } from "../../page/ui/sentences.js";

const CATALOGUES = "src/page/languages";
const COMMENT = /^\s*(\/\*[^]*?\*\/|\/\/.*)/gm;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
const CALL = /(?<![\w.]|Sentence )(?:Sentence\.)?say\(/;
const WRITTEN_OUT = new RegExp(`^(?:\\s*\\+?\\s*(?:${STRING.source}))+(?=\\s*[,)])`);

const read = (file) => readFileSync(file, "utf8");
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

/** What follows each "say(" in the source. The terminal's Screen has a say of its own. */
const calls = [...filesIn("src/main/java"), ...filesIn("src/page")]
  .filter((file) => /\.(java|js)$/.test(file) && !file.endsWith("Screen.java"))
  .flatMap((file) => read(file).replace(COMMENT, "").split(CALL).slice(1));

const unquoted = (string) => (string.startsWith('"') ? JSON.parse(string) : string.slice(1, -1).replaceAll("\\'", "'"));
const textOf = (call) => call.match(WRITTEN_OUT)?.[0].match(STRING).map(unquoted).join("");
const hasWords = (text) => /\p{L}/u.test(text.replace(PLACE, (_, name, form) => (form.startsWith("|") ? form : "")));
const sentences = [...new Set(calls.flatMap((call) => textOf(call) ?? []))];

/** A translation is free in its plurals, capitals and lists, but must give each number the same decimal places. */
function placesIn(text) {
  const places = [...text.matchAll(PLACE)].map(([, name, form]) => (/^\d/.test(form) ? `${name}:${form}` : name));
  return [...new Set(places)].sort().join();
}

function assertNone(faults) {
  assert.deepEqual(faults, []);
}

test("every sentence is written out where it is said", () => {
  assertNone(calls.filter((call) => textOf(call) === undefined).map((call) => call.slice(0, 80)));
});

for (const file of filesIn(CATALOGUES)) {
  const catalogue = JSON.parse(read(file));
  const translated = Object.keys(catalogue);

  test(`${file} translates every sentence`, () => {
    assertNone(sentences.filter((english) => hasWords(english) && !catalogue[english]));
  });

  test(`${file} has nothing that is never said`, () => {
    assertNone(translated.filter((english) => !sentences.includes(english)));
  });

  test(`${file} keeps each sentence's places`, () => {
    assertNone(translated.filter((english) => placesIn(english) !== placesIn(catalogue[english])));
  });
}
