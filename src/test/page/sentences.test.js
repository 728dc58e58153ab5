import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { paragraph, parseWithSentences, say, useCatalogue } from "../../page/ui/sentences.js";

afterEach(() => useCatalogue("en-GB", {}));

const PICKED = "{name} picked {count|# cherry|# cherries}.";

test("a sentence is put into the language of the moment, and a name is left alone", () => {
  const picked = (count) => say(PICKED, { name: "Close {count} $&", count });
  const one = picked(1);
  assert.equal(`${one}`, "Close {count} $& picked 1 cherry.");
  assert.equal(`${picked(1000)}`, "Close {count} $& picked 1,000 cherries.");
  useCatalogue("es", { [PICKED]: "{name} recogió {count|una cereza|# cerezas}.", Close: "Cerrar" });
  assert.equal(`${one}`, "Close {count} $& recogió una cereza.");
  assert.equal(`${picked(0)}`, "Close {count} $& recogió 0 cerezas.");
  assert.equal(`${picked(1_000_000)}`, "Close {count} $& recogió 1.000.000 cerezas.");
});

test("a language may have more than two plurals", () => {
  useCatalogue("pl", { "{count|# die|# dice}": "{count|# kostka|# kostki|# kostek}" });
  const dice = [1, 3, 5].map((count) => `${say("{count|# die|# dice}", { count })}`);
  assert.deepEqual(dice, ["1 kostka", "3 kostki", "5 kostek"]);
});

test("numbers and lists follow the language and the country", () => {
  const values = { mean: 15.802, chance: 0.0556, names: ["Ana", "Iris"] };
  const figures = say("{mean:2} {chance:1%} {names} {names:or} {names:; }", values);
  assert.equal(`${figures}`, "15.80 5.6% Ana and Iris Ana or Iris Ana; Iris");
  useCatalogue("es", {});
  assert.equal(`${figures}`, "15,80 5,6\u00a0% Ana e Iris Ana o Iris Ana; Iris");
  useCatalogue("es-MX", {});
  assert.match(`${figures}`, /^15\.80 5\.6/);
});

test("only the impossible is 0%, and only the certain 100%", () => {
  const shown = [0, 0.0004, 0.0005, 0.9994, 0.9996, 1].map((chance) => `${say("{chance:1%}", { chance })}`);
  assert.deepEqual(shown, ["0.0%", "<0.1%", "0.1%", "99.9%", ">99.9%", "100.0%"]);
});

test("the engine's sentences may hold others", () => {
  const inner = { english: "heads", values: {} };
  const { text } = parseWithSentences(
    JSON.stringify({ text: { english: "{side:capital}!", values: { side: inner } } }),
  );
  useCatalogue("es", { "{side:capital}!": "¡{side:capital}!", heads: "cara" });
  assert.equal(`${paragraph(text, "", false, text)}`, "¡Cara! ¡Cara!");
});
