/** The part of a lesson's form that says what is tried, what is tallied of it, and what counts as a success. */

/** @import { Game, Typed } from "../../types.js" */
/** @import { Run } from "./draft.js" */
/** @import { Change, Form } from "./form.js" */
import { button, div, notify, p, row } from "../../ui/dom.js";
import { field, filled, reasonFor } from "../../ui/form.js";
import { capitalised } from "../../ui/words.js";
import { OF_EXPERIMENT, readyMade, settingsOf } from "../settings.js";
import { drawLabel } from "../things.js";
import { builder } from "./builder.js";
import { areNumbers, labelsIn, NEW_STEPS, stepsIn, typedSteps, withExperiment, withRuns } from "./draft.js";
import { FIELDS, isAnswered, textField } from "./form.js";

const RULES = ["total", "difference", "product", "highest"];

/**
 * What is tallied, in the words that the form, the board and the worksheet use.
 * @param {Typed} measure
 */
export const measureName = ({ by, howMany }) => (howMany ? `How many ${howMany}` : capitalised(by ?? "what comes up"));

/**
 * @param {Game[]} games
 * @param {Form} form
 * @param {Change} change
 */
export function experimentFields(games, form, change) {
  const { fields, runs, sample, problem } = form;
  const isReal = "outcomes" in fields;
  // Dice and a spinner from a link are shown as the steps that they are.
  const steps = fields.steps ?? typedSteps(runs);
  const { by = "", howMany = "" } = fields.dice || fields.game ? { ...sample?.asSteps, ...filled(fields) } : fields;
  const measure = filled({ by, howMany });

  /** @type {Change} */
  function changeExperiment(next, tapped) {
    if (readyMade(settingsOf(fields))) {
      notify("The experiment has changed, so check that the question still fits.", "question");
    }
    if (fields.event && !next.event) {
      notify("The outcomes have changed, so choose the event again.", "event");
    }
    change(next, tapped);
  }

  const game = games.find(({ id }) => id === fields.game);
  /** @param {Run[]} after */
  const rebuild = (after) => changeExperiment(withRuns(fields, measure, isReal ? [] : runs, after, game), after);
  const makeReal = () => changeExperiment(withExperiment({ ...fields, hidden: "" }, { outcomes: "side,up,down" }));
  const ofEvent = [textField("event", form, change), successes(form, change)];
  if (isReal) {
    const makeAsBefore = () => rebuild(runs.length > 0 ? runs : [NEW_STEPS[0]]);
    return [...builder([], rebuild, { isReal, flip: makeAsBefore }), textField("outcomes", form, change), ...ofEvent];
  }

  /** @param {string} text */
  const retype = (text) =>
    changeExperiment(withExperiment(fields, { steps: text, ...measure, event: fields.event ?? "" }));
  const reasons = OF_EXPERIMENT.filter((key) => key !== "event").map((key) => reasonFor(problem, key));
  return [
    ...builder(runs, rebuild, { isReal, flip: makeReal }),
    field("lesson", { key: "steps", ...FIELDS.steps }, steps, undefined, retype),
    measureField(runs, measure, (chosen) => changeExperiment(withExperiment(fields, { steps, ...chosen }))),
    p({ id: "experiment-reason", class: "reason", role: "alert" }, reasons.find(Boolean)),
    isAnswered(form) && p({ class: "note" }, sample?.note),
    ...ofEvent,
  ];
}

/**
 * One step leaves nothing to choose.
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
  /** @param {string} name */
  const choose = (name) => change(offered[choices.indexOf(name)] ?? measure);
  const hasChoice = stepsIn(runs) > 1 || Boolean(measure.howMany) || (measure.by ?? "total") !== "total";
  const tally = field(
    "lesson",
    { key: "tally", label: "Tally", shape: "choice", choices },
    measureName(measure),
    undefined,
    choose,
  );
  return hasChoice && tally;
}

/**
 * @param {Form} form
 * @param {Change} change
 */
function successes(form, change) {
  const { fields, sample } = form;
  const outcomes = (sample?.outcomes ?? []).map(({ outcome }) => outcome);
  // Taps can come faster than answers, and then the field itself lists the outcomes.
  const listed = (fields.event ?? "").split(",").filter((each) => outcomes.includes(each));
  const chosen = isAnswered(form) ? (sample?.event?.outcomes ?? []) : listed;
  const buttons = outcomes.map((outcome) => {
    const isOn = chosen.includes(outcome);
    const next = isOn ? chosen.filter((each) => each !== outcome) : [...chosen, outcome];
    return button({ "aria-pressed": isOn }, () => change({ ...fields, event: next.join(",") }), drawLabel(outcome));
  });
  return div({ id: "successes", role: "group", "aria-label": "Successes" }, row(...buttons));
}
