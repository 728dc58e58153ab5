/** Every player has a face and a colour, so that a child who cannot read can tell whose turn it is. */

/** @import { Moment, Player } from "./types.js" */
import { art, picture, svg } from "./dom.js";

/** @typedef {"calm" | "glad" | "sorry"} Mood */

/** In the order of their colours. */
export const ANIMALS = "cat bear frog rabbit pig mouse chick fox koala monkey owl dragon".split(" ");

/** Seats with no animal of their own take these many in turn. */
const USUAL_ANIMALS = 6;

/**
 * @param {Player} player
 * @returns {number}
 */
const chosen = ({ face = "" }) => ANIMALS.indexOf(face.toLowerCase());

/**
 * The class that gives a player's colour.
 * @param {Player} player
 * @param {number} seat
 * @returns {string}
 */
export const colourOf = (player, seat) => `colour-${chosen(player) < 0 ? seat : chosen(player)}`;

/**
 * A computer is a robot in its animal's colour.
 * @param {Player} player
 * @param {number} seat
 * @returns {string}
 */
const headOf = (player, seat) => (player.human ? (ANIMALS[chosen(player)] ?? ANIMALS[seat % USUAL_ANIMALS]) : "robot");

/**
 * @param {Player} player
 * @param {number} seat
 * @param {Mood} [mood]
 * @returns {SVGElement}
 */
export const face = (player, seat, mood = "calm") =>
  picture(`face ${colourOf(player, seat)}`, headOf(player, seat), mood);

/**
 * With the head around 0,0.
 * @param {Player} player
 * @param {number} seat
 * @param {Mood} mood
 * @param {boolean} [crowned]
 * @returns {SVGElement}
 */
export function wholeFigure(player, seat, mood, crowned) {
  const crown = crowned && art("crown", { transform: "translate(0 -42) scale(0.55)" });
  const parts = [art("body"), art(headOf(player, seat)), art(mood), crown];
  return svg("g", { class: `${colourOf(player, seat)} figure ${mood}` }, ...parts);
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
