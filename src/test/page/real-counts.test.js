import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { allClasses, isFileUpToDate, openClasses, saveClasses } from "../../page/lesson/real/class-file.js";
import { changing, classOrBlank, clearing, deleting, fileNameOf, forgetting } from "../../page/lesson/real/classes.js";
import { inserting, labelOf, leavingOutColumn, takingBack, writing } from "../../page/lesson/real/classes.js";
import { nextSpot } from "../../page/lesson/real/grid.js";
import { gridRequest, makingLiteral, store, storedClasses } from "../../page/lesson/real/kept-classes.js";
import { alreadyCounted, atOnce, cellsOf, namesIn, placing } from "../../page/lesson/real/placing.js";
import { blockName } from "../../page/lesson/real/sheet.js";
import { useCatalogue } from "../../page/ui/sentences.js";

const ANN = ["Ann", "1"];
const BEN = ["Ben", "2"];
const CY = ["Cy", "3"];
const DIE = "lesson.chicago.6";
const CUP = "lesson.outcomes.side,up,down";

const having = (rows, id = "a") => changing(id, () => ({ rows }));
const inA = (change) => changing("a", change);
const after = (...steps) => steps.reduce((classes, step) => step(classes), []);
const rowsAfter = (...steps) => classOrBlank(after(...steps), "a").rows;
const withoutIds = () => allClasses().map((each) => ({ ...each, id: "" }));

function useBrowser(stored = {}) {
  globalThis.localStorage = Object.assign(
    Object.create({
      getItem: (key) => localStorage[key] ?? null,
      setItem: (key, value) => (localStorage[key] = value),
    }),
    stored,
  );
}

beforeEach(() => useBrowser());

test("classes are kept apart, each under a name of its own", () => {
  const typed = changing("c", writing({ row: 1, column: 1 }, [["4"]]));
  assert.deepEqual(after(having([ANN]), having([BEN], "b"), forgetting("a"), typed), [
    { id: "b", name: "Class 2", number: 2, rows: [BEN], isLiteral: true },
    { id: "c", name: "Class 1", number: 1, rows: [[], ["", "4"]], isLiteral: true },
  ]);
});

test("an undo brings back its own change, and leaves what another tab did in between", () => {
  const otherTab = inA(placing([CY]));
  assert.deepEqual(rowsAfter(having([ANN, BEN]), inA(deleting(0)), otherTab, inA(inserting(0, ANN))), [ANN, BEN, CY]);
  assert.deepEqual(rowsAfter(having([ANN, ANN, BEN]), otherTab, inA(takingBack([ANN], [ANN, ANN, BEN]))), [ANN, CY]);
  assert.deepEqual(rowsAfter(having([["Ann", "9"]]), inA(takingBack([], [ANN]))), [["Ann", "9"]]);
});

test("counts land beside their own name, however it is typed, and nobody gets another's", () => {
  const names = having([["Ann Lee"], ["Ben"], CY]);
  const students = [
    ["1", "7"],
    ["ann  LEE", "8"],
    ["Cy", "9"],
    ["Ann Lee", "6"],
  ];
  assert.deepEqual(rowsAfter(names, inA(placing(students))), [
    ["Ann Lee", "8"],
    ["Ben"],
    CY,
    ["1", "7"],
    ["Cy", "9"],
    ["Ann Lee", "6"],
  ]);
});

test("students who have counts already are named once, and each of their rows can be replaced", () => {
  const rows = [ANN, ["Ben"], ["Ann", "5", "left out"], CY];
  const students = [["ANN", "7"], BEN, ["ANN", "8"]];
  assert.deepEqual(alreadyCounted(rows, students), ["ANN"]);
  assert.deepEqual(rowsAfter(having(rows), inA(placing(students, true))), [["Ann", "7"], BEN, ["Ann", "8"], CY]);
});

