/** The teacher sets a lesson up, and hands it out: by a link, by a copy of the page, or on the board. */

/** @import { Typed } from "../../types.js" */
/** @import { Change, Form } from "./form.js" */
/** @import { LessonVisit, Tally } from "../types.js" */
import { backend } from "../../api.js";
import { button, card, div, folded, h2, html, p, row, toggle } from "../../ui/dom.js";
import { download } from "../../ui/downloads.js";
import { field } from "../../ui/form.js";
import { drawInvitation } from "../../ui/invitation.js";
import { linkButton } from "../../ui/navigation.js";
import { notify } from "../../ui/screen.js";
import { paragraph, say } from "../../ui/sentences.js";
import { checkPicture } from "../check-picture.js";
import { NUMBERS, OF_EXPERIMENT, questionOf, readyMade, settingsOf, studentsMaySeeTheory } from "../settings.js";
import { hasContents } from "../things.js";
import { experimentFields } from "./experiment-fields.js";
import { FIELDS, lessonForm, notifyUnlessBeside, numberFields, studentsPath } from "./form.js";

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
        p(
          { class: "help" },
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

/** @param {Form} form */
function handout({ fields, sample, invitation, isAnswered, problem }) {
  const settings = settingsOf(fields);
  const isReady = Boolean(isAnswered && settings.seed);
  const { copyFor } = backend;
  const saveCopy = () => copyFor && download("potluck-lesson.html", copyFor(studentsPath(settings)), "text/html");
  return card(
    { id: "handout", class: isReady ? "card" : "card stale" },
    h2({}, say("Hand it out")),
    p({ class: "reason" }, !settings.seed && say("Type a seed, so that everybody's results match your key.")),
    settings.seed && invitation && drawInvitation(invitation, say("Students open this, and enter their number.")),
    copyFor &&
      div(
        {},
        button({ id: "copy", "data-needs-leave": true, disabled: !isReady }, saveCopy, say("Save a copy for students")),
        p({ class: "help" }, say("It is one file that opens straight into this lesson. They enter only their number.")),
      ),
    ...(sample ? board(settings, sample, isReady) : []),
    row(linkButton(problem || !settings.seed ? undefined : studentsPath(settings), say("I am a student"))),
  );
}

/**
 * Only a lesson from the shelf can be copied. Each entry has the name of the field that a student fills in.
 * @param {Typed} settings
 * @param {Tally} sample
 * @param {boolean} isReady
 */
function board(settings, sample, isReady) {
  const ready = readyMade(settings);
  const toCopy = ready && [
    [say("Lesson"), ready.name],
    ...[...NUMBERS, "bag"].map((key) => [FIELDS[key].label, settings[key]]),
    [say("Theory"), settings.theory === "false" && say("Off")],
  ];
  const entries = [...(toCopy ?? []), [say("Check picture"), isReady && checkPicture(settings, sample)]];
  const shown = entries.map(([name, value]) => value && div({}, html("dt", {}, name), html("dd", {}, value)));
  const advice = ready
    ? say("Or copy this to the board. Students open A lesson, tap I am a student, and enter it.")
    : say("A lesson of your own goes by its link or a copy, and not by the board.");
  return [
    p({}, paragraph(advice, say("Every student should have these three animals."))),
    html("dl", { id: "blackboard" }, ...shown),
  ];
}
