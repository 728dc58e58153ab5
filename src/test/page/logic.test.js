import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fieldsOf } from "../../page/lesson/links.js";
import { respelled } from "../../page/lesson/kept.js";
import { evenParts } from "../../page/ui/lists.js";
import { bundles } from "../../page/lesson/pool/tally.js";
import { topOfScale } from "../../page/odds/charts.js";
import { namesOf } from "../../page/drawings/faces.js";
import { chooseVoice } from "../../page/sound/speech.js";
import { excelFormat } from "../../page/ui/downloads.js";
import { pathOf } from "../../page/ui/navigation.js";
import { ago } from "../../page/home/ago.js";

// Storage that is empty, and fails at every write.
globalThis.localStorage = { getItem: () => null };

test("each name's direction is isolated", () => {
  assert.deepEqual(namesOf([{ name: "שרה" }, { name: "Iris" }]), ["\u2068שרה\u2069", "Iris"]);
});

test("a time is told in the largest unit that fits", () => {
  assert.deepEqual(
    [0.5, 59, 61, 3000].map((minutes) => `${ago(0, minutes * 60_000)}`),
    ["just now", "59 minutes ago", "1 hour ago", "2 days ago"],
  );
});

test("a download follows the browser's decimal mark", () => {
  assert.deepEqual(["en-US", "de-DE"].map(excelFormat), ["excel", "excel-semicolon"]);
});

test("addresses stay readable, and are read in any letter case", () => {
  assert.equal(pathOf("odds", { spinner: "1,dog:1", seed: "", name: "a&b" }), "/odds?spinner=1,dog:1&name=a%26b");
  assert.deepEqual(fieldsOf(new URLSearchParams("SEED=+7&dice=")), { seed: "7" });
});

test("a sensible voice is found where every voice claims to be the default", () => {
  const voices = [
    ["Bonnes nouvelles", "en-US"],
    ["Anna", "de-DE"],
    ["Daniel", "en-GB"],
    ["Samantha", "en-US"],
  ].map(([name, lang]) => ({ name, lang, default: true, localService: true }));
  assert.equal(chooseVoice(voices, "en", ["en-US"]).name, "Samantha");
  assert.equal(chooseVoice(voices, "en", ["de-DE"]).name, "Daniel");
  const android = ["en_IN", "en_US"].map((lang) => ({ name: "English", lang, localService: true }));
  assert.equal(
    chooseVoice([{ name: "Online", lang: "en-US", default: true }, ...android], "en", ["en-US"]).lang,
    "en_US",
  );
  assert.equal(chooseVoice(voices, "es", ["es-MX"]), undefined);
  const spanish = ["es-ES", "es-MX"].map((lang) => ({ name: "Español", lang, localService: true }));
  assert.equal(chooseVoice([...voices, ...spanish], "es", ["en-US", "es-MX"]).lang, "es-MX");
});

test("the rules that were asked for set a curve's scale", () => {
  assert.equal(
    topOfScale([
      { role: "exact", values: [0.04] },
      { role: "classic", values: [0.9] },
    ]),
    0.05,
  );
  assert.equal(topOfScale([{ role: "exact", values: [0.04] }]), undefined);
});

test("every fifth tally mark crosses the four before it, and long tables split evenly", () => {
  assert.deepEqual(bundles(6), ["M3 2v16M8 2v16M13 2v16M18 2v16M0 15l21-10", "M3 2v16"]);
  assert.deepEqual(evenParts([1, 2, 3, 4, 5], 4), [
    [1, 2, 3],
    [4, 5],
  ]);
});

test("the styles use nothing that the oldest browsers lack", () => {
  const page = "src/page";
  const sheets = readdirSync(page, { recursive: true }).filter((file) => file.endsWith(".css"));
  assert.ok(sheets.length > 5);
  for (const sheet of sheets) {
    const newer = /\d[dsl]v[hw]|color-mix|:has\(|@container|@layer|subgrid|^\s*(&|(scale|rotate|translate):)/m;
    assert.doesNotMatch(readFileSync(`${page}/${sheet}`, "utf8"), newer, sheet);
  }
});

test("a stored lesson keeps a label that is now a word of the steps", () => {
  assert.equal(respelled({ spinner: "cats,dogs,etc" }).spinner, 'cats:1,dogs:1,"etc":1');
  assert.equal(respelled({ steps: "bag RRB x2" }).steps, 'bag "RRB":1 x2');
});
