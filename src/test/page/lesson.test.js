import assert from "node:assert/strict";
import { test } from "node:test";
import { adding, classOf, clearing, deleting, restoring, takingBack, typing } from "../../page/lesson/classes.js";
import { settingsOf, withExperiment } from "../../page/lesson/settings.js";
import { withTrials } from "../../page/lesson/student.js";

const ANN = ["Ann", "1"];
const BEN = ["Ben", "2"];
const CY = ["Cy", "3"];
const after = (...steps) => steps.reduce((classes, step) => step(classes), []);
const rowsAfter = (...steps) => classOf(after(...steps), "a").rows;

test("an empty field means the usual, and another experiment drops the event", () => {
  assert.deepEqual(settingsOf({ trials: " ", seed: "7" }), { dice: "6,6", trials: "36", students: "28", seed: "7" });
  const next = withExperiment({ game: "chicago", dice: "6", event: "odd", seed: "7" }, { spinner: "a,b" });
  assert.deepEqual(settingsOf(next), { spinner: "a,b", trials: "36", students: "28", seed: "7" });
});

test("a tap that fails uses up no trial", () => {
  assert.deepEqual(withTrials({ done: 3, wanted: 13 }, { problem: new Error("Offline") }), { done: 3, wanted: 3 });
  assert.deepEqual(withTrials({ done: 3, wanted: 13 }, { answer: "tally" }), {
    done: 13,
    wanted: 13,
    fresh: 10,
    tally: "tally",
  });
});

test("classes are kept apart, each under a name of its own", () => {
  const classes = after(adding("a", [ANN]), adding("b", [BEN]), clearing("a"), typing("c", 1, 1, "4"));
  assert.deepEqual(classes, [
    { id: "b", name: "Class 2", rows: [BEN] },
    { id: "c", name: "Class 1", rows: [[], ["", "4"]] },
  ]);
});

test("an undo brings back its own change, and leaves what another tab did in between", () => {
  const otherTab = adding("a", [CY]);
  assert.deepEqual(rowsAfter(adding("a", [ANN, BEN]), deleting("a", 0), otherTab, adding("a", [ANN], 0)), [
    ANN,
    BEN,
    CY,
  ]);
  assert.deepEqual(rowsAfter(adding("a", [ANN]), adding("a", [ANN, BEN]), otherTab, takingBack("a", [ANN, BEN])), [
    ANN,
    CY,
  ]);
  assert.deepEqual(rowsAfter(adding("a", [ANN]), typing("a", 0, 1, "9"), takingBack("a", [ANN])), [["Ann", "9"]]);
  assert.deepEqual(
    rowsAfter(adding("a", [ANN]), clearing("a"), otherTab, restoring({ id: "a", name: "7b", rows: [ANN] })),
    [ANN, CY],
  );
});