test("a paste skips the preview only where it can mean one thing", () => {
  const kept = having([["Ann"], ["Ben", "4", "4", "4"]]);
  const landed = (text, column) => {
    const change = atOnce(rowsAfter(kept), cellsOf(text), { row: 0, column }, ["1", "2", "3"], 20);
    return change ? rowsAfter(kept, inA(change)).join("/") : "preview";
  };
  const cases = [
    ["4\t1,005\t\r\n5\t6\t7\r\n", 1, "Ann,4,1,005,/Ben,5,6,7"],
    ["5\t6\t7", 0, "Ann,5,6,7/Ben,4,4,4"],
    ["6\t7", 2, "Ann,,6,7/Ben,4,4,4"],
    ["ann\t5\t6\t7\n", 2, "Ann,5,6,7/Ben,4,4,4"],
    ["12\t5\t6\t7", 0, "Ann/Ben,4,4,4/12,5,6,7"],
    ["2\t5\t4\t11", 0, "Ann/Ben,4,4,4/2,5,4,11"],
    ["Ben\t5\t6\t7", 0, "preview"],
    ["5\t6\t7\t18", 0, "preview"],
    ["Name\t1\t2\t3", 0, "preview"],
    ["Di\t6\t7", 1, "preview"],
    ["1\t2\t3\n5\t6\t7", 1, "preview"],
    ["4\t5\t6\n5\t6\t7\n9\t11\t13", 1, "preview"],
  ];
  cases.forEach(([text, column, rows]) => assert.equal(landed(text, column), rows, text));
});

test("a list of names is told from a sheet, and from results", () => {
  const names = (text) => namesIn(cellsOf(text), ["heads", "tails"]);
  assert.deepEqual(names("Ann\tLee\nGroup 2\t\nCho, Bo\n"), [["Ann Lee"], ["Group 2"], ["Cho, Bo"]]);
  assert.equal(names("Name,a,b\nBo,6,4"), undefined);
  assert.equal(names("Heads\nhaeds"), undefined);
});

test("a class has a label and a file name, whatever it is called", () => {
  const classes = ["", " ", "Room 3!", "कक्षा 7"].map((name) => ({ name }));
  assert.deepEqual(classes.map(labelOf).map(String), ["No name", "No name", "Room 3!", "कक्षा 7"]);
  assert.deepEqual(
    classes.map((each) => fileNameOf(each, "a.csv")),
    ["a.csv", "a.csv", "Room-3-a.csv", "कक्षा-7-a.csv"],
  );
});

test("a class that has no name yet is kept alike in every language, and shown in the reader's", (context) => {
  const inEnglish = after(having([ANN]), having([BEN], "b"));
  useCatalogue("es", { "Class {number}": "Clase {number}" });
  context.after(() => useCatalogue("en-GB", {}));
  assert.deepEqual(after(having([ANN]), having([BEN], "b")), inEnglish);
  const named = { name: "Class 3" };
  assert.deepEqual([...inEnglish, named].map(labelOf).map(String), ["Clase 1", "Clase 2", "Class 3"]);
  assert.equal(fileNameOf(inEnglish[0], "a.csv"), "Clase-1-a.csv");
});

test("the engine is sent no row or column that is left out", () => {
  const rows = [ANN, ["Ben", "2", "3", "left out"], ["Cy", "4", "5", "counted"]];
  const [kept] = after(having(rows), inA(leavingOutColumn(3, true)), inA(deleting(0)));
  assert.deepEqual(gridRequest(kept, { settings: {}, sample: { outcomes: [{}, {}] } }).grid, [
    ["", "", ""],
    ["Cy", "4", ""],
  ]);
});

test("an old class's totals are left out, but for one that the teacher counted", () => {
  const rows = [ANN, BEN, ["Cy", "3", "counted"], ["Total", "6"]];
  const read = [false, false, true, true].map((isSummary) => ({ isSummary }));
  assert.deepEqual(rowsAfter(having(rows), inA(makingLiteral(read, 2))).slice(1), [
    BEN,
    rows[2],
    ["Total", "6", "left out"],
  ]);
});

test("a file brings every class back whole in another browser, the oldest too", () => {
  useBrowser({ [`potluck.${CUP}.counts`]: JSON.stringify([CY]) });
  store(
    DIE,
    changing("a", () => ({ name: "7b", rows: [["Absent"], ["Ann", "x"], [...BEN, "left out"]], columnsLeftOut: [2] })),
  );
  store(DIE, changing("b", clearing(true)));
  const saved = withoutIds();
  const file = saveClasses();

  useBrowser();
  assert.equal(openClasses(file), 2);
  assert.deepEqual(withoutIds(), saved);
  assert.ok(isFileUpToDate());
});

