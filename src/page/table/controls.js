/** The big button, and the words around it. */

/** @import { Moment, Table } from "../types.js" */
/** @import { Pace } from "./pace.js" */

import { byId, html, redraw } from "../dom.js";
import { face } from "../faces.js";
import { capitalised, percent } from "../words.js";
import { speak } from "./speech.js";

/** @param {string} text what just happened */
export function tell(text) {
  redraw(byId("said"), text);
}

/**
 * @param {Table} table
 * @param {Moment} moment
 * @param {Pace} [pace] if turns are being shown
 */
export function showControls(table, moment, pace) {
  const tie = moment.chances.tie ? ` · a tie: ${percent(moment.chances.tie)}` : "";
  const behind = table.round - moment.round > 1;
  const round = `Round ${moment.round}${behind ? ", with more to show" : ""}`;
  byId("round").replaceChildren(round, html("span", { class: "chance" }, tie));
  if (moment.next === null) {
    return;
  }
  const { name, human } = table.seats[moment.next];
  const waiting = !pace && !table.keepScore;
  const go = byId("go");
  go.className = `seat-${moment.next}`;
  // Not "disabled", which would take the keyboard's focus away between turns.
  go.setAttribute("aria-disabled", String(!waiting));
  go.replaceChildren(
    face(moment.next, human),
    html("span", {}, waiting ? `${capitalised(table.action)}! ` : "", html("small", {}, html("bdi", {}, name))),
  );
  if (table.keepScore) {
    byId("undo").setAttribute("aria-disabled", String(moment.turns.length === 0));
  } else {
    showHurry(pace && (!human || behind || pace.hurried) ? pace : undefined);
  }
  redraw(byId("whose-turn"), pace ? "" : `${name}, it is your turn.`);
  if (waiting) {
    speak(`${name}, it is your turn.`);
  }
}

/** @param {Pace | undefined} pace */
function showHurry(pace) {
  const hurry = byId("hurry");
  if (!pace && document.activeElement === hurry) {
    byId("go").focus();
  }
  hurry.classList.toggle("idle", !pace);
  hurry.textContent = pace?.hurried ? "Skip" : "Hurry";
}
