/** Every player has a face and a colour, so that a child who cannot read can tell whose turn it is. */

/** @import { Moment, Player, Seat, Table } from "../types.js" */
/** @import { Words } from "../ui/sentences.js" */
import { art, g, picture } from "../ui/dom.js";
import { say } from "../ui/sentences.js";
import { recall } from "../ui/storage.js";

/** @typedef {"calm" | "glad" | "sorry" | "relieved"} Mood */

/** @type {Record<string, { colour: string, name: Words }>} */
const LOOKS = {
  cat: { colour: "#ffb23e", name: say("cat") },
  bear: { colour: "#6fb8ff", name: say("bear") },
  frog: { colour: "#7fd66b", name: say("frog") },
  rabbit: { colour: "#c9a0ff", name: say("rabbit") },
  pig: { colour: "#ff9cc4", name: say("pig") },
  mouse: { colour: "#5fdad0", name: say("mouse") },
  chick: { colour: "#f5e050", name: say("chick") },
  fox: { colour: "#ff8f73", name: say("fox") },
  koala: { colour: "#b4bfcc", name: say("koala") },
  monkey: { colour: "#d2a679", name: say("monkey") },
  owl: { colour: "#9aa4ff", name: say("owl") },
  dragon: { colour: "#c3dd52", name: say("dragon") },
};

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

export const ANIMALS = Object.keys(LOOKS);

/**
 * The player's animal, if they have one that the page knows.
 * @param {Player} player
 */
const chosen = ({ face = "" }) => ANIMALS.find((animal) => animal === face.toLowerCase());

/**
 * Their animal's colour, or else their seat's.
 * @param {Player} player
 * @param {number} seat
 */
export const colourOf = (player, seat) => LOOKS[chosen(player) ?? ANIMALS[seat]].colour;

/**
 * The style that gives an element, and all that is in it, a player's colour.
 * @param {Player} player
 * @param {number} seat
 */
export const colourStyle = (player, seat) => `--colour: ${colourOf(player, seat)}`;

/**
 * A computer is a robot in its animal's colour.
 * @param {Player} player
 * @param {number} seat
 * @returns {string}
 */
const headOf = (player, seat) => (player.human ? (chosen(player) ?? ANIMALS[seat]) : "robot");

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Mood} [mood]
 * @returns {SVGElement}
 */
export const face = (player, seat, mood = "calm") =>
  picture({ class: "face", style: colourStyle(player, seat) }, headOf(player, seat), mood);

/**
 * With the head around 0,0, and the faces that it makes when it blinks or is poked.
 * @param {Player} player
 * @param {number} seat
 * @param {Mood} mood
 * @param {boolean} [crowned]
 * @returns {SVGElement}
 */
export function wholeFigure(player, seat, mood, crowned) {
  const crown = crowned && art("crown", { transform: "translate(0 -42) scale(0.55)" });
  const head = headOf(player, seat);
  const looks = [art(mood, { class: "mood" }), art("blink", { class: "eyelids" }), art("glad", { class: "surprise" })];
  const about = { class: `figure ${mood}`, style: colourStyle(player, seat), "data-poke": head };
  return g(about, g({}, art("body"), art(head), ...looks, crown));
}

/**
 * At the end, everybody is glad.
 * @param {Player} player
 * @param {number} seat
 * @param {Moment} moment
 * @returns {SVGElement}
 */
export const figureAt = (player, seat, { next, winners }) =>
  wholeFigure(player, seat, next === null ? "glad" : "calm", winners.includes(seat));

/**
 * Whoever has no animal gets their seat's, or else one that is free.
 * @param {Player[]} players
 * @returns {Player[]}
 */
export function withFaces(players) {
  const free = new Set(ANIMALS.filter((animal) => players.every((player) => player.face !== animal)));
  return players.map((player, seat) => {
    const animal = player.face ?? (free.has(ANIMALS[seat]) ? ANIMALS[seat] : [...free][0]);
    free.delete(animal);
    return { ...player, face: animal };
  });
}

/**
 * A saved game has "Frog" for a frog with no name too. So that is known to have been typed only for a computer, for a
 * seat with no animal of its own, and in this browser's family.
 * @param {Seat} player
 */
function isKnownAsTyped(player) {
  const family = recall("family", /** @type {Player[]} */ ([]));
  return !player.human || !chosen(player) || family.some(({ name }) => name?.trim() === player.name);
}

/**
 * Somebody with no animal of their own keeps their first seat's, as rematches move them up.
 * @param {Table} table
 * @returns {Table}
 */
export function withAnimalsKept(table) {
  const { seats, earlierGames } = table;
  const kept = seats.map((player, seat) => ({
    ...player,
    face: chosen(player) ?? ANIMALS[(seat + earlierGames.rotations) % seats.length],
    isNameTyped: isKnownAsTyped(player),
  }));
  return { ...table, seats: kept };
}

/** @param {string} animal */
export const animalName = (animal) => LOOKS[animal].name;

/**
 * In English whatever the page's language, since it goes into the saved game.
 * @param {string} animal
 */
const calledAfter = (animal) => animal[0].toUpperCase() + animal.slice(1);

/**
 * Somebody who is called after their animal has that name in the reader's language.
 * @param {Seat} player
 * @returns {Words}
 */
export function nameOf(player) {
  const { name, isNameTyped } = player;
  const animal = !isNameTyped && chosen(player);
  return animal && name === calledAfter(animal) ? say("{animal:capital}", { animal: animalName(animal) }) : name;
}

/**
 * For a list. A name that is written right to left is isolated, so that the list keeps its order. Others are not, since
 * Spanish chooses its "and" by the next letter.
 * @param {Seat[]} seats
 * @returns {Words[]}
 */
export const namesOf = (seats) =>
  seats.map((player) => (RIGHT_TO_LEFT.test(player.name) ? `\u2068${player.name}\u2069` : nameOf(player)));

/**
 * What a person with no name is called. The engine names a computer, and anybody whose animal's name has been taken.
 * @param {Player[]} players
 * @param {number} seat
 * @returns {string | undefined}
 */
export function usualName(players, seat) {
  const animal = headOf(players[seat], seat);
  const isTaken = players.some(({ name = "" }) => name.normalize("NFKC").trim().toLowerCase() === animal);
  return players[seat].human && !isTaken ? calledAfter(animal) : undefined;
}
