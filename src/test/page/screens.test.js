import assert from "node:assert/strict";
import { test } from "node:test";
import * as odds from "../../page/odds/state.js";
import * as setup from "../../page/setup/state.js";
import { latestOnly } from "../../page/ui/state.js";

const CHERRY_O = {
  id: "cherry-o",
  size: "cherries",
  handicap: "headStart",
  spinnerOrDice: "spinner",
  usualPlayers: 4,
  settings: [
    { key: "cherries", classic: "10" },
    { key: "spinner", classic: "1,dog" },
    { key: "headStart", classic: "", shape: "seats" },
  ],
};
const ANN = { name: "Ann", human: true, face: "frog" };
const BEN = { name: "Ben", human: true, face: "bear" };

const settingUp = (choices) => ({ game: CHERRY_O, players: [ANN, BEN], unseated: [], choices });
const previewed = (state, typed) => ({ ...state, preview: { typed }, previewFor: setup.asked(state) });
const oddsFor = (link, playersGiven = false) =>
  odds.opened(CHERRY_O, { typed: {}, players: 4, seed: "", games: 0, ...link }, playersGiven, "");
const answered = (state, typed = {}) => odds.withAnswer(state, odds.questionOf(state), { answer: { typed } });

test("only the latest question is answered, and none once the screen is left", async () => {
  const leaving = new AbortController();
  const heard = [];
  const latest = latestOnly(leaving.signal);
  latest(async (signal) => heard.push(signal)).then(() => heard.push("old"));
  assert.deepEqual(await latest(async () => "new"), { answer: "new" });
  assert.deepEqual(await latest(() => Promise.reject("no")), { problem: "no" });
  latest(async () => "late").then(() => heard.push("late"));
  leaving.abort();
  await new Promise(setImmediate);
  assert.deepEqual(
    heard.map((signal) => signal.aborted),
    [true],
  );
});

test("a length keeps a head start, and fairness sets it aside without erasing it", () => {
  const state = setup.withSeats(settingUp({ typed: { headStart: "0,3" }, minutes: 5 }), 3, true);
  assert.deepEqual(setup.asked(state).typed, { headStart: "0,3,0" });
  assert.deepEqual(setup.asked(setup.withChoices(state, { fair: true })).typed, {});
});

test("a change by hand leaves the rest as it was shown", () => {
  const state = previewed(settingUp({ typed: {}, minutes: 5, fair: true }), {
    cherries: "21",
    spinner: "1,2",
    headStart: "0,1",
  });
  const resized = setup.withSetting(state, "cherries", "22");
  assert.deepEqual(setup.asked(resized).typed, { cherries: "22", spinner: "1,2" });
  assert.deepEqual(setup.settingsShown(resized), { cherries: "22", spinner: "1,2", headStart: "0,1" });
  assert.deepEqual([resized.choices.minutes, resized.choices.fair], [undefined, true]);
  assert.deepEqual(setup.withSetting(state, "headStart", "0,2").choices, {
    typed: { headStart: "0,2" },
    minutes: 5,
    fair: false,
  });
});

test("what a length chose holds while no new preview comes", () => {
  const state = setup.withSeats(previewed(settingUp({ typed: {}, minutes: 5 }), { cherries: "21" }), 3, true);
  assert.equal(setup.settingsShown({ ...state, problem: new Error("Offline") }).cherries, "21");
  assert.equal(setup.settingsShown(setup.withLength(state, 5)).cherries, "10");
});

test("players who lose their seat to a link come back, and head starts move with their players", () => {
  const state = settingUp({ typed: { headStart: "0,3" } });
  assert.deepEqual(setup.withSeats(setup.withSeats(state, 1, false), 3, false).players, [
    ANN,
    BEN,
    { human: false, face: "cat" },
  ]);
  const swapped = setup.withOrder(state, [1, 0]);
  assert.deepEqual([swapped.players, swapped.choices.typed], [[BEN, ANN], { headStart: "3,0" }]);
});

test("taking another player's animal trades with them", () => {
  const { players } = setup.withAnimal(settingUp({ typed: {} }), 1, "frog");
  assert.deepEqual(
    players.map(({ face }) => face),
    ["bear", "frog"],
  );
});

test("figures are old from a change of rules or game until their answer, and after a failure", () => {
  const state = answered(oddsFor({}));
  const changed = [odds.withField(state, "cherries", "5"), odds.withGame(state, { ...CHERRY_O, id: "other" })];
  assert.deepEqual([state, ...changed, answered(changed[0])].map(odds.isStale), [false, true, true, false]);
  assert.equal(odds.isStale(odds.withAnswer(changed[1], {}, { problem: new Error("Offline") })), true);
});

test("Play a game has the rules on show, players only if they were chosen, and is off for refused rules", () => {
  const working = odds.withField(answered(oddsFor({})), "spinner", "2,dog");
  assert.equal(odds.playPath(answered(oddsFor({}))), "/setup?game=cherry-o&rules=these");
  assert.equal(odds.playPath(working), "/setup?game=cherry-o&spinner=2,dog&rules=these");
  assert.equal(odds.playPath(oddsFor({}, true)), "/setup?game=cherry-o&players=4&rules=these");
  assert.equal(odds.playPath(odds.withAnswer(working, {}, { problem: new Error("No") })), undefined);
});

test("the same run again, or a cleared seed, has new luck, but a typed seed stays", () => {
  const seeds = (...states) => states.map((state) => odds.questionOf(state).seed);
  const run = odds.withRun(oddsFor({}), 10, "1");
  assert.deepEqual(seeds(run, odds.withRun(run, 100, "2"), odds.withRun(run, 10, "3")), ["1", "1", "3"]);
  assert.deepEqual(
    seeds(odds.withField(run, "seed", "", "4"), odds.withRun(odds.withField(run, "seed", "7"), 10, "5")),
    ["4", "7"],
  );
});

test("a head start for each of four seats takes those seats to the game", () => {
  const state = answered(odds.withField(oddsFor({}), "headStart", "0,0,0,5"), { headStart: "0,0,0,5" });
  assert.equal(odds.playPath(state), "/setup?game=cherry-o&players=4&headStart=0,0,0,5&rules=these");
});

test("whoever drew a link's seed watches the same luck settle as whoever was sent it", () => {
  const sharer = odds.withRun(oddsFor({}), 10, "1");
  const reader = oddsFor({ seed: "1", games: 10 });
  const seeds = [sharer, reader, oddsFor({})].map((state) => odds.questionOf(odds.withSettling(state, 10, "2")).seed);
  assert.deepEqual(seeds, ["1", "1", "2"]);
});

test("Stop leaves the run that is on show, and refused rules end a settling", () => {
  const finished = answered(odds.withRun(oddsFor({}), 100, "1"));
  for (const busy of [
    { ...finished, progress: 0.5 },
    odds.withRun(finished, 100, "2"),
    odds.withSettling(finished, 1e6),
  ]) {
    const state = odds.stopped(busy);
    assert.deepEqual([state.games, state.fields.seed, state.settling, odds.isStale(state)], [100, "1", false, false]);
  }
  const refused = odds.withAnswer(odds.withSettling(oddsFor({}), 10, "1"), {}, { problem: new Error("No") });
  assert.deepEqual([refused.games, refused.settling], [0, false]);
});
