/** Opening a saved game from a file. */

import { ask, askForText } from "../api.js";
import { sitAt } from "../setup/start.js";
import { notify, wordsOf } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { latestOnly, same, settled } from "../ui/state.js";
import { setListed, openTables } from "../ui/games-to-finish.js";

/** @typedef {{ game: string, rules: unknown, seats: unknown, seed: string, outcomes: string[] }} Saved */

/**
 * Whether the one is the other, with perhaps some more turns.
 * @param {Saved} later
 * @param {Saved} earlier
 * @returns {boolean}
 */
export function continues(later, earlier) {
  /** @param {Saved} saved */
  const beginning = ({ game, rules, seats, seed, outcomes }) => [
    [game, rules, seats, seed],
    outcomes.slice(0, earlier.outcomes.length),
  ];
  return same(beginning(later), beginning(earlier));
}

/**
 * @param {string} id
 * @returns {Promise<Saved | undefined>} nothing if it cannot be read
 */
const savedAt = async (id) => (await settled(askForText("GET", `tables/${id}/file`).then(JSON.parse))).answer;

/**
 * A game that went on elsewhere takes its own earlier place under Games to finish. It holds every turn of that one,
 * which is not deleted either.
 * @param {string} id
 */
async function unlistEarlierCopies(id) {
  const [opened, listed] = await Promise.all([savedAt(id), openTables()]);
  for (const [other] of listed.filter(([each]) => each !== id)) {
    const earlier = await savedAt(other);
    if (opened && earlier && continues(opened, earlier)) {
      setListed(other, false);
    }
  }
}

/**
 * @param {File} file
 * @param {AbortSignal} leaving
 */
export async function openSavedGame(file, leaving) {
  const { answer: table, problem } = await latestOnly(leaving)(() => ask("page/open", file));
  if (!table) {
    notify(say("{file}: {problem}", { file: file.name, problem: wordsOf(problem) }));
    return;
  }
  sitAt(table);
  await unlistEarlierCopies(table.id);
}
