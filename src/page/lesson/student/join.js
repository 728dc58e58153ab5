/** A student joins: by a link they give only their number, and otherwise they copy the lesson from the board. */

/** @import { Game, Typed } from "../../types.js" */
/** @import { Change, Form } from "../set-up/form.js" */
/** @import { Lesson } from "../types.js" */
import { Failure } from "../../api.js";
import { byId, card, div, folded, h2, html, p, row, toggle } from "../../ui/dom.js";
import { field, reasonFor } from "../../ui/form.js";
import { goTo, setAddress } from "../../ui/navigation.js";
import { capitalised } from "../../ui/words.js";
import { checkPicture } from "../check-picture.js";
import { experimentFields } from "../set-up/experiment-fields.js";
import { isAnswered, lessonForm, numberFields, updateNotices, textField } from "../set-up/form.js";
import { lessonPath, readyMade, settingsOf, startingFrom, studentsMaySeeTheory } from "../settings.js";
import { SHELF } from "../shelf.js";

const OWN = "The teacher's own";

/** @type {Record<string, string>} */
const NEEDED = { seed: "Type the seed.", student: "Type your number first." };

/**
 * @param {object} visit
 * @param {Game[]} visit.games
 * @param {Typed} visit.given
 * @param {AbortSignal} visit.signal
 * @param {Lesson["show"]} visit.show
 */
export function joinLesson({ games, given, signal, show }) {
  const { current, update } = lessonForm(given, draw, signal);

  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    const { fields } = current();
    const missing = Object.keys(NEEDED).find((key) => !fields[key]?.trim());
    if (missing) {
      update({ problem: new Failure(`${missing}: ${NEEDED[missing]}`, 400, missing) });
      byId(`lesson-${missing}`).focus();
      return;
    }
    const settings = settingsOf(fields);
    const student = fields.student.trim();
    // Back then comes to the form as it was left.
    setAddress(lessonPath(settings, { view: "join", student }));
    goTo(lessonPath(settings, { student }));
  }

  /** @type {(form: Form, change: Change) => void} */
  function draw(form, change) {
    const { sample, problem } = form;
    const settings = settingsOf(form.fields);
    const phrase = settings.hidden ? sample?.secretPhrase : sample?.phrase;
    const check =
      sample &&
      settings.seed &&
      isAnswered(form) &&
      row(checkPicture(settings, sample), "The board should have these three animals.");
    const number = html(
      "form",
      { id: "join", class: "card", onsubmit: start },
      h2({}, settings.question ?? capitalised(phrase ?? "Join the lesson")),
      textField("student", form, change),
      html("button", { class: "primary play" }, "Start"),
      div({}, check),
    );
    const lesson = lessonFields(games, given, form, change);
    if (given.seed) {
      const more = folded("Check the lesson", ...lesson);
      more.toggleAttribute("open", Boolean(problem) && !reasonFor(problem, "student"));
      show(div({ class: "narrow" }, number, card({}, more)));
    } else {
      show(div({ class: "narrow" }, card({}, h2({}, "Copy the lesson from the board"), ...lesson), number));
    }
    updateNotices(form);
  }
}

/**
 * The fields have the names and the order that they have on the board.
 * @param {Game[]} games
 * @param {Typed} given
 * @param {Form} form
 * @param {Change} change
 */
function lessonFields(games, given, form, change) {
  const { fields } = form;
  const settings = settingsOf(fields);
  const ready = readyMade(settings);
  const choices = [OWN, ...SHELF.flat().map(({ name }) => name)];
  /** @param {string} name */
  function choose(name) {
    const chosen = SHELF.flat().find((each) => each.name === name);
    change({ ...startingFrom(fields, chosen?.settings), student: fields.student ?? "" });
  }
  const theory = { id: "with-theory", checked: studentsMaySeeTheory(settings), disabled: given.theory === "false" };
  return [
    field(
      "lesson",
      { key: "lesson", label: "Lesson", shape: "choice", choices },
      ready?.name ?? OWN,
      undefined,
      choose,
    ),
    div({}, ...(ready || settings.hidden ? [] : experimentFields(games, form, change))),
    numberFields(form, change),
    !settings.hidden && toggle("Theory", theory, (on) => change({ ...fields, theory: on ? "" : "false" })),
    settings.hidden && p({ class: "help" }, "What is inside is the teacher's secret."),
  ];
}
