/** Starts a game, and goes to its table. */

/** @import { Game, Player, Table } from "../types.js" */
/** @import { Choices } from "./choices.js" */
import { ask } from "../api.js";
import { usualName } from "../drawings/faces.js";
import { goTo } from "../ui/navigation.js";
import { remember } from "../ui/storage.js";
import { questionOf } from "./choices.js";

/**
 * The signal of the screen on which a game is being started.
 * @type {AbortSignal | undefined}
 */
let starting;

/**
 * Goes to a table. If only computers have played there so far, their turns are shown from the first.
 * @param {Table} table
 */
export function sitAt({ id, turns, seats }) {
  remember("fresh", turns.some((turn) => seats[turn.seat].human) ? "" : id);
  goTo(`/table/${id}`);
}

/**
 * Asking again in the meantime does nothing.
 * @param {{ game: Game, players: Player[], choices: Choices, seed?: string }} chosen
 * @param {AbortSignal} leaving
 */
export async function startGame({ game, players, choices, seed }, leaving) {
  if (starting === leaving) {
    return;
  }
  starting = leaving;
  document.body.classList.add("starting");
  try {
    const seats = players.map(({ name, human, face }, seat) => ({
      name: name?.trim() || usualName(players, seat),
      human,
      face,
    }));
    const question = questionOf(game, choices, seats);
    const { typed } = question.minutes || question.fair ? await ask("page/preview", question) : question;
    const wanted = { game: game.id, seats, typed, seed: seed?.trim() || undefined, keepScore: question.keepScore };
    const table = leaving.aborted ? undefined : await ask("tables", wanted);
    if (table && !leaving.aborted) {
      sitAt(table);
    }
  } finally {
    starting = undefined;
    document.body.classList.remove("starting");
  }
}
