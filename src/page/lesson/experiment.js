/** The part of a lesson's form that says what is rolled or spun, and which outcomes count as a success. */

/** @import { Game, Typed } from "../types.js" */
/** @import { Field } from "../form.js" */
import { drawDie } from "../die.js";
import { button, div, row, span } from "../dom.js";
import { classicOf, field } from "../form.js";
import { control } from "../setup/rules.js";
import { drawSection, wheel } from "../spinner.js";
import { withExperiment } from "./settings.js";
import { outcomeName } from "./tally.js";

const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple"];

/**
 * These only shape the controls. It is the engine that reads and refuses.
 * @type {Record<string, Field>}
 */
const SETTINGS = {
  dice: { key: "dice", shape: "numbers", label: "Dice", help: "Their sides, such as 6, or 6,6, or 3d6.", max: 100 },
  spinner: { key: "spinner", shape: "words", label: "Spinner", help: "Its sections, in order.", max: 24 },
  by: { key: "by", shape: "choice", label: "Tally their", choices: ["total", "difference", "product", "highest"] },
};

const EVENT = {
  key: "event",
  label: "Event",
  help: "Tap the outcomes that count as a success, or type such as 8-12, even or prime.",
};

/**
 * @param {Game[]} games
 * @returns {[string, Typed][]}
 */
function examples(games) {
  const spinnerGames = games.filter(({ spinnerOrDice, variantOf }) => spinnerOrDice === "spinner" && !variantOf);
  /** @type {[string, Typed][]} */
  const ofGames = spinnerGames.map((game) => [game.title, { game: game.id, spinner: classicOf(game).spinner }]);
  return [
    ["A coin", { spinner: "heads,tails" }],
    ["A die", { dice: "6" }],
    ["Two dice", { dice: "6,6" }],
    ["Three dice", { dice: "6,6,6" }],
    ["A spinner", { spinner: "red,red,blue,green" }],
    ...ofGames,
  ];
}

/** @param {Typed} example */
function pictureOf({ dice, spinner }) {
  if (dice) {
    return dice.split(",").map((sides, i) => drawDie(Number(sides), 5 - i));
  }
  return [spinner.startsWith("heads") ? drawSection("heads") : wheel(spinner.split(","), {})];
}

/**
 * @param {Game[]} games
 * @param {import("./set-up.js").State} state
 * @param {boolean} isCurrent whether the sample is for the fields as they stand
 * @param {(fields: Typed) => unknown} change
 */
export function experimentFields(games, { fields, sample, problem }, isCurrent, change) {
  const kind = "spinner" in fields || (!("dice" in fields) && sample?.settings.spinner) ? "spinner" : "dice";
  const typed = fields[kind] ?? sample?.typed ?? "";
  const game = games.find(({ id }) => id === sample?.game);
  const pictures = examples(games).map(([name, example]) =>
    button(
      { "aria-pressed": example[kind] === sample?.typed },
      () => change(withExperiment(fields, example)),
      span({ "aria-hidden": true }, ...pictureOf(example)),
      name,
    ),
  );

  /** @param {Typed} changes */
  const vary = (changes) =>
    change(withExperiment(fields, { game: fields.game ?? "", [kind]: typed, by: fields.by ?? "", ...changes }));
  /** @param {string} text */
  const retype = (text) => vary({ [kind]: text });

  // Taps can come faster than answers, and then the field itself lists the outcomes.
  const successes = isCurrent ? (sample?.event?.outcomes ?? []) : (fields.event ?? "").split(",").filter(Boolean);
  const outcomes = (sample?.outcomes ?? []).map(({ outcome }) => {
    const on = successes.includes(outcome);
    const next = on ? successes.filter((each) => each !== outcome) : [...successes, outcome];
    return button({ "aria-pressed": on }, () => change({ ...fields, event: next.join(",") }), outcomeName(outcome));
  });
  const setting = { ...SETTINGS[kind], choices: game?.settings.find(({ key }) => key === kind)?.choices ?? COLOURS };
  return [
    div({ id: "examples", role: "group", "aria-label": "Start from" }, ...pictures),
    div(
      { class: "beside" },
      sample?.settings[kind] !== undefined && control(setting, isCurrent ? sample.typed : typed, retype),
      field("lesson", setting, typed, problem, retype),
    ),
    kind === "dice" &&
      (fields.by || sample?.dice.length !== 1) &&
      control(SETTINGS.by, sample?.settings.by ?? "total", (by) => vary({ by })),
    field("lesson", EVENT, fields.event, problem, (event) => change({ ...fields, event })),
    div({ id: "successes", role: "group", "aria-label": "Successes" }, row(...outcomes)),
  ];
}
