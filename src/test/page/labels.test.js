import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf, withNames } from "../../page/lesson/labels.js";
import { say, useCatalogue } from "../../page/ui/sentences.js";

useCatalogue("es", { heads: "cara", red: "rojo", green: "verde", dog: "perro", "Is it {event}?": "¿Es {event}?" });

const SPINNER = { kind: "spinner" };
const COIN = { kind: "coin" };

const shown = (outcome, question, steps) => `${nameOf(outcome, withNames(question, { steps }))}`.replace("\u200B", "");

test("the labels of a coin, a game and the shelf are translated", () => {
  assert.equal(shown("red+heads", { steps: "spinner red,blue,green then coin" }, [SPINNER, COIN]), "rojo+cara");
  assert.equal(shown("green", { steps: "bag green:5,white:7" }, [{ kind: "bag" }]), "verde");
  assert.equal(shown("dog", { game: "cherry-o" }, [SPINNER]), "perro");
});

test("a teacher's own labels are not, whatever they are", () => {
  assert.equal(shown("red+heads", { steps: "spinner red,gold then coin" }, [SPINNER, COIN]), "red+cara");
  for (const label of ["dog", "heads", "constructor", "A+"]) {
    assert.equal(shown(label, { steps: "spinner dog,heads,constructor,A+" }, [SPINNER]), label);
  }
});

test("labels are translated within the engine's sentences, and stay as they are in its data", () => {
  const question = say("Is it {event}?", { event: say("{labels:or}", { labels: ["heads", "7"] }) });
  const answer = withNames({ steps: "coin" }, { steps: [COIN], outcome: "heads", ways: null, asked: [{ question }] });
  assert.equal(`${answer.asked[0].question}`, "¿Es cara o 7?");
  assert.deepEqual([answer.outcome, answer.ways], ["heads", null]);
  assert.equal(`${nameOf("heads", answer.steps[0])}`, "cara");
});
