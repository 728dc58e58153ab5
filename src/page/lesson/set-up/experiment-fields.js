/** The part of a lesson's form that says what is tried, what is tallied of it, and what counts as a success. */

/** @import { Typed } from "../../types.js" */
/** @import { Run } from "./draft.js" */
/** @import { Change, Form } from "./form.js" */
/** @import { Words } from "../../ui/sentences.js" */
import { button, div, p, row } from "../../ui/dom.js";
import { field, filled, reasonFor } from "../../ui/form.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { recall, remember } from "../../ui/storage.js";
import { nameOf, outcomesOf } from "../labels.js";
import { OF_EXPERIMENT, only, readyMade, settingsOf } from "../settings.js";
import { drawLabel } from "../things.js";
import { builder } from "./builder.js";
import { areNumbers, experimentOfRuns, labelsIn, stepsIn, withExperiment } from "./draft.js";
import { FIELDS, textField } from "./form.js";

/** The key for the experiment as it was when Something real was switched on. */
const BEFORE_REAL = "beforeReal";

/** @type {Record<string, Words>} */
const RULES = {
  total: say("Total"),
  difference: say("Difference"),
  product: say("Product"),
  highest: say("Highest number"),
  lowest: say("Lowest number"),
};

/** Events that can be named where an outcome is the labels of several steps. */
const LIKENESSES = { same: say("All the same"), different: say("Not all the same") };

/**
 * What is tallied, in the words that the form and the worksheet use.
 * @param {Typed} measure
 * @param {import("../labels.js").Named} [named]
 */
export function measureName({ by, howMany }, named) {
  if (howMany) {
    return say("Times that “{label}” comes up", { label: nameOf(howMany, named) });
  }
  return by ? (RULES[by.toLowerCase()] ?? by) : say("What comes up");
}

/**
 * @param {Form} form
 * @param {Change} change
 */
export function experimentFields(form, change) {
  const { fields, problem } = form;
  const isReal = "outcomes" in fields;
  const runs = isReal ? [] : form.runs;
  const { steps = "", by = "", howMany = "", event = "" } = settingsOf(fields);

  /**
   * @param {Typed} next
   * @param {Run[]} [tapped]
   */
  function changeExperiment(next, tapped) {
    if (readyMade(settingsOf(fields))) {
      notify(say("The experiment has changed, so check that the question still fits."), "question");
    }
    if (event && !next.event) {
      notify(say("The outcomes have changed, so choose the event again."), "event");
    }
    change(withExperiment(fields, next), tapped);
  }

  function makeReal() {
    remember(BEFORE_REAL, only(fields, [...OF_EXPERIMENT, "hidden", "bag"]));
    changeExperiment({ outcomes: "side,up,down", hidden: "" });
  }

  function makeAsBefore() {
    notify("", "question");
    changeExperiment(recall(BEFORE_REAL, { steps: "coin" }));
  }

  /** @param {Run[]} after */
  const rebuild = (after) => changeExperiment(experimentOfRuns(fields, runs, after), after);
  /** @param {string} text */
  const retype = (text) => changeExperiment({ steps: text, by, howMany, event });
  const reasons = OF_EXPERIMENT.filter((key) => key !== "event").map((key) => reasonFor(problem, key));
  const inWords = isReal
    ? [textField("outcomes", form, change)]
    : [
        field("lesson", { key: "steps", ...FIELDS.steps }, fields.bag ? steps : fields.steps, undefined, retype),
        measureField(runs, filled({ by, howMany }), (measure) => changeExperiment({ steps, ...measure })),
        p({ id: "experiment-reason", class: "reason", role: "alert" }, reasons.find(Boolean)),
      ];
  return [
    ...builder(runs, rebuild, isReal, isReal ? makeAsBefore : makeReal),
    ...inWords,
    textField("event", form, change),
    successes(form, change),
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
    ...(areNumbers(runs) ? Object.keys(RULES).map((by) => ({ by })) : []),
    ...labelsIn(runs).map((howMany) => ({ howMany })),
    measure,
  ];
  const names = new Map(offered.map((each) => [JSON.stringify(each), measureName(each, runs[0])]));
  const menu = { key: "tally", label: say("Tally"), choices: [...names.keys()], choiceLabels: [...names.values()] };
  const hasChoice = stepsIn(runs) > 1 || Boolean(measure.howMany) || (measure.by ?? "total") !== "total";
  return (
    hasChoice &&
    field("lesson", { ...menu, shape: "choice" }, JSON.stringify(measure), undefined, (value) =>
      change(JSON.parse(value)),
    )
  );
}

/**
 * @param {Form} form
 * @param {Change} change
 */
function successes({ fields, sample, isAnswered }, change) {
  const outcomes = sample ? outcomesOf(sample) : [];
  // Taps can come faster than answers, and then the field itself lists the outcomes.
  const listed = (fields.event ?? "").split(",").filter((each) => outcomes.includes(each));
  const chosen = isAnswered ? (sample?.event?.outcomes ?? []) : listed;
  const buttons = outcomes.map((outcome) => {
    const isOn = chosen.includes(outcome);
    const next = isOn ? chosen.filter((each) => each !== outcome) : [...chosen, outcome];
    return button(
      { "aria-pressed": isOn },
      () => change({ ...fields, event: next.join(",") }),
      drawLabel(outcome, sample),
    );
  });
  const hasLabels = sample && sample.steps.length > 1 && !sample.asSteps.by && !sample.asSteps.howMany;
  const likenesses = Object.entries(hasLabels ? LIKENESSES : {}).map(([event, name]) => {
    const isOn = fields.event === event;
    return button({ "aria-pressed": isOn }, () => change({ ...fields, event: isOn ? "" : event }), name);
  });
  return div({ id: "successes", role: "group", "aria-label": say("Successes") }, row(...buttons, ...likenesses));
}
