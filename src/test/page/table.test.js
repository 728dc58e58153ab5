import assert from "node:assert/strict";
import { test } from "node:test";
import { colourOf, nameOf, usualName, withAnimalsKept } from "../../page/drawings/faces.js";
import { lettersOf } from "../../page/drawings/spinner.js";
import { choicesFor } from "../../page/games/chicago/adding.js";
import { doesThemselves, rememberLevel } from "../../page/setup/levels.js";
import { rowsFor } from "../../page/table/meadow.js";
import { afterTurn, isWaiting, momentOf, withTable } from "../../page/table/state.js";
import { Sentence } from "../../page/ui/sentences.js";
import { recall, remember } from "../../page/ui/storage.js";

const tableOf = (turns, more) => ({
  turns: Array(turns).fill({}),
  version: String(turns),
  seats: [{}, {}],
  next: 0,
  ...more,
});
const showing = (table, shown = table.turns.length) => ({ table, earlier: table, shown });

test("an earlier moment of a table gives nothing away", () => {
  const turns = [
    { seat: 0, round: 1, before: 0 },
    { seat: 1, round: 1, before: 1 },
  ];
  const start = { turns: 0 };
  const end = { turns: 2 };
  const table = { turns, scores: [4, 4], round: 1, next: null, winners: [1], chances: [start, end], chancesNow: end };
  table.earlierGames = { wins: [2, 0], rivalWins: 0 };
  assert.deepEqual(momentOf(showing(table)).stars, [2, 1]);
  assert.equal(momentOf(showing({ ...table, winners: [] })).rivalStars, 1);
  assert.deepEqual(momentOf(showing(table, 1)), {
    turns: [turns[0]],
    scores: [4, 1],
    round: 1,
    next: 1,
    winners: [],
    stars: [2, 0],
    rivalStars: 0,
    chances: start,
  });
});

test("new turns are acted out, old news is dropped, and a device that is far behind jumps", () => {
  const state = showing(tableOf(3));
  assert.equal(withTable(state, tableOf(2)), state);
  assert.deepEqual(
    [7, 8].map((turns) => withTable(state, tableOf(turns)).shown),
    [3, 8],
  );
});

test("only a scorekeeper's latest turn is acted out, and an undo or a correction shows at once", () => {
  const kept = (turns, version = String(turns)) => tableOf(turns, { keepScore: true, version });
  const state = showing(kept(3));
  assert.deepEqual(
    [kept(5), kept(2), kept(3, "other")].map((table) => withTable(state, table).shown),
    [4, 2, 3],
  );
  assert.equal(withTable(state, kept(3, "other")).table.version, "other");
  assert.equal(afterTurn(withTable(showing(kept(3), 2), kept(2)), 2).shown, 2);
});

test("the big button takes a turn only while nothing else is going on", () => {
  const changes = [
    {},
    { sending: true },
    { playing: "acting" },
    { isPassing: true },
    { table: tableOf(1, { next: null }) },
  ];
  assert.deepEqual(
    changes.map((each) => isWaiting({ ...showing(tableOf(0)), ...each })),
    [true, false, false, false, false],
  );
});

test("any number of players stand in rows that differ by one at most", () => {
  for (const [width, height] of [
    [350, 370],
    [310, 300],
    [680, 690],
    [750, 640],
    [1300, 500],
  ]) {
    for (let players = 1; players <= 12; players++) {
      const rows = rowsFor(players, width, height);
      assert.equal(
        rows.reduce((sum, size) => sum + size),
        players,
      );
      assert.ok(Math.min(...rows) >= Math.max(1, Math.max(...rows) - 1));
    }
  }
  assert.deepEqual([rowsFor(3, 680, 690), rowsFor(3, 1300, 400)], [[1, 2], [3]]);
});

test("an animal keeps its colour in any seat, and an unknown one takes its seat's", () => {
  assert.deepEqual(
    ["frog", "Frog", "yeti", undefined].map((face) => colourOf({ face }, 7)),
    ["#7fd66b", "#7fd66b", "#ff8f73", "#ff8f73"],
  );
});

test("half a roll leaves with its turn, unless it was tapped while that turn was being sent", () => {
  const kept = (turns) => tableOf(turns, { keepScore: true });
  const state = { ...showing(kept(3)), entered: [2, 0], askedFor: 3 };
  assert.deepEqual(withTable(state, kept(3)).entered, [2, 0]);
  assert.deepEqual(withTable(state, kept(4)).entered, []);
  assert.deepEqual(withTable({ ...state, sending: true }, kept(4)).entered, [2, 0]);
  assert.deepEqual(withTable({ ...state, sending: true }, kept(5)).entered, []);
});

test("a person with no name is called by their animal, unless somebody has that name", () => {
  const players = [
    { human: true, face: "frog" },
    { human: true, face: "owl" },
    { human: true, face: "pig", name: " OWL" },
    { human: false, face: "cat" },
  ];
  assert.deepEqual(
    [0, 1, 3].map((seat) => usualName(players, seat)),
    ["Frog", undefined, undefined],
  );
});

test("only a name that came from the animal is translated", () => {
  const frog = { name: "Frog", human: true, face: "frog" };
  const shown = (player) =>
    nameOf(withAnimalsKept({ seats: [{}, {}, player], earlierGames: { rotations: 0 } }).seats[2]);
  remember("family", [{ human: true, face: "frog" }]);
  assert.ok(shown(frog) instanceof Sentence);
  assert.equal(shown({ ...frog, face: undefined }), "Frog");
  assert.equal(shown({ ...frog, human: false }), "Frog");
  remember("family", [{ ...frog, name: "Frog " }]);
  assert.equal(shown(frog), "Frog");
});

test("the total is among three numbers in a row, in any place, and none is below 1", () => {
  assert.deepEqual(
    [0, 0.5, 0.99].map((luck) => choicesFor(7, luck).join()),
    ["7,8,9", "6,7,8", "5,6,7"],
  );
  assert.deepEqual(choicesFor(2, 0.99), [1, 2, 3]);
});

test("somebody with no animal of their own is the same one after a rematch has moved them", () => {
  const table = { seats: [{}, { face: "owl" }, {}], earlierGames: { rotations: 4 } };
  assert.deepEqual(
    withAnimalsKept(table).seats.map(({ face }) => face),
    ["bear", "owl", "cat"],
  );
});

test("each player keeps their own level for each skill, and the old switch stands for the rest", () => {
  const picks = { key: "picks" };
  const adds = { key: "adds" };
  const ann = { name: "Ann", human: true, face: "owl" };
  const frog = { name: "Frog", human: true, face: "frog" };
  const guest = { name: "Zoë", human: true, face: "owl" };
  const levels = (skill) => [ann, frog, guest].map((player) => doesThemselves(player, skill));
  remember("family", [ann, { human: true, face: "frog" }]);
  assert.deepEqual(levels(picks), [true, true, true]);

  remember("pick", false);
  rememberLevel(frog, picks, true);
  rememberLevel(guest, adds, true);
  assert.deepEqual(levels(picks), [false, true, false]);
  assert.deepEqual(levels(adds), [false, false, true]);
  assert.deepEqual(recall("family"), [ann, { human: true, face: "frog", picks: true }]);
});

test("the largest section of a game is written out on the fullest wheel", () => {
  assert.equal(lettersOf(["100", ...Array(23).fill("1")], Array(24).fill(1)), undefined);
});
