/** A lesson's form, which a teacher fills in and a student copies from the board. */

/** @import { Game, Typed } from "../types.js" */
/** @import { Run } from "./draft.js" */
/** @import { Tally } from "./types.js" */
import { button, div, notify, p, row } from "../dom.js";
import { field, reasonFor } from "../form.js";
import { latestOnly, same, screenState } from "../state.js";
import { capitalised } from "../words.js";
import { builder } from "./builder.js";
import { areNumbers, labelsIn, stepsIn, withExperiment, withRuns } from "./draft.js";
import { getSample, settingsOf, USUAL } from "./settings.js";
import { drawLabel, runsOf } from "./things.js";

/**
 * @typedef {object} Form
 * @property {Typed} fields As they stand in the form.
 * @property {Run[]} [draft] The steps as the pictures have them, which the engine may refuse.
 * @property {Tally} [sample] For the last settings that it took.
 * @property {Typed} [answeredFor]
 * @property {Error} [problem]
 * @property {import("../invitation.js").Invitation} [invitation]
 */

/** @typedef {(fields: Typed, draft?: Run[]) => void} Change */

/** @type {Record<string, Omit<import("../form.js").Field, "key">>} */
export const FIELDS = {
  steps: { label: "Steps", help: "The same in words, such as: bag green:9,white:3 then coin x2" },
  outcomes: {
    label: "Outcomes",
    help: "For something real whose chances nobody knows, such as side,up,down for a cup.",
  },
  event: { label: "Event", help: "Tap the outcomes that count as a success, or type such as 8-12, even or prime." },
  trials: { label: "Trials", shape: "number", help: "For each student.", classic: USUAL.trials },
  students: { label: "Students", shape: "number", help: "Each has a number.", classic: USUAL.students },
  seed: { label: "Seed", shape: "number", help: "It gives the same luck again." },
  student: { label: "Your number", shape: "number", help: "Your teacher gives you one." },
};

const RULES = ["total", "difference", "product", "highest"];

/**
 * Holds the form, and asks the engine about every change.
 * @param {Typed} given
 * @param {(form: Form, change: Change) => void} draw
 * @param {AbortSignal} leaving
 * @param {(settings: Typed) => Promise<Partial<Form>>} [more] what else to find out about settings that are taken
 */
export function lessonForm(given, draw, leaving, more) {
  const screen = screenState(/** @type {Form} */ ({ fields: given }), (form) => draw(form, change), leaving);
  const latest = latestOnly(leaving);

  /** @type {Change} */
  function change(fields, draft) {
    ask(screen.update({ fields, draft, problem: undefined }));
  }

  /** @param {Form} form */
  async function ask({ fields }) {
    const settings = settingsOf(fields);
    const { answer, problem } = await latest(async (signal) => ({
      sample: await getSample(settings, fields.student, signal),
      ...(await more?.(settings)),
    }));
    screen.update({ ...answer, answeredFor: answer && settings, problem });
  }

  change(given);
  return screen;
}

/**
 * Whether the sample is for the fields as they stand.
 * @param {Form} form
 */
export const isAnswered = ({ fields, answeredFor }) => same(settingsOf(fields), answeredFor);

/**
 * @param {string} key
 * @param {Form} form
 * @param {Change} change
 */
export function textField(key, { fields, draft, problem }, change) {
  return field("lesson", { key, ...FIELDS[key] }, fields[key], problem, (text) =>
    change({ ...fields, [key]: text }, draft),
  );
}

/**
 * What is tallied, in the words that both the form and the board use.
 * @param {Typed} measure
 */
export const measureName = ({ by, howMany }) => (howMany ? `How many ${howMany}` : capitalised(by ?? "what comes up"));

/**
 * The steps, what is tallied of them, and the event.
 * @param {Game[]} games
 * @param {Form} form
 * @param {Change} change
 */
