import assert from "node:assert/strict";
import { test } from "node:test";
import { useBackend } from "../../page/api.js";
import { continues } from "../../page/home/opening.js";
import { setListed, openTables } from "../../page/ui/games-to-finish.js";

test("with no localStorage, the list has this page's games and then the backend's, the latest first", async () => {
  const stored = Object.entries({ neverNoted: undefined, older: 1, a: undefined, newer: 2 });
  useBackend({ games: { async note() {}, list: async () => stored } });
  ["a", "b", "seen", "a"].forEach((id) => setListed(id, true));
  setListed("seen", false);

  const ids = (await openTables()).map(([id]) => id);
  assert.deepEqual(ids, ["a", "b", "newer", "older", "neverNoted"]);
});

test("an opened game stands in for a listed one only if it holds all of it", () => {
  const listed = { game: "chicago", rules: {}, seats: [{ name: "Ann" }], seed: "1", outcomes: ["1+1", "2+3"] };
  const changes = [
    {},
    { outcomes: ["1+1", "2+3", "4+4"] },
    { outcomes: ["1+1"] },
    { outcomes: ["1+1", "3+2"] },
    { seed: "2" },
  ];
  assert.deepEqual(
    changes.map((change) => continues({ ...listed, ...change }, listed)),
    [true, true, false, false, false],
  );
});
