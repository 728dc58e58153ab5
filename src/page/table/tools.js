/** A table's switches, and the way to share it. */

/** @import { Board } from "../types.js" */
/** @import { State, Switch } from "./state.js" */
import { backend } from "../api.js";
import { canSpeak } from "../sound/speech.js";
import { button, div, openDialog, p, picture, toggle } from "../ui/dom.js";
import { gameButton } from "../ui/downloads.js";
import { drawInvitation, invitationTo } from "../ui/invitation.js";

/** @typedef {(key: Switch, on: boolean) => unknown} Flip */

/**
 * What a child may switch is a picture, and the rest is in a menu.
 * @param {State} state
 * @param {Board} board
 * @param {Flip} flip
 * @returns {import("../ui/dom.js").Child[]}
 */
export function tools(state, { counting }, flip) {
  const { table, switches } = state;
  /**
   * @param {Switch} key
   * @param {string} label
   * @param {...string} drawings
   */
  function pictureSwitch(key, label, ...drawings) {
    const about = { id: key, "aria-label": label, title: label, "aria-pressed": switches[key] };
    return button(about, () => flip(key, !switches[key]), picture({}, ...drawings));
  }
  const crossedOut = switches.pick ? [] : ["crossed-out"];
  return [
    counting && !table.keepScore && pictureSwitch("pick", "Let me pick", counting.picture, ...crossedOut),
    pictureSwitch("sound", "Sound", switches.sound ? "sound-on" : "sound-off"),
    button({ id: "grown-ups", "aria-haspopup": "dialog" }, () => openMenu(state, flip), "Grown-ups"),
  ];
}

/**
 * A child who strays into it is out again with a tap beside it.
 * @param {State} state
 * @param {Flip} flip
 */
function openMenu({ table, switches }, flip) {
  const readAloud = { id: "read-aloud", checked: switches.readAloud, disabled: !canSpeak() };
  function shareInstead() {
    dialog.close();
    share(table.id);
  }
  const menu = div(
    { id: "menu" },
    toggle("Chances", { id: "chances", checked: switches.chances }, (on) => flip("chances", on)),
    p({ class: "help" }, "Shows who is likely to win."),
    toggle("Read aloud", readAloud, (on) => flip("readAloud", on)),
    p({ class: "help" }, "Says the goal, each turn and who is next."),
  );
  const dialog = openDialog("For grown-ups", menu, button({ id: "share" }, shareInstead, "Share"));
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) {
      dialog.close();
    }
  });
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
