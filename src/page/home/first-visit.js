/** On the first visit, the players tap the animals that they want to be. */

/** @import { Player } from "../types.js" */
import { animalName, ANIMALS, colourStyle, face } from "../drawings/faces.js";
import { sound } from "../sound/sound.js";
import { button, div, redraw, span } from "../ui/dom.js";
import { openDialog } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { remember } from "../ui/storage.js";

/**
 * Somebody who is alone gets one computer to play with.
 * @param {string[]} animals
 * @returns {Player[]}
 */
function familyOf(animals) {
  const people = animals.map((animal) => ({ human: true, face: animal }));
  return people.length === 1 ? [...people, { human: false }] : people;
}

/**
 * They play in the order in which they tapped. Either way on, the family is remembered first.
 * @param {{ play: () => unknown, setUp: () => unknown }} next
 */
export function askWhoPlays({ play, setUp }) {
  const content = div({ id: "who-plays" });
  const dialog = openDialog(say("Tap your animals!"), content);
  /** @type {string[]} */
  let chosen = [];

  /** @param {string} animal */
  function tap(animal) {
    const isChosen = chosen.includes(animal);
    sound(isChosen ? "tick" : animal);
    chosen = isChosen ? chosen.filter((each) => each !== animal) : [...chosen, animal];
    draw();
  }

  /** @param {() => unknown} goOn */
  function leave(goOn) {
    if (chosen.length > 0) {
      remember("family", familyOf(chosen));
    }
    dialog.close();
    goOn();
  }

  function draw() {
    const animals = ANIMALS.map((animal) => {
      const player = { human: true, face: animal };
      const place = chosen.indexOf(animal) + 1;
      return button(
        { "aria-label": animalName(animal), "aria-pressed": place > 0, style: colourStyle(player, 0) },
        () => tap(animal),
        face(player, 0, place ? "glad" : "calm"),
        place > 0 && span({ class: "place", "aria-hidden": true }, String(place)),
      );
    });
    const isReady = chosen.length > 0;
    redraw(
      content,
      div({ class: "animals" }, ...animals),
      button({ class: "primary play", "aria-disabled": !isReady }, () => isReady && leave(play), say("Play")),
    );
  }

  content.after(button({}, () => leave(setUp), say("Players and rules")));
  draw();
  content.querySelector("button")?.focus();
}
