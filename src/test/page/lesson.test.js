import assert from "node:assert/strict";
import { test } from "node:test";
import { lineOf } from "../../page/lesson/student/real-results.js";
import { withTrials } from "../../page/lesson/student/student.js";
import { keepWork, keptWork, seedOfRun, workKey } from "../../page/lesson/student/work.js";
import { remember } from "../../page/ui/storage.js";

test("a tap that fails uses up no trial", () => {
  assert.deepEqual(withTrials({ done: 3, wanted: 13 }, { problem: new Error("Offline") }), { done: 3, wanted: 3 });
  assert.deepEqual(withTrials({ done: 3, wanted: 13 }, { answer: "tally" }), {
    done: 13,
    wanted: 13,
    fresh: 10,
    tally: "tally",
  });
});

test("the first run has the key's seed, and each later one another that the engine takes", () => {
  const seeds = (seed) => [[], [[1]], [[1], [2]]].map((earlier) => seedOfRun({ seed }, { earlier }));
  assert.deepEqual(seeds("7"), ["7", "1000010", "2000013"]);
  assert.equal(seeds("9223372036854775807")[1], "-9223372036853775806");
});

test("a prediction that an earlier release kept as its words is still the student's guess", () => {
  const guesses = ["", "About half the time", "All about the same", "7"].map((prediction) => {
    remember("work", { prediction, done: 3 });
    keepWork("work", keptWork("work"));
    return keptWork("work").guess;
  });
  assert.deepEqual(guesses, [undefined, "half", "", "7"]);
});

test("real results outlive a slip in the seed, and those of an earlier release are found", () => {
  const sample = { steps: [], trials: 0, students: [] };
  const keyFor = (seed) => workKey({ settings: { seed, trials: "36" }, sample, keptAs: "cup" }, "3");
  assert.equal(keyFor("70"), keyFor("7"));
  remember("cup.36.7.3", { prediction: "up", done: 1, results: ["side"] });
  assert.deepEqual(keptWork(keyFor("7")).results, ["side"]);
});

test("a line of results has a name or a number in one cell, and then the counts", () => {
  assert.equal(lineOf(" ", "3", ["20", "0"]), "3\t20\t0");
  assert.equal(lineOf("=Ann\tLee ", "3", ["20", "0"]), "Ann Lee\t20\t0");
});
