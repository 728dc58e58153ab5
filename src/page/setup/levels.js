/** Whether a person picks their own cherries, and adds their own dice. This browser keeps that with each player. */

/** @import { Player, Skill } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
import { withFaces } from "../drawings/faces.js";
import { button, picture } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";

/** Guests are the people at a table who are not in this browser's family. */
const LISTS = ["family", "guests"];

/** @param {string} list */
const playersIn = (list) => withFaces(recall(list, []));

/**
 * Somebody with no name of their own is known by their animal.
 * @param {Player} known
 * @param {Player} player
 */
const isSame = ({ human, name, face }, player) =>
  human && (name?.trim() ? name.trim() === player.name : face === player.face);

/**
 * Earlier releases had one switch for everybody, which stands for whoever has not chosen since.
 * @param {Player} player
 * @param {Skill} skill
 * @returns {boolean}
 */
export function doesThemselves(player, { key }) {
  const known = LISTS.flatMap(playersIn).find((each) => isSame(each, player));
  return player[key] ?? known?.[key] ?? recall("pick", true);
}

/**
 * @param {Player} player
 * @param {Skill} skill
 * @param {boolean} on
 */
export function rememberLevel(player, { key }, on) {
  const list = LISTS.find((each) => playersIn(each).some((known) => isSame(known, player)));
  const players = list ? playersIn(list) : [...playersIn("guests"), player];
  remember(
    list ?? "guests",
    players.map((each) => (isSame(each, player) ? { ...each, [key]: on } : each)),
  );
}

/**
 * @param {import("../ui/dom.js").Attributes} attributes
 * @param {Skill} skill
 * @param {Words} name
 * @param {boolean} on
 * @param {(on: boolean) => unknown} change
 * @returns {Element}
 */
export function levelSwitch(attributes, skill, name, on, change) {
  const about = { class: "level", "aria-label": skill.label(name), title: skill.label(name), "aria-pressed": on };
  return button(
    { ...about, ...attributes },
    () => change(!on),
    picture({}, skill.picture, ...(on ? [] : ["crossed-out"])),
  );
}
