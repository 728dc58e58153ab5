/** A lesson's form. The engine judges every change. */

/** @import { Typed } from "../../types.js" */
/** @import { Run } from "./draft.js" */
/** @import { Tally } from "../types.js" */
import { ask } from "../../api.js";
import { div } from "../../ui/dom.js";
import { field, reasonFor } from "../../ui/form.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { latestOnly, same, screenState, settled } from "../../ui/state.js";
import { withNames } from "../labels.js";
import { experimentOf, getSample, NUMBERS, OF_EXPERIMENT, settingsOf, USUAL } from "../settings.js";
import { runsOf } from "../things.js";
import { areNumbers } from "./draft.js";

/**
 * @typedef {object} Form
 * @property {Typed} fields As they stand in the form.
 * @property {Run[]} runs The steps as they were last tapped, or as the engine last read them.
 * @property {Tally} [sample] It describes the experiment, even while some other field is refused.
 * @property {Typed} [answeredFor] The last settings, if the engine took them all.
 * @property {Error} [problem]
 * @property {import("../../ui/invitation.js").Invitation} [invitation]
 */

/**
 * The runs are given where it is the pictures that were changed.
 * @typedef {(fields: Typed, more?: Pick<Partial<Form>, "runs">) => void} Change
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

/**
 * Of settings that are refused, the engine may still take the experiment, or at least its steps.
 * @param {Typed} fields
 * @param {AbortSignal} signal
 */
async function read(fields, signal) {
  const settings = settingsOf(fields);
  const { answer, problem } = await settled(getSample(settings, undefined, signal));
  if (answer) {
    return { sample: answer, steps: answer.steps, answeredFor: settings, problem };
  }
  const { answer: sample } = await settled(getSample({ ...experimentOf(settings), event: "" }, undefined, signal));
  const { answer: steps } = await settled(ask("page/steps", { steps: settings.steps ?? "" }, { signal }));
  return { sample, steps: steps && withNames(settings, { steps }).steps, answeredFor: undefined, problem };
}

/**
 * @param {Typed} given
 * @param {(form: Form, change: Change) => void} draw
 * @param {AbortSignal} leaving
 * @param {(settings: Typed) => Promise<Partial<Form>>} findOut what else to find out about settings that are taken
 */
export function lessonForm(given, draw, leaving, findOut) {
  const screen = screenState(/** @type {Form} */ ({ fields: given, runs: [] }), (form) => draw(form, change), leaving);
  const latest = latestOnly(leaving);

  /** @type {Change} */
  function change(fields, more) {
    screen.update({ ...more, fields, problem: undefined });
    showReading(fields, more?.runs);
  }

  /**
   * @param {Typed} fields
   * @param {Run[]} [tapped] these stay as they are, since a label in them may be half typed
   */
  async function showReading(fields, tapped) {
    const { answer, problem } = await latest(async (signal) => {
      const reading = await read(fields, signal);
      return { ...reading, ...(reading.answeredFor && (await findOut(reading.answeredFor))) };
    });
    const { steps, ...reading } = answer ?? { problem };
    const runs = tapped ?? (steps?.length ? runsOf(steps) : screen.current().runs);
    if (fields.by && steps && !areNumbers(runs)) {
      change({ ...fields, by: "" }, tapped && { runs });
    } else {
      screen.update({ ...reading, runs });
    }
  }

  change(given);
}

/**
 * Whether the engine has taken the fields as they stand.
 * @param {Form} form
 */
export const isAnswered = ({ fields, answeredFor }) => same(settingsOf(fields), answeredFor);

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

/**
 * A refusal that no field on show explains gets a notice. The one about a cleared event stays until there is another.
 * @param {Form} form
 */
export function updateNotices({ fields, problem }) {
  if (fields.event) {
    notify("", "event");
  }
  const isExplained = [...OF_EXPERIMENT, ...Object.keys(FIELDS)].some((key) => reasonFor(problem, key));
  notify(isExplained ? "" : (problem ?? ""));
}
