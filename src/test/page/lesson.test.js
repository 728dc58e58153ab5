import assert from "node:assert/strict";
import { test } from "node:test";
import { bareCounts, bareNames } from "../../page/lesson/real/bare-cells.js";
import { adding, classOrBlank, clearing, deciding, deleting, placing } from "../../page/lesson/real/classes.js";
import { fileNameOf, labelOf, restoring, takingBack, writing } from "../../page/lesson/real/classes.js";
import { nextSpot } from "../../page/lesson/real/grid.js";
import { tallyRequest } from "../../page/lesson/real/kept-classes.js";
import { withTrials } from "../../page/lesson/student/student.js";

const ANN = ["Ann", "1"];
const BEN = ["Ben", "2"];
const CY = ["Cy", "3"];
const after = (...steps) => steps.reduce((classes, step) => step(classes), []);
const rowsAfter = (...steps) => classOrBlank(after(...steps), "a").rows;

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
  const classes = after(
    adding("a", [ANN]),
    adding("b", [BEN]),
    clearing("a"),
    writing("c", { row: 1, column: 1 }, [["4"]]),
  );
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
  assert.deepEqual(
    rowsAfter(adding("a", [ANN]), adding("a", [ANN, BEN]), otherTab, takingBack("a", [ANN], [ANN, ANN, BEN])),
    [ANN, CY],
  );
  assert.deepEqual(
    rowsAfter(adding("a", [ANN]), writing("a", { row: 0, column: 1 }, [["9"]]), takingBack("a", [], [ANN])),
    [["Ann", "9"]],
  );
  assert.deepEqual(
    rowsAfter(adding("a", [ANN]), clearing("a"), otherTab, restoring({ id: "a", name: "7b", rows: [ANN] })),
    [ANN, CY],
  );
});

test("a sheet's counts land beside their names, or where they were pasted, and over no counts", () => {
  const names = adding("a", [["Ann"], ["Ben"], CY]);
  assert.deepEqual(rowsAfter(names, placing("a", 0, [BEN, ["Di", "4"]])), [["Ann"], BEN, CY, ["Di", "4"]]);
  const numbered = placing("a", 1, [
    ["1", "7"],
    ["2", "8"],
  ]);
  assert.deepEqual(rowsAfter(names, numbered), [["Ann"], ["Ben", "7"], CY, ["2", "8"]]);
  const undo = takingBack("a", rowsAfter(names), rowsAfter(names, numbered));
  assert.deepEqual(rowsAfter(names, numbered, undo), [["Ann"], ["Ben"], CY]);
});

test("bare counts and names are told from a sheet", () => {
  const outcomes = ["1", "2", "3"];
  const counts = (text, column = 1) => bareCounts(text, { row: 0, column }, outcomes);
  assert.deepEqual(counts("4\t1,005\t\r\n5\t6\t7\r\n"), [
    ["4", "1,005", ""],
    ["5", "6", "7"],
  ]);
  assert.equal(counts("1\t2\t3\n5\t6\t7"), undefined);
  assert.equal(counts("5\t6\t7", 2), undefined);
  assert.equal(counts("Ann\t6\t7"), undefined);
  assert.deepEqual(bareNames("Ann\tLee\nGroup 2\t\n"), [["Ann Lee"], ["Group 2"]]);
  assert.equal(bareNames("Name,a,b\nBo,6,4"), undefined);
});

test("a class has a label and a file name, whatever it is called", () => {
  const classes = ["", " ", "Room 3!", "कक्षा 7"].map((name) => ({ name }));
  assert.deepEqual(classes.map(labelOf), ["No name", "No name", "Room 3!", "कक्षा 7"]);
  assert.deepEqual(classes.map(fileNameOf), [
    "real-counts.csv",
    "real-counts.csv",
    "Room-3-real-counts.csv",
    "कक्षा-7-real-counts.csv",
  ]);
});

test("a decision stays with its row when another is deleted", () => {
  const decided = [deciding("a", { row: 2, counted: false }, 1), deciding("a", { column: 2, counted: false }, 1)];
  const kept = classOrBlank(after(adding("a", [ANN, BEN, CY]), ...decided, deleting("a", 0)), "a");
  const { grid, decisions } = tallyRequest(kept, { settings: {}, sample: { outcomes: [{}] } });
  assert.deepEqual(grid, [BEN, CY]);
  assert.deepEqual(decisions, [
    { row: 1, counted: false },
    { column: 2, counted: false },
  ]);
});

test("Enter goes down or starts the next row, and an arrow leaves a cell only at its edge", () => {
  const next = (key, column, caret = 0) =>
    nextSpot(
      { key, target: { value: "12", selectionStart: caret, selectionEnd: caret } },
      { row: 0, column },
      [ANN],
      2,
    );
  assert.deepEqual(next("Enter", 1), { row: 1, column: 1 });
  assert.deepEqual(next("Enter", 2), { row: 1, column: 0 });
  assert.deepEqual(next("ArrowRight", 1, 2), { row: 0, column: 2 });
  assert.equal(next("ArrowRight", 1, 1), undefined);
});
