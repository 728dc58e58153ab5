/** A table's switches, and the way to share it. */

/** @import { Actions } from "./actions.js" */
/** @import { State } from "./state.js" */
import { backend } from "../api.js";
import { face, nameOf } from "../drawings/faces.js";
import { doesThemselves, levelSwitch } from "../setup/levels.js";
import { isSoundOn } from "../sound/sound.js";
import { canSpeak } from "../sound/speech.js";
import { button, div, helpText, p, picture, span, toggle } from "../ui/dom.js";
import { gameButton } from "../ui/downloads.js";
import { drawInvitation, invitationTo } from "../ui/invitation.js";
import { languageButtons } from "../ui/language.js";
import { openDialog } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { isInside, pointOf } from "../ui/taps.js";
import { momentOf } from "./state.js";
import { isOn } from "./switches.js";

/**
 * What a child may switch is a picture, and the rest is in a menu.
 * @param {State} state
 * @param {Actions} actions
 * @returns {import("../ui/dom.js").Child[]}
 */
export function tools(state, actions) {
  const sound = { id: "sound", "aria-label": say("Sound"), title: say("Sound"), "aria-pressed": isSoundOn() };
  return [
    whoseLevel(state, actions),
    button(sound, () => actions.flip("sound", !isSoundOn()), picture({}, isSoundOn() ? "sound-on" : "sound-off")),
    button({ id: "grown-ups", "aria-haspopup": "dialog" }, () => openMenu(state, actions), say("Grown-ups")),
  ];
}

/**
 * The switch of the person who is playing, or else of the next to play.
 * @param {State} state
 * @param {Actions} actions
 */
function whoseLevel(state, { setLevel }) {
  const { table, skill } = state;
  const seat = [momentOf(state).next, table.next].find((each) => each !== null && table.seats[each].human);
  if (skill && typeof seat === "number") {
    const player = table.seats[seat];
    const isOwn = doesThemselves(player, skill);
    const level = levelSwitch({ id: "pick" }, skill, nameOf(player), isOwn, (on) => setLevel(seat, on));
    return span({ id: "whose-level" }, level, face(player, seat));
  }
}

/**
 * A child who strays into it is out again with a tap beside it.
 * @param {State} state
 * @param {Actions} actions
 */
function openMenu({ table, skill }, { flip, setLevel }) {
  const people = table.seats.map(
    (player, seat) =>
      player.human &&
      skill &&
      toggle(skill.label(nameOf(player)), { checked: doesThemselves(player, skill) }, (on) => setLevel(seat, on)),
  );
  const readAloud = { id: "read-aloud", checked: isOn("readAloud"), disabled: !canSpeak() };
  function shareInstead() {
    dialog.close();
    share(table.id);
  }
  const menu = div(
    { id: "menu" },
    toggle(say("Chances"), { id: "chances", checked: isOn("chances") }, (on) => flip("chances", on)),
    helpText(say("Shows who is likely to win.")),
    toggle(say("Read aloud"), readAloud, (on) => flip("readAloud", on)),
    helpText(say("Says the goal, each turn and who is next.")),
    ...people,
    div({ class: "languages" }, ...languageButtons()),
  );
  const dialog = openDialog(say("For grown-ups"), menu, button({ id: "share" }, shareInstead, say("Share")));
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog && !isInside(pointOf(event), dialog.getBoundingClientRect())) {
      dialog.close();
    }
  });
}

/** @param {string} id */
async function share(id) {
  const elsewhere = backend.hasServer
    ? drawInvitation(
        await invitationTo(`/table/${id}`),
        say("Anyone with this link can watch, take turns and delete the game."),
      )
    : p({}, say("Download the game, and send it to the other device. There, open Potluck and tap Open a saved game."));
  openDialog(say("Play on another device"), elsewhere, gameButton(id));
}
