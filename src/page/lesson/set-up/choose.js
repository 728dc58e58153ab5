/** The shelf, from which a teacher takes a lesson. */

/** @import { Ready } from "../shelf.js" */
/** @import { LessonVisit, Tally } from "../types.js" */
import { html, li, p, span } from "../../ui/dom.js";
import { linkButton } from "../../ui/navigation.js";
import { say } from "../../ui/sentences.js";
import { screenState, settled } from "../../ui/state.js";
import { ownNumber } from "../kept.js";
import { lessonPath } from "../links.js";
import { getSample, startingFrom } from "../settings.js";
import { MYSTERY_BAG, SHELF } from "../shelf.js";
import { smallPictures } from "../things.js";

const FIRST_PARTS = SHELF.filter(({ followsOn }) => !followsOn);

/** @param {LessonVisit} visit */
export async function chooseLesson({ settings, signal, show }) {
  const { update } = screenState({ samples: /** @type {(Tally | undefined)[]} */ ([]) }, draw, signal);

  /**
   * This browser's own number helps to fill the mystery bag, so a student's shelf does not have their class's bag.
   * @param {Ready} ready
   */
  function pathTo({ id, settings: lesson }) {
    return lessonPath(startingFrom(settings, { ...lesson, bag: id === MYSTERY_BAG ? ownNumber("bag") : "" }));
  }

  /** @param {{ samples: (Tally | undefined)[] }} state */
  function draw({ samples }) {
    const items = FIRST_PARTS.map((first, i) => {
      const next = SHELF[SHELF.indexOf(first) + 1];
      const pictures = smallPictures(
        samples[i]?.steps.filter(({ out }) => !out),
        Boolean(first.settings.hidden),
      );
      return li(
        {},
        linkButton(pathTo(first), pictures, html("b", {}, first.name), span({}, first.question)),
        next?.followsOn && linkButton(pathTo(next), say("Then: {lesson}", { lesson: next.name })),
      );
    });
    const own = linkButton(
      lessonPath(startingFrom(settings, { steps: "coin" })),
      span({ class: "plus" }, "+"),
      html("b", {}, say("Build your own")),
    );
    show(p({}, say("Take a lesson. You can change any of it.")), html("ul", { id: "shelf" }, ...items, li({}, own)));
  }

  update({});
  // Only the pictures wait for the engine, and a lesson does without one that fails.
  const asked = await Promise.all(FIRST_PARTS.map((first) => settled(getSample(first.settings, signal))));
  update({ samples: asked.map(({ answer }) => answer) });
}
