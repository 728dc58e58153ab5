/** Every player has a face and a colour, so that a child who cannot read can tell whose turn it is. */

/** @import { Moment, Player } from "./types.js" */
import { art, picture, svg } from "./dom.js";

/** @typedef {"calm" | "glad" | "sorry"} Mood */

/** In the order of their colours. */
export const ANIMALS = "cat bear frog rabbit pig mouse chick fox koala monkey owl dragon".split(" ");

/** Seats with no animal of their own take these many in turn. */
const USUAL_ANIMALS = 6;

/** @type {(player: Player) => number} */
const chosen = ({ face = "" }) => ANIMALS.indexOf(face.toLowerCase());

/** @type {(player: Player, seat: number) => string} The class that gives a player's colour. */
export const colourOf = (player, seat) => `colour-${chosen(player) < 0 ? seat : chosen(player)}`;

/** @type {(player: Player, seat: number) => string} A computer is a robot in its animal's colour. */
const headOf = (player, seat) => (player.human ? (ANIMALS[chosen(player)] ?? ANIMALS[seat % USUAL_ANIMALS]) : "robot");

/** @type {(player: Player, seat: number, mood?: Mood) => SVGElement} */
export const face = (player, seat, mood = "calm") =>
  picture(`face ${colourOf(player, seat)}`, headOf(player, seat), mood);

/** @type {(player: Player, seat: number, mood: Mood, crowned?: boolean) => SVGElement} With the head around 0,0. */
export function wholeFigure(player, seat, mood, crowned) {
  const crown = crowned && art("crown", { transform: "translate(0 -42) scale(0.55)" });
  const parts = [art("body"), art(headOf(player, seat)), art(mood), crown];
  return svg("g", { class: `${colourOf(player, seat)} figure ${mood}` }, ...parts);
}

/** @type {(player: Player, seat: number, moment: Moment) => SVGElement} At the end, everybody is glad. */
export const figureAt = (player, seat, { next, winners }) =>
  wholeFigure(player, seat, next === null ? "glad" : "calm", winners.includes(seat));

/** @type {(players: Player[]) => Player[]} Whoever has no animal gets their seat's, or else one that is free. */
export function withFaces(players) {
  const free = new Set(ANIMALS.filter((animal) => players.every((player) => player.face !== animal)));
  return players.map((player, seat) => {
    const animal = player.face ?? (free.has(ANIMALS[seat]) ? ANIMALS[seat] : [...free][0]);
    free.delete(animal);
    return { ...player, face: animal };
  });
}
