/** A lesson's form. The engine judges every change. */

/** @import { Typed } from "../../types.js" */
/** @import { Run } from "./draft.js" */
/** @import { Tally } from "../types.js" */
import { ask } from "../../api.js";
import { div } from "../../ui/dom.js";
import { field } from "../../ui/form.js";
import { invitationTo } from "../../ui/invitation.js";
import { setAddress } from "../../ui/navigation.js";
import { say } from "../../ui/sentences.js";
import { latestOnly, screenState, settled } from "../../ui/state.js";
import { keepLesson } from "../kept.js";
import { withNames } from "../labels.js";
import { lessonPath } from "../links.js";
import { experimentOf, getSample, NUMBERS, settingsOf, USUAL } from "../settings.js";
import { runsOf } from "../things.js";
import { areNumbers } from "./draft.js";

/**
 * @typedef {object} Form
 * @property {Typed} fields As they stand in the form.
 * @property {Run[]} runs The steps as they were last tapped, or as the engine last read them.
 * @property {Tally} [sample] It describes the experiment, even while some other field is refused.
 * @property {boolean} [isAnswered] The engine has taken the fields as they stand.
 * @property {Error} [problem]
 * @property {import("../../ui/invitation.js").Invitation} [invitation]
 */

/**
 * The runs are given where it is the pictures that were changed. They then stay, since a label may be half typed.
 * @typedef {(fields: Typed, tapped?: Run[]) => void} Change
 */

/** @type {Record<string, Omit<import("../../ui/form.js").Field, "key">>} */
export const FIELDS = {
  steps: {
    label: say("Steps"),
    help: say("The same in words, such as: {example}", { example: "bag red:3,blue:2 then coin x2" }),
  },
  outcomes: {
    label: say("Outcomes"),
    help: say("For something real whose chances nobody knows, such as side,up,down for a cup."),
  },
  event: {
    label: say("Event"),
    help: say("Tap the outcomes that count as a success, or type such as 8-12, even or prime."),
  },
  trials: { label: say("Trials"), shape: "number", help: say("For each student."), classic: USUAL.trials },
  students: { label: say("Students"), shape: "number", help: say("Each has a number."), classic: USUAL.students },
  seed: { label: say("Seed"), shape: "number", help: say("It gives the same luck again.") },
  bag: { label: say("Bag"), shape: "number", help: say("The number of your class's bag.") },
  student: { label: say("Your number"), shape: "number", help: say("Your teacher gives you one.") },
};

/** @param {Typed} settings */
export const studentsPath = (settings) => lessonPath(settings, { view: "join" });

/**
 * Settings that the engine takes are kept for tomorrow, and get their link. Of others, it may still take the
 * experiment, or at least its steps.
 * @param {Typed} settings
 * @param {AbortSignal} signal
 */
async function read(settings, signal) {
  const { answer, problem } = await settled(getSample(settings, signal));
  if (!answer) {
    const { answer: sample } = await settled(getSample({ ...experimentOf(settings), event: "" }, signal));
    const { answer: steps } = await settled(ask("page/steps", { steps: settings.steps ?? "" }, { signal }));
    return { sample, steps: steps && withNames(settings, { steps }).steps, problem };
  }
  if (settings.seed && !signal.aborted) {
    keepLesson(settings);
    setAddress(lessonPath(settings));
  }
  return {
    sample: answer,
    steps: answer.steps,
    isAnswered: true,
    invitation: await invitationTo(studentsPath(settings)),
  };
}

/**
 * @param {Typed} given
 * @param {(form: Form, change: Change) => void} draw
 * @param {AbortSignal} leaving
 */
export function lessonForm(given, draw, leaving) {
  const { current, update } = screenState(
    /** @type {Form} */ ({ fields: given, runs: [] }),
    (form) => draw(form, change),
    leaving,
  );
  const latest = latestOnly(leaving);

  /**
   * @param {Typed} fields
   * @param {Run[]} [tapped]
   */
  async function change(fields, tapped) {
    update({ fields, runs: tapped ?? current().runs, problem: undefined, isAnswered: false });
    const { answer, problem } = await latest((signal) => read(settingsOf(fields), signal));
    const { steps, ...reading } = answer ?? { problem };
    const runs = !tapped && steps?.length ? runsOf(steps) : current().runs;
    if (fields.by && steps && !areNumbers(runs)) {
      change({ ...fields, by: "" }, tapped);
    } else {
      update({ ...reading, runs });
    }
  }

  change(given);
}

/**
 * @param {string} key
 * @param {Pick<Form, "fields" | "problem">} form
 * @param {Change} change
 */
export function textField(key, { fields, problem }, change) {
  return field("lesson", { key, ...FIELDS[key] }, fields[key], problem, (text) => change({ ...fields, [key]: text }));
}

/**
 * @param {Pick<Form, "fields" | "problem">} form
 * @param {Change} change
 */
export const numberFields = (form, change) =>
  div({ class: "numbers" }, ...NUMBERS.map((key) => textField(key, form, change)));
