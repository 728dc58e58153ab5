/** A student joins: by a link they give only their number, and otherwise they copy the lesson from the board. */

/** @import { Typed } from "../../types.js" */
/** @import { LessonVisit, Tally } from "../types.js" */
/** @import { Words } from "../../ui/sentences.js" */
import { Failure } from "../../api.js";
import { button, byId, card, div, folded, h2, helpText, html, p, row, toggle } from "../../ui/dom.js";
import { field, notifyUnlessBeside, reasonFor } from "../../ui/form.js";
import { goTo, setAddress } from "../../ui/navigation.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { latestOnly, screenState } from "../../ui/state.js";
import { checkPicture } from "../check-picture.js";
import { keptAs } from "../kept.js";
import { lessonPath } from "../links.js";
import { numberFields, textField } from "../set-up/form.js";
import {
  getSample,
  namesExperiment,
  NUMBERS,
  onShelf,
  questionOf,
  readyMade,
  settingsOf,
  startingFrom,
  studentsMaySeeTheory,
} from "../settings.js";
import { MYSTERY_BAG, SHELF } from "../shelf.js";
import { keepWork, keptWork, NO_WORK, workKey } from "./work.js";

/**
 * @typedef {object} State
 * @property {Typed} fields
 * @property {Tally} [sample] It is there once the engine has taken the fields as they stand.
 * @property {Error} [problem]
 * @property {string} [taken] The key of some work that this device already has under the student's number.
 */

/** @type {Record<string, Words>} */
const NEEDED = {
  seed: say("Type the seed."),
  bag: say("Type the bag's number."),
  student: say("Type your number first."),
};

/** @param {LessonVisit} visit */
export function joinLesson({ settings: first, given, signal, show }) {
  const { current, update } = screenState(/** @type {State} */ ({ fields: {} }), draw, signal);
  const latest = latestOnly(signal);

  /** @param {Typed} fields */
  async function change(fields) {
    update({ fields, sample: undefined, problem: undefined, taken: undefined });
    const { answer: sample, problem } = await latest(async (stop) =>
      namesExperiment(fields) ? getSample(settingsOf(fields), stop, fields.student) : undefined,
    );
    notifyUnlessBeside(problem, [...NUMBERS, "student"]);
    return update({ sample, problem });
  }

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const { fields, sample } = await change(current().fields);
    const missing = Object.keys(NEEDED).find((key) => fields[key]?.trim() === "");
    if (!namesExperiment(fields)) {
      notify(say("Choose the lesson that is on the board."));
      byId("lesson-lesson").focus();
    } else if (missing) {
      update({ problem: new Failure(NEEDED[missing], 400, missing) });
      byId(`lesson-${missing}`).focus();
    } else if (sample) {
      const key = workKey({ settings: settingsOf(fields), sample, keptAs: keptAs(sample) }, fields.student.trim());
      const { guess, done } = keptWork(key);
      return guess === undefined && done === 0 ? enter() : update({ taken: key });
    }
  }

  function enter() {
    const { fields } = current();
    const student = fields.student.trim();
    // Back then comes to the form as it was left.
    setAddress(lessonPath(settingsOf(fields), { view: "join", student }));
    goTo(lessonPath(settingsOf(fields), { student }));
  }

  /** @param {string} key */
  function goOnOrStartAfresh(key) {
    function startAfresh() {
      if (!keptWork(key).results?.length || confirm(`${say("Clear the results that are on this device?")}`)) {
        keepWork(key, NO_WORK);
        enter();
      }
    }
    return div(
      { id: "taken", role: "alert" },
      p({}, say("Somebody with this number has begun on this device. If that was you, go on.")),
      row(button({ class: "primary" }, enter, say("Go on")), button({}, startAfresh, say("Start afresh"))),
    );
  }

  /** @param {State} state */
  function draw(state) {
    const { sample, problem, taken } = state;
    const settings = settingsOf(state.fields);
    const phrase = settings.hidden ? sample?.secretPhrase : sample?.phrase;
    const check =
      sample &&
      settings.seed &&
      row(checkPicture(settings, sample), say("Your teacher should have these three animals."));
    const number = html(
      "form",
      { id: "join", class: "card", onsubmit: start },
      h2({}, questionOf(settings) ?? (phrase ? say("{phrase:capital}", { phrase }) : say("Join the lesson"))),
      textField("student", state, change),
      taken ? goOnOrStartAfresh(taken) : html("button", { class: "primary play" }, say("Start")),
      div({}, check),
    );
    const lesson = boardFields(given, state, change);
    if (given.seed) {
      const more = folded(say("Check the lesson"), ...lesson);
      more.toggleAttribute("open", Boolean(problem) && !reasonFor(problem, "student"));
      show(div({ class: "narrow" }, number, card({}, more)));
    } else {
      show(div({ class: "narrow" }, card({}, h2({}, say("Copy the lesson from the board")), ...lesson), number));
    }
  }

  change({ seed: "", ...first, student: given.student ?? "" });
}

/**
 * The fields have the names and the order that they have on the board.
 * @param {Typed} given
 * @param {State} state
 * @param {(fields: Typed) => unknown} change
 */
function boardFields(given, state, change) {
  const { fields } = state;
  const settings = settingsOf(fields);
  const ready = readyMade(settings);
  if (!ready && namesExperiment(settings)) {
    return [numberFields(state, change)];
  }
  /** @param {string} id */
  function choose(id) {
    const chosen = startingFrom(fields, onShelf(id)?.settings ?? {});
    change({ seed: "", ...chosen, ...(id === MYSTERY_BAG && { bag: "" }), student: fields.student });
  }
  const offered = [{ id: "", name: say("Choose one") }, ...SHELF];
  const menu = { choices: offered.map(({ id }) => id), choiceLabels: offered.map(({ name }) => name) };
  const theory = { id: "with-theory", checked: studentsMaySeeTheory(settings), disabled: given.theory === "false" };
  return [
    field("lesson", { key: "lesson", label: say("Lesson"), shape: "choice", ...menu }, ready?.id, undefined, choose),
    numberFields(state, change),
    "bag" in fields && textField("bag", state, change),
    !settings.hidden && toggle(say("Theory"), theory, (on) => change({ ...fields, theory: on ? "" : "false" })),
    !ready && helpText(say("If your lesson is not in the list, ask your teacher for its link or its file.")),
  ];
}
