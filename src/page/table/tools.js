/** A table's switches, and the way to share it. */

/** @import { Board } from "../types.js" */
/** @import { State, Switch } from "./state.js" */
import { backend } from "../api.js";
import { button, openDialog, p, picture, toggle } from "../dom.js";
import { gameButton } from "../downloads.js";
import { drawInvitation, invitationTo } from "../invitation.js";
import { canSpeak } from "./speech.js";

/**
 * @param {State} state
 * @param {Board} board
 * @param {(key: Switch, on: boolean) => unknown} flip
 * @returns {import("../dom.js").Child[]}
 */
export function tools({ table, switches }, board, flip) {
  /** @type {(label: string, id: string, key: Switch, disabled?: boolean) => Element} */
  const flipper = (label, id, key, disabled) =>
    toggle(label, { id, checked: switches[key], disabled }, (on) => flip(key, on));
  const { sound } = switches;
  const speaker = picture({}, sound ? "sound-on" : "sound-off");
  return [
    button({ id: "sound", "aria-label": "Sound", "aria-pressed": sound }, () => flip("sound", !sound), speaker),
    board.canPick && !table.keepScore && flipper("Let me pick", "pick", "pick"),
    flipper("Chances", "chances", "chances"),
    flipper("Read aloud", "read-aloud", "readAloud", !canSpeak()),
    button({ id: "share" }, () => share(table.id), "Share"),
  ];
}

/** @param {string} id */
async function share(id) {
  const elsewhere = backend.hasServer
    ? drawInvitation(
        await invitationTo(`/table/${id}`),
        "Anyone with this link can watch, take turns and delete the game.",
      )
    : p({}, "Download the game, and send it to the other device. There, open Potluck and tap Open a saved game.");
  openDialog("Play on another device", elsewhere, gameButton(id));
}
