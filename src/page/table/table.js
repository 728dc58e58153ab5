/**
 * The screen of a table, which is one game in play. The engine owns the game, and always sends the whole table. Here
 * the parts are joined: connection.js hears of tables, playback.js acts out their new turns, draw.js draws each state,
 * actions.js is what the controls do, and turn-taking.js says whose a touch is. life.js moves the scenery and
 * hint.js the pointing hand, and neither knows anything of the game.
 */

/** @import { Table, Visit } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
/** @import { State } from "./state.js" */
import { withAnimalsKept } from "../drawings/faces.js";
import { gameLooks } from "../game-looks.js";
import { silence } from "../sound/sound.js";
import { hush, speak } from "../sound/speech.js";
import { byId, card, h2, html, wait } from "../ui/dom.js";
import { isPressKey } from "../ui/events.js";
import { setListed } from "../ui/games-to-finish.js";
import { linkTo } from "../ui/navigation.js";
import { notify, setScreen } from "../ui/screen.js";
import { paragraph, say } from "../ui/sentences.js";
import { screenState } from "../ui/state.js";
import { recall, remember } from "../ui/storage.js";
import { tableActions } from "./actions.js";
import { follow, keepAwake } from "./connection.js";
import { announcement, draw } from "./draw.js";
import { celebrate } from "./ending.js";
import { hintWhenIdle } from "./hint.js";
import { answerPokes, keepBlinking } from "./life.js";
import { playback } from "./playback.js";
import { isOver, withTable } from "./state.js";
import { blockSwipes } from "./swipes.js";
import { isOn } from "./switches.js";
import { watchTapping } from "./turn-taking.js";

/** A child may go on tapping for a while, so Play again waits until the celebration has been seen. */
const CELEBRATION_MS = 2_500;

/**
 * Follows the table whose address is /table/ID. The first answer opens the screen, and later ones bring turns.
 * @param {Visit} visit
 */
export function showTable({ address, signal }) {
  const id = address.pathname.split("/")[2];

  // The screen closes when it is left, and also when its table is deleted.
  const closing = new AbortController();
  signal.addEventListener("abort", () => closing.abort());

  /** @type {((table: Table) => void) | undefined} */
  let receive;
  const connection = follow(id, closing.signal, {
    table(table) {
      receive ??= openTable(withAnimalsKept(table), connection.trouble, closing.signal);
      receive(table);
    },
    gone(reason) {
      closing.abort();
      setListed(id, false);
      showGone(reason);
    },
  });
}

/** @param {Words} reason */
function showGone(reason) {
  document.body.className = "screen-home";
  const home = html("a", { class: "button primary play", ...linkTo("/") }, say("Start a new game"));
  setScreen("Potluck", [], card({ id: "gone" }, h2({}, reason), home));
}

/**
 * A game that has just been started, which setup/start.js notes as "fresh", is shown from its first turn even if
 * computers have played some. Any other is shown as it stands. state.js says what each field means.
 * @param {Table} table
 * @returns {State}
 */
function firstState(table) {
  const isJustStarted = recall("fresh", "") === table.id;
  remember("fresh", "");
  const skill = table.keepScore ? undefined : gameLooks[table.game].skill;
  const shown = isJustStarted ? 0 : table.turns.length;
  return { table, earlier: table, shown, entered: [], said: "", skill };
}

/**
 * @param {Table} first
 * @param {(error: unknown) => undefined} trouble tells the player of a request that failed
 * @param {AbortSignal} closed
 */
function openTable(first, trouble, closed) {
  const board = gameLooks[first.game].board(first);
  const restartHint = hintWhenIdle(closed);
  const screen = screenState(firstState(first), drawState, closed);
  const turns = playback(board, screen, onCaughtUp);
  const actions = tableActions({ board, screen, turns, receive, trouble, closed });
  const checkWakeLock = keepAwake(() => !isOver(screen.current()), closed);

  /** @param {State} state */
  function drawState(state) {
    draw(state, board, actions);
    restartHint();
  }

  /**
   * Takes a table from the engine. Any change puts the game first under Games to finish. Hearing the same again, as a
   * poll does, draws nothing, and so does not put the hint off.
   * @param {Table} table
   */
  function receive(table) {
    const next = withTable(screen.current(), withAnimalsKept(table));
    if (next !== screen.current()) {
      turns.moveTo(next);
      setListed(table.id, !isSeenToEnd());
      // A turn may have been stored, though the answer to it was lost.
      actions.confirmEntry();
    }
  }

  /** A game stays listed until somebody has seen its ending. */
  const isSeenToEnd = () => isOver(screen.current()) && !document.hidden;

  function unlistIfSeenToEnd() {
    if (isSeenToEnd()) {
      setListed(first.id, false);
    }
  }

  /**
   * Every turn is on show, so it is now somebody's turn, or the end.
   * @param {boolean} watched whether any turn was acted out on the way
   */
  function onCaughtUp(watched) {
    if (closed.aborted) {
      return;
    }
    const state = screen.current();
    unlistIfSeenToEnd();
    checkWakeLock();
    if (isOn("readAloud") && (watched || !isOver(state))) {
      speak(announcement(state, board));
    }
    // Playback sets this if the last turn was watched here, and not if the game was opened at its end.
    if (state.celebrating) {
      celebrate(state.table);
      wait(CELEBRATION_MS).then(() => screen.update({ celebrating: false }));
    }
    moveFocus(state);
  }

  addEventListener("keydown", (event) => onKey(event, actions.go), { signal: closed });
  watchTapping(closed);
  blockSwipes(closed);
  answerPokes(closed);
  keepBlinking(closed);
  document.addEventListener("visibilitychange", unlistIfSeenToEnd, { signal: closed });
  closed.addEventListener("abort", () => {
    turns.skip();
    hush();
    silence();
  });

  notify(first.page.warnings.length ? paragraph(...first.page.warnings) : "", "file");
  // A game that was never begun is nothing to finish.
  setListed(first.id, first.turns.length > 0);
  checkWakeLock();
  turns.catchUp();
  return receive;
}

/**
 * Focuses the result at the end. Until then it focuses the big button, unless the user has moved to another control.
 * @param {State} state
 */
function moveFocus(state) {
  if (isOver(state)) {
    byId("result").focus({ preventScroll: true });
  } else if (document.activeElement?.matches("body, #hurry, #title")) {
    byId("go").focus({ preventScroll: true });
  }
}

/**
 * Space and Enter press the big button, unless the focus is on something that has its own use for them. The number
 * pad takes its own keys, and then Enter is its OK.
 * @param {KeyboardEvent} event
 * @param {() => unknown} go
 */
function onKey(event, go) {
  const isTaken = event.target instanceof Element && event.target.closest("button, a, input, summary, #ending, dialog");
  if (!isTaken && isPressKey(event)) {
    event.preventDefault();
    go();
  }
  if (!event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog")) {
    const padKeys = [...byId("device").querySelectorAll("button")];
    const typed = padKeys.find((key) => key.getAttribute("aria-keyshortcuts") === event.key);
    if (typed) {
      typed.click();
      padKeys.at(-1)?.focus();
    }
  }
}