for (const [release, count] of Object.entries({ 1.1: 2, 1.2: 3, 1.3: 15 })) {
  test(`the file has every class of release ${release}, before any has been shown`, () => {
    useBrowser(JSON.parse(readFileSync(`src/test/resources/release-${release}/browser.json`, "utf8")).localStorage);
    const kept = withoutIds();
    const file = saveClasses();

    useBrowser();
    assert.equal(openClasses(file), count);
    assert.deepEqual(withoutIds(), kept);
  });
}

test("a class with no link of its own gets one to the experiment that it was kept under", () => {
  const links = {
    "lesson.chicago.6,8 by highest": "steps=d6+then+d8&by=highest",
    "lesson.cherry-o.1,2,dog:2": "game=cherry-o&spinner=1,2,dog:2",
    "lesson..3 red,go by bus": "steps=spinner+%223+red%22:1,%22go+by+bus%22:1",
    "lesson.steps.bag a:2,b x3 how many a": "steps=bag+a:2,b:1+x3&how-many=a",
    "lesson.outcomes.1.5,won by total": "outcomes=1.5,won+by+total",
  };
  Object.keys(links).forEach((key) => store(key, having([ANN])));
  assert.deepEqual(
    allClasses().map(({ link }) => link),
    Object.values(links).map((query) => `/lesson?${query}&view=real`),
  );
});

test("opening a file overwrites nothing, and opening it again adds nothing", () => {
  store(DIE, having([ANN]));
  const file = saveClasses();
  store(DIE, having([BEN]));

  assert.deepEqual([openClasses(file), openClasses(file)], [1, 0]);
  assert.deepEqual(
    storedClasses(DIE).map(({ name, rows }) => [name, rows]),
    [
      ["Class 1", [BEN]],
      ["Class 1 (2)", [ANN]],
    ],
  );
  assert.ok(!isFileUpToDate());
});

test("the file is up to date for as long as the classes are as they were saved", () => {
  store(DIE, having([ANN]));
  assert.ok(!isFileUpToDate());
  saveClasses();
  const steps = [having([BEN]), having([ANN]), changing("a", () => ({ name: "7b" }))];
  const signs = steps.map((step) => {
    store(DIE, step);
    return isFileUpToDate();
  });
  assert.deepEqual(signs, [false, true, false]);
});

test("lasting storage is asked for when a class is first kept or brought back, and not at each change", (context) => {
  const persist = context.mock.fn(async () => true);
  Object.defineProperty(globalThis, "navigator", { value: { storage: { persist } }, configurable: true });
  const asksSoFar = [having([ANN]), having([BEN]), having([CY], "b"), forgetting("b")].map((step) => {
    store(DIE, step);
    return persist.mock.callCount();
  });
  assert.deepEqual(asksSoFar, [1, 1, 2, 2]);

  const file = saveClasses();
  useBrowser();
  openClasses(file);
  assert.equal(persist.mock.callCount(), 3);
});

test("a file that is damaged, newer or of another kind is refused whole", () => {
  const good = { experiment: DIE, name: "7b", rows: [ANN] };
  const faults = [{ rows: [[1]] }, { name: null }, { experiment: "tables" }, { link: "https://example.org" }];
  const damaged = faults.map((fault) => JSON.stringify({ format: 1, classes: [good, { ...good, ...fault }] }));
  for (const text of [...damaged, '{"format": 1, "game": "chicago"}', '{"format": 1, "cla', "null"]) {
    assert.throws(() => openClasses(text), /not a file of classes/, text);
  }
  assert.throws(() => openClasses('{"format": 2}'), /newer Potluck/);
  assert.deepEqual(allClasses(), []);
});

test("a block is named as in a spreadsheet, from any two opposite corners", () => {
  assert.equal(blockName({ row: 28, column: 1 }, { row: 1, column: 26 }), "B2:AA29");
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
