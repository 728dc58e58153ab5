/** The end of a game: who won, how everybody stands, and what to do next. */
/** @import { Board, Table } from "../types.js" */
import { ask } from "../api.js";
import { button, byId, html, notify, prefersReducedMotion } from "../dom.js";
import { downloadGame } from "../downloads.js";
import { face } from "../faces.js";
import { sitAt } from "../setup/start.js";
import { noteTable } from "../storage.js";
import { listOfNames } from "../words.js";
import { chancesChart } from "./chances-chart.js";
import { TIMEOUT_MS } from "./connection.js";
import { speak } from "./speech.js";

/** @typedef {{ signal: AbortSignal, undo: () => unknown, trouble: (error: unknown) => unknown }} Actions */

/** The buttons wake up once nobody has tapped for this long. */
const QUIET_MS = 1_500;

const CONFETTI = 90;
const CONFETTI_COLOURS = 8;
const CONFETTI_MS = 5_500;

export function hideEnding() {
  document.body.classList.remove("over");
  byId("ending").hidden = true;
}

/**
 * @param {Table} table
 * @param {ReturnType<Board["ending"]>} own what the game says and shows
 * @param {boolean} justNow
 * @param {Actions} actions
 */
export function showEnding(table, { cry, result, picture }, justNow, { signal, undo, trouble }) {
  const names = listOfNames(table.winners.map((seat) => table.seats[seat].name));
  const heading = html(
    "h2",
    { id: "result", tabindex: -1 },
    cry ? html("span", { class: "cry" }, `${cry} `) : "",
    result ?? (table.winners.length > 1 ? `It's a tie between ${names}!` : `${names} wins!`),
  );

  const again = button(
    { class: "primary play" },
    async () => {
      again.disabled = true;
      await ask(`tables/${table.id}/rematch?keepScore=${table.keepScore}`, {}, { timeout: TIMEOUT_MS }).then(
        (next) => signal.aborted || sitAt(next),
        trouble,
      );
      again.disabled = false;
    },
    "Play again",
  );
  const chart = chancesChart(table);
  const ending = byId("ending");
  ending.replaceChildren(
    html(
      "div",
      { class: "podium row" },
      picture ?? "",
      ...table.winners.map((seat) => face(seat, table.seats[seat].human)),
    ),
    heading,
    html("div", { class: "row" }, again, table.keepScore ? button({ id: "undo-end" }, undo, "Undo") : ""),
    standings(table),
    chart.element,
    html(
      "details",
      {},
      html("summary", {}, "Keep this game"),
      html(
        "div",
        { class: "row" },
        html("span", { id: "seed" }, table.keepScore ? "" : `Seed: ${table.seed}`),
        button({ id: "download" }, () => downloadGame(table.id).catch(notify), "Download the game"),
      ),
    ),
  );
  document.body.classList.add("over");
  ending.hidden = false;
  chart.draw();
  heading.focus({ preventScroll: true });
  const seen = () => document.hidden || ending.hidden || noteTable(table.id, false);
  document.addEventListener("visibilitychange", seen, { signal });
  seen();
  if (justNow) {
    speak(heading.textContent);
    ignoreStrayTaps(ending);
    if (table.winners.length > 0 && !prefersReducedMotion()) {
      throwConfetti();
    }
  }
}

/**
 * Left out where there is only one score.
 * @param {Table} table
 */
function standings({ seats, scores, chancesNow }) {
  const order = seats.map((_, seat) => seat).sort((one, other) => scores[other] - scores[one]);
  const items = order.map((seat) =>
    html(
      "li",
      {},
      face(seat, seats[seat].human),
      html("bdi", {}, seats[seat].name),
      html("b", {}, String(scores[seat])),
    ),
  );
  return (chancesNow.wins?.length ?? 0) > 1
    ? html("ol", { id: "standings", "aria-label": "Everybody's score" }, ...items)
    : "";
}

/**
 * A child may go on tapping where the spinner was, for as long as they like.
 * @param {HTMLElement} ending
 */
function ignoreStrayTaps(ending) {
  let timer = 0;
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      ending.classList.remove("ignoring-taps");
      removeEventListener("pointerdown", restart);
    }, QUIET_MS);
  };
  ending.classList.add("ignoring-taps");
  addEventListener("pointerdown", restart);
  restart();
}

function throwConfetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) => html("i", { class: `seat-${i % CONFETTI_COLOURS}` }));
  const layer = html("div", { class: "confetti" }, ...pieces);
  byId("screen").append(layer);
  for (const piece of pieces) {
    piece.style.left = `${100 * Math.random()}%`;
    const transform = `translate(${20 * Math.random() - 10}vw, 110vh) rotate(${1440 * Math.random()}deg)`;
    piece.animate([{ transform: "none" }, { transform }], {
      duration: 2200 + 1800 * Math.random(),
      delay: 1500 * Math.random(),
    });
  }
  setTimeout(() => layer.remove(), CONFETTI_MS);
}
