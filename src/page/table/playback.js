/** Shows a table's turns one at a time, however many of them arrive at once. */
/** @import { Board, Table, Turn } from "../types.js" */
/** @import { Actions } from "./ending.js" */
import { byId, notify } from "../dom.js";
import { noteTable, recall } from "../storage.js";
import { showControls, tell } from "./controls.js";
import { hideEnding, showEnding } from "./ending.js";
import { isNews, momentOf } from "./moment.js";
import { Pace } from "./pace.js";
import { picker } from "./picking.js";
import { speak } from "./speech.js";

const READING_MS = 900;

/** A device that falls more rounds behind than this goes straight to the present. */
const ROUNDS_WORTH_WATCHING = 2;

export class Playback {
  #board;
  #table;
  #earlier;
  #shown;
  #actions;
  #pace = new Pace();
  #playing = false;
  #asking = false;

  /** The turn that was last asked for on this device. Only here does its player pick. */
  #ownTurn = -1;

  /**
   * @param {Board} board
   * @param {Table} table
   * @param {number} shown how many of its turns need no showing
   * @param {Actions} actions
   */
  constructor(board, table, shown, actions) {
    this.#board = board;
    this.#table = this.#earlier = table;
    this.#shown = shown;
    this.#actions = actions;
    actions.signal.addEventListener("abort", () => this.#pace.skip());
    this.#catchUp();
  }

  /** @param {Table} table */
  receive(table) {
    if (isNews(table, this.#table) && !this.#actions.signal.aborted) {
      this.#earlier = this.#table;
      this.#table = table;
      if (table.keepScore || table.turns.length - this.#shown > ROUNDS_WORTH_WATCHING * table.seats.length) {
        this.#pace.skip();
      }
      this.#catchUp();
    }
  }

  /**
   * Does nothing while a turn is on its way or being shown, so a double tap plays one turn.
   * @param {(turnsSeen: number) => Promise<Table | undefined>} send
   */
  async request(send) {
    if (this.#playing || this.#asking || (this.#table.next === null && !this.#table.keepScore)) {
      return;
    }
    const stage = byId("stage");
    this.#asking = true;
    this.#ownTurn = this.#shown;
    notify("");
    stage.classList.add("asking");
    const table = await send(this.#shown);
    stage.classList.remove("asking");
    this.#asking = false;
    if (table) {
      this.receive(table);
    }
  }

  hasTurns() {
    return this.#table.turns.length > 0;
  }

  hurry() {
    this.#pace.hurry();
    this.#drawControls();
  }

  async #catchUp() {
    if (this.#playing) {
      return;
    }
    noteTable(this.#table.id, true);
    this.#playing = true;
    const watched = this.#shown < this.#table.turns.length;
    while (this.#shown < this.#table.turns.length && !this.#pace.skipping) {
      this.#draw();
      await this.#play(this.#table.turns[this.#shown]);
      this.#shown++;
    }
    if (this.#actions.signal.aborted) {
      return;
    }
    this.#shown = this.#table.turns.length;
    this.#playing = false;
    this.#pace = new Pace();
    this.#draw();
    tell(this.#table.turns.at(-1)?.text ?? "");
    if (this.#table.next === null) {
      showEnding(this.#table, this.#board.ending(this.#table), watched, this.#actions);
    } else {
      hideEnding();
    }
  }

  /** @param {Turn} turn */
  async #play(turn) {
    const pace = this.#pace;
    tell("");
    await this.#board.reveal(turn, pace);
    if (pace.skipping) {
      return;
    }
    const picks = recall("pick", false) && this.#ownTurn === this.#shown && turn.after > turn.before;
    if (picks && this.#board.canPick) {
      await this.#board.settle(turn, pace, picker(pace));
      await pace.wait(READING_MS);
    } else {
      tell(turn.text);
      const spoken = pace.hurried ? undefined : speak(turn.text);
      await this.#board.settle(turn, pace);
      await Promise.all([pace.wait(READING_MS), pace.unlessHurried(spoken)]);
    }
  }

  #draw() {
    this.#board.show(momentOf(this.#table, this.#shown, this.#earlier));
    this.#drawControls();
  }

  #drawControls() {
    showControls(
      this.#table,
      momentOf(this.#table, this.#shown, this.#earlier),
      this.#playing ? this.#pace : undefined,
    );
  }
}
