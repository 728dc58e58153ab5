/** Shows a table's turns one at a time, however many of them arrive at once. */

/** @import { Board, Moment, Table, Turn } from "../types.js" */

import { showControls, tell } from "./controls.js";
import { hideEnding, showEnding } from "./ending.js";
import { Pace } from "./pace.js";
import { speak } from "./speech.js";

const READING_MS = 900;

/** A device that has missed more rounds than this goes straight to the present. */
const ROUNDS_WORTH_WATCHING = 2;

/**
 * @param {Table} table
 * @param {number} played
 * @param {Table} earlier what was known before the latest turns came
 * @returns {Moment}
 */
function momentOf(table, played, earlier) {
  const known = [earlier.chancesNow, ...table.chances, table.chancesNow].filter(({ turns }) => turns <= played);
  const later = table.turns.slice(played);
  return {
    turns: table.turns.slice(0, played),
    scores: table.scores.map((score, seat) => later.find((turn) => turn.seat === seat)?.before ?? score),
    round: later[0]?.round ?? table.round,
    next: later[0]?.seat ?? table.next,
    winners: later.length ? [] : table.winners,
    chances: known.reduce((latest, each) => (each.turns >= latest.turns ? each : latest)),
  };
}

export class Show {
  #board;
  #table;
  #earlier;
  #shown;
  #pace = new Pace();
  #playing = false;
  #asking = false;

  /**
   * @param {Board} board
   * @param {Table} table
   * @param {number} shown how many of its turns need no showing
   */
  constructor(board, table, shown) {
    this.#board = board;
    this.#table = this.#earlier = table;
    this.#shown = shown;
    this.#catchUp();
  }

  /** @param {Table} table */
  receive(table) {
    const news = table.turns.length - this.#table.turns.length;
    // Answers and events can overtake each other. Only a scorekeeper can really take a turn back.
    const corrected =
      table.keepScore && this.#table.turns.some(({ outcome }, i) => outcome !== table.turns[i]?.outcome);
    if (news > 0 || corrected) {
      this.#earlier = this.#table;
      this.#table = table;
      if (corrected || news > ROUNDS_WORTH_WATCHING * table.seats.length) {
        this.#pace.skip();
      }
      this.#catchUp();
    }
  }

  /**
   * Does nothing while a turn is on its way or being shown, so a double tap plays one turn.
   * @param {(turnsSeen: number) => Promise<Table | undefined>} request
   */
  async askForTurn(request) {
    if (this.#playing || this.#asking || this.#table.next === null || this.#table.keepScore) {
      return;
    }
    this.#asking = true;
    const table = await request(this.#shown);
    this.#asking = false;
    if (table) {
      this.receive(table);
    }
  }

  hurry() {
    this.#pace.hurry();
    this.#drawControls();
  }

  async #catchUp() {
    if (this.#playing) {
      return;
    }
    this.#playing = true;
    const watched = this.#shown < this.#table.turns.length;
    while (this.#shown < this.#table.turns.length && !this.#pace.skipping) {
      this.#draw();
      await this.#play(this.#table.turns[this.#shown]);
      this.#shown++;
    }
    this.#shown = this.#table.turns.length;
    this.#playing = false;
    this.#pace = new Pace();
    this.#draw();
    tell(this.#table.turns.at(-1)?.text ?? "");
    if (this.#table.next === null) {
      showEnding(this.#table, this.#board.cry, watched);
    } else {
      hideEnding();
    }
  }

  /** @param {Turn} turn */
  async #play(turn) {
    const pace = this.#pace;
    tell("");
    await this.#board.reveal(turn, pace);
    tell(turn.text);
    const spoken = pace.hurried ? undefined : speak(turn.text);
    await this.#board.settle(turn, pace);
    await Promise.all([pace.wait(READING_MS), pace.unlessHurried(spoken)]);
  }

  #moment() {
    return momentOf(this.#table, this.#shown, this.#earlier);
  }

  #draw() {
    this.#board.show(this.#moment());
    this.#drawControls();
  }

  #drawControls() {
    showControls(this.#table, this.#moment(), this.#playing ? this.#pace : undefined);
  }
}
