/** The teacher sets a lesson up: its experiment, and the class that is to try it. */

/** @import { Typed } from "../../types.js" */
/** @import { Change, Form } from "./form.js" */
/** @import { LessonVisit } from "../types.js" */
import { card, div, folded, h2, helpText, toggle } from "../../ui/dom.js";
import { field, notifyUnlessBeside } from "../../ui/form.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { NUMBERS, OF_EXPERIMENT, questionOf, settingsOf, studentsMaySeeTheory } from "../settings.js";
import { hasContents } from "../things.js";
import { experimentFields } from "./experiment-fields.js";
import { lessonForm, numberFields } from "./form.js";
import { handout } from "./handout.js";

const QUESTION = {
  key: "question",
  label: say("Your question"),
  help: say("It heads the screens and the worksheet."),
  isSentence: true,
};

/**
 * @param {LessonVisit} visit
 * @param {(settings: Typed, content: Element) => void} show with tabs that lead to the settings as they are now
 */
export function setUp({ settings: given, signal }, show) {
  /** @type {(form: Form, change: Change) => void} */
  function draw(form, change) {
    const { fields, runs } = form;
    const settings = settingsOf(fields);
    /** @param {Typed} changes */
    const vary = (changes) => change({ ...fields, ...changes });
    const parts = experimentFields(form, change);
    // The class may be looking at this screen, for its link or its board.
    const experiment = card(
      {},
      h2({}, say("The experiment")),
      ...(settings.hidden ? [folded(say("It is hidden. Look inside, or change it"), ...parts)] : parts),
    );
    const forClass = card(
      { id: "class" },
      h2({}, say("The class")),
      field("lesson", QUESTION, questionOf(fields), undefined, (question) => vary({ question })),
      numberFields(form, change),
      settings.bag &&
        helpText(
          say(
            "Each seed fills the bag afresh. To have this same bag on another device, open this page's address there.",
          ),
        ),
      (settings.hidden || (!fields.outcomes && runs.some(hasContents))) &&
        toggle(
          say("Hide what is inside until I show the theory"),
          { id: "hidden", checked: Boolean(settings.hidden) },
          (on) => vary({ hidden: on ? "true" : "" }),
        ),
      !settings.hidden &&
        toggle(
          say("Students may show the theory"),
          { id: "with-theory", checked: studentsMaySeeTheory(settings) },
          (on) => vary({ theory: on ? "" : "false" }),
        ),
    );
    show(settings, div({ class: "two-cards" }, experiment, div({ class: "stack" }, forClass, handout(form))));
    notifyUnlessBeside(form.problem, [...OF_EXPERIMENT, ...NUMBERS]);
    if (fields.event) {
      notify("", "event");
    }
  }

  lessonForm(given, draw, signal);
}
