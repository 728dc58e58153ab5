/** Three animals that follow from a lesson's settings. If a student's are not the board's, something was miscopied. */

/** @import { Typed } from "../types.js" */
/** @import { Tally } from "./types.js" */
import { animalName, ANIMALS, face } from "../drawings/faces.js";
import { span } from "../ui/dom.js";
import { range } from "../ui/lists.js";
import { say } from "../ui/sentences.js";
import { hashOf } from "./settings.js";

const SHOWN = 3;

/**
 * It goes by what the engine made of the settings, so another spelling of the same lesson has the same animals.
 * @param {Typed} settings
 * @param {Tally} sample
 */
export function animalsOf({ trials, students, theory, hidden }, sample) {
  const numbers = [sample.trials || Number(trials), Number(students), sample.seed];
  const text = JSON.stringify([sample.asSteps, sample.event?.outcomes, numbers, theory, hidden]).toLowerCase();
  const hash = hashOf(text);
  return range(SHOWN).map((i) => ANIMALS[(hash >>> (8 * i + 4)) % ANIMALS.length]);
}

/**
 * @param {Typed} settings
 * @param {Tally} sample
 */
export function checkPicture(settings, sample) {
  const animals = animalsOf(settings, sample);
  const faces = animals.map((animal) => face({ human: true, face: animal }, 0));
  return span(
    {
      class: "check",
      role: "img",
      "aria-label": say("Check picture: {animals:, }", { animals: animals.map(animalName) }),
    },
    ...faces,
  );
}
