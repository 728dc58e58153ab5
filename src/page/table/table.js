/** The screen of one table. The engine owns the game: this asks for turns, and shows the ones that come. */
/** @import { Table, Visit } from "../types.js" */
import { ask, backend } from "../api.js";
import { button, byId, html, notify, openDialog, setScreen, toggle } from "../dom.js";
import { downloadGame } from "../downloads.js";
import { gameLooks } from "../game-looks.js";
import { invitation } from "../invitation.js";
import { linkTo } from "../navigation.js";
import { noteTable, recall, remember } from "../storage.js";
import { follow, TIMEOUT_MS } from "./connection.js";
import { Playback } from "./playback.js";
import { readAloudSwitch } from "./speech.js";

/** A second tap this soon after a scorekeeper's first is part of a double tap. */
const DOUBLE_TAP_MS = 450;

/**
 * @param {string} label
 * @param {string} key both where it is remembered and its id
 */
function rememberedSwitch(label, key) {
  const apply = () => document.body.classList.toggle(`with-${key}`, recall(key, false));
  return toggle(label, { id: key, checked: apply() }, (on) => {
    remember(key, on);
    apply();
  });
}

/** @param {string} id */
async function share(id) {
  const elsewhere = backend.hasServer
    ? await invitation(`/table/${id}`, "Anyone with this link can watch, take turns and delete the game.")
    : html(
        "p",
        {},
        "This game is kept in this browser. To go on elsewhere, download it and open it there. Playing on several devices at once needs potluck serve.",
      );
  openDialog(
    "Play on another device",
    elsewhere,
    button({}, () => downloadGame(id).catch(notify), "Download the game"),
  );
}

/** @param {Table} table */
function stage(table) {
  const talk = html(
    "div",
    { id: "talk" },
    html("p", { id: "round" }),
    html("p", { id: "said", role: "status" }),
    html("p", { id: "whose-turn", class: "unseen", role: "status" }),
    html("button", { id: "go", type: "button" }),
    html(
      "div",
      { class: "row" },
      html("button", { id: "pick-one", type: "button", hidden: "" }, "Pick one"),
      html("button", { id: table.keepScore ? "undo" : "hurry", type: "button" }, table.keepScore ? "Undo" : "Hurry"),
    ),
  );
  const ending = html("section", { id: "ending", class: "card", "aria-labelledby": "result", hidden: "" });
  return html(
    "div",
    { id: "stage", class: table.keepScore ? "keeping-score" : "" },
    html("div", { id: "board" }),
    html("div", { id: "side" }, html("div", { id: "device" }), talk, ending),
  );
}

/**
 * @param {Table} table
 * @param {(error: unknown) => undefined} trouble
 * @param {AbortSignal} signal
 */
function setUp(table, trouble, signal) {
  const { id } = table;
  const board = gameLooks[table.game].board(table);
  const tools = [
    ...(board.canPick && !table.keepScore ? [rememberedSwitch("Let me pick", "pick")] : []),
    rememberedSwitch("Chances", "chances"),
    readAloudSwitch(signal),
    button({ id: "share" }, () => share(id).catch(notify), "Share"),
  ];
  setScreen(table.title, tools, html("p", { id: "house-rules" }, table.houseRulesInWords), stage(table));
  notify(table.warnings.join(" "), "file");
  byId("board").append(board.players);

  /** @type {(action: string, outcome?: string) => Promise<void>} */
  const act = (action, outcome) =>
    playback.request((turn) =>
      ask(`tables/${id}/${action}`, { turn, outcome }, { timeout: TIMEOUT_MS }).catch(trouble),
    );
  let lastScored = -DOUBLE_TAP_MS;
  /** @type {typeof act} */
  const score = async (action, outcome) => {
    lastScored = performance.now();
    await act(action, outcome);
  };
  const fresh = recall("fresh", "") === id;
  remember("fresh", "");
  const playback = new Playback(board, table, fresh ? 0 : table.turns.length, {
    signal,
    undo: () => score("undo"),
    trouble,
  });

  if (table.keepScore) {
    byId("device").append(board.pad((outcome) => score("turns", outcome)));
    byId("undo").addEventListener("click", () => playback.hasTurns() && score("undo"));
    byId("side").addEventListener(
      "click",
      (event) => performance.now() - lastScored < DOUBLE_TAP_MS && event.stopPropagation(),
      true,
    );
  } else {
    byId("device").append(board.device);
    listenForTurns(() => act("turns"), signal);
    byId("hurry").addEventListener("click", () => playback.hurry());
  }
  return playback;
}

/**
 * @param {() => unknown} go
 * @param {AbortSignal} signal
 */
function listenForTurns(go, signal) {
  byId("go").addEventListener("click", go);
  byId("device").addEventListener("click", go);
  byId("go").focus();
  addEventListener(
    "keydown",
    (event) => {
      const onControl =
        event.target instanceof Element && event.target.closest("button, a, input, summary, #ending, dialog");
      if (!onControl && (event.key === " " || event.key === "Enter")) {
        event.preventDefault();
        byId("go").click();
      }
    },
    { signal },
  );
}

/** @param {Visit} visit */
export function showTable({ address, signal }) {
  const id = address.pathname.split("/")[2];
  /** @type {Playback | undefined} */
  let playback;
  const shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());

  const connection = follow(id, shown.signal, {
    table(table) {
      playback ??= setUp(table, connection.trouble, shown.signal);
      playback.receive(table);
    },
    gone(reason) {
      shown.abort();
      noteTable(id, false);
      document.body.className = "screen-home";
      const home = html("a", { class: "button primary play", ...linkTo("/") }, "Start a new game");
      setScreen("Potluck", [], html("section", { id: "gone", class: "card" }, html("h2", {}, reason), home));
    },
  });
}