export function experimentFields(games, form, change) {
  const { fields, sample, problem } = form;
  const isReal = "outcomes" in fields;
  const runs = isReal ? [] : (form.draft ?? runsOf(sample?.steps ?? []));
  // Dice and a spinner from a link are shown as the steps that they are.
  const { steps = "", ...measure } = "steps" in fields ? settingsOf(fields) : (sample?.asSteps ?? {});

  /** @type {Change} */
  function changeExperiment(next, draft) {
    if (fields.event && !next.event) {
      notify("The outcomes have changed, so choose the event again.", "event");
    }
    change(next, draft);
  }

  const game = games.find(({ id }) => id === fields.game);
  const pictures = builder(
    runs,
    (after) => changeExperiment(withRuns(fields, measure, runs, after, game), after),
    () => changeExperiment(withExperiment({ ...fields, hidden: "" }, { outcomes: "side,up,down" })),
  );
  /** @param {string} text */
  const retype = (text) =>
    change(
      withExperiment(fields, {
        by: measure.by ?? "",
        howMany: measure.howMany ?? "",
        event: fields.event ?? "",
        steps: text,
      }),
    );
  const thing = ["game", "dice", "spinner", "steps", "by", "howMany", "outcomes"];
  return [
    ...pictures,
    isReal
      ? textField("outcomes", form, change)
      : field("lesson", { key: "steps", ...FIELDS.steps }, fields.steps ?? steps, undefined, retype),
    !isReal &&
      measureField(runs, measure, (chosen) =>
        changeExperiment(withExperiment(fields, { steps, ...chosen }), form.draft),
      ),
    p(
      { id: "experiment-reason", class: "reason", role: "alert" },
      thing.map((key) => !isReal && reasonFor(problem, key)).find(Boolean),
    ),
    isAnswered(form) && p({ class: "note" }, sample?.note),
    textField("event", form, change),
    successes(form, change),
  ];
}

/**
 * @param {Run[]} runs
 * @param {Typed} measure
 * @param {(measure: Typed) => unknown} change
 */
function measureField(runs, measure, change) {
  /** @type {Typed[]} */
  const offered = [
    {},
    ...(areNumbers(runs) ? RULES.map((by) => ({ by })) : []),
    ...labelsIn(runs).map((howMany) => ({ howMany })),
  ];
  const choices = [...new Set([...offered, measure].map(measureName))];
  const shown = stepsIn(runs) > 1 || Boolean(measure.by || measure.howMany);
  const choose = (/** @type {string} */ name) => change(offered[choices.indexOf(name)] ?? measure);
  return (
    shown &&
    field("lesson", { key: "tally", label: "Tally", shape: "choice", choices }, measureName(measure), undefined, choose)
  );
}

/**
 * @param {Form} form
 * @param {Change} change
 */
function successes(form, change) {
  const { fields, sample, draft } = form;
  // Taps can come faster than answers, and then the field itself lists the outcomes.
  const chosen = isAnswered(form) ? (sample?.event?.outcomes ?? []) : (fields.event ?? "").split(",").filter(Boolean);
  const buttons = (sample?.outcomes ?? []).map(({ outcome }) => {
    const isOn = chosen.includes(outcome);
    const next = isOn ? chosen.filter((each) => each !== outcome) : [...chosen, outcome];
    const label = drawLabel(outcome.replaceAll("+", "+\u200B"));
    return button({ "aria-pressed": isOn }, () => change({ ...fields, event: next.join(",") }, draft), label);
  });
  return div({ id: "successes", role: "group", "aria-label": "Successes" }, row(...buttons));
}

/**
 * A refusal that no field on show explains gets a notice. The one about a cleared event stays until there is another.
 * @param {Form} form
 */
export function updateNotices({ fields, problem }) {
  if (fields.event) {
    notify("", "event");
  }
  const explained = ["game", "dice", "spinner", "by", "howMany", ...Object.keys(FIELDS)];
  notify(explained.some((key) => reasonFor(problem, key)) ? "" : (problem ?? ""));
}
