/** Builds an experiment from pictures, step by step. It is the engine that reads and refuses what is built. */

/** @import { Run } from "./draft.js" */
/** @import { Part } from "../types.js" */
/** @import { Words } from "../../ui/sentences.js" */
import { stepper } from "../../setup/rules.js";
import { button, div, html, li, p, row, span } from "../../ui/dom.js";
import { sum } from "../../ui/lists.js";
import { say } from "../../ui/sentences.js";
import { same } from "../../ui/state.js";
import { nameOfLabel } from "../labels.js";
import { drawThing, hasContents, sizesOf, smallPictures } from "../things.js";
import { inOwnWords, NEW_STEPS, sidesOfDie, stepsIn } from "./draft.js";

/** These only shape the controls. */
const MOST = { steps: 20, parts: 24, size: 1000, sides: 100 };

const COLOURS = [
  ...[say("red"), say("blue"), say("green"), say("yellow"), say("orange")],
  ...[say("purple"), say("white"), say("black"), say("pink"), say("brown")],
];

const KINDS = {
  coin: { name: say("a coin"), add: say("Add a coin") },
  die: { name: say("a die"), add: say("Add a die") },
  spinner: { name: say("a spinner"), add: say("Add a spinner") },
  bag: { name: say("a bag"), add: say("Add a bag") },
};

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 * @param {...T} others
 */
const replaced = (items, place, ...others) => [...items.slice(0, place), ...others, ...items.slice(place + 1)];

/**
 * @param {Words} name
 * @param {number} value
 * @param {number} max
 * @param {(value: number) => unknown} change
 */
const number = (name, value, max, change) =>
  stepper(name, { key: "", label: name, max }, [String(value)], 0, (text) => change(Number(text)));

/**
 * @param {Run[]} runs
 * @param {(runs: Run[]) => unknown} change
 * @param {boolean} isReal something real has no steps
 * @param {() => unknown} flip switches that on or off
 */
export function builder(runs, change, isReal, flip) {
  const isFull = stepsIn(runs) >= MOST.steps;
  /** @param {Run} added */
  function add(added) {
    const own = runs.map(inOwnWords);
    const last = own.at(-1);
    const isAnother = last?.kind === added.kind && same(last.parts, added.parts);
    change(isAnother ? [...own.slice(0, -1), { ...last, times: last.times + 1 }] : [...own, added]);
  }
  const adders = NEW_STEPS.map((each) =>
    button(
      { "aria-disabled": isFull },
      () => isFull || add(inOwnWords(each)),
      smallPictures([each], false),
      KINDS[each.kind].add,
    ),
  );
  const real = button({ "aria-pressed": isReal }, flip, smallPictures([], false), say("Something real"));
  const steps = runs.map((_, place) => step(runs, place, change));
  return [html("ol", { id: "steps", "aria-label": say("Steps") }, ...steps), div({ id: "adders" }, ...adders, real)];
}

/**
 * @param {Run[]} runs
 * @param {number} place
 * @param {(runs: Run[]) => unknown} change
 */
function step(runs, place, change) {
  const run = runs[place];
  const own = () => runs.map(inOwnWords);
  /** @param {Partial<Run>} changes */
  const vary = (changes) => change(replaced(runs, place, { ...run, ...changes }));
  /** @param {Partial<Run>} changes */
  const rebuild = (changes) => change(replaced(own(), place, { ...inOwnWords(run), ...changes }));

  const about = { step: place + 1, thing: KINDS[run.kind].name };
  const counters = sum(sizesOf(run));
  const mostTimes = Math.min(MOST.steps - stepsIn(runs) + run.times, run.staysOut ? counters : Infinity);
  const times = number(say("Step {step}, how many", about), run.times, mostTimes, (times) => rebuild({ times }));
  const sides = number(say("Step {step}, sides", about), run.parts.length, MOST.sides, (sides) =>
    vary({ parts: sidesOfDie(sides) }),
  );
  const remove = { class: "remove", "aria-label": say("Remove step {step}", about) };
  return li(
    {},
    drawThing(run, false),
    div(
      { class: "controls" },
      html("b", {}, place > 0 ? say("Then: {thing}", about) : say("First: {thing}", about)),
      row(run.kind === "bag" ? say("Draws") : say("How many"), times),
      run.kind === "die" && row(say("Sides"), sides),
    ),
    run.kind === "bag" && run.times > 1 && putBackOrKeepOut(Boolean(run.staysOut), (staysOut) => vary({ staysOut })),
    hasContents(run) && partsEditor(place + 1, run, vary, rebuild),
    runs.length > 1 && button(remove, () => change(replaced(own(), place)), "×"),
  );
}

/**
 * @param {boolean} staysOut
 * @param {(staysOut: boolean) => unknown} choose
 */
function putBackOrKeepOut(staysOut, choose) {
  const question = say("After you draw a counter: put it back, or keep it out?");
  return div(
    { class: "put-back", role: "group", "aria-label": question },
    p({ class: "asked" }, question),
    row(
      button({ "aria-pressed": !staysOut }, () => choose(false), say("Put it back")),
      button({ "aria-pressed": staysOut }, () => choose(true), say("Keep it out")),
    ),
  );
}

/**
 * @param {number} step from 1
 * @param {Run} run
 * @param {(changes: Partial<Run>) => unknown} vary for a size
 * @param {(changes: Partial<Run>) => unknown} rebuild for the labels, which are then the teacher's own
 */
function partsEditor(step, run, vary, rebuild) {
  const isBag = run.kind === "bag";
  // The language may have been switched by the time of a tap.
  const own = () => inOwnWords(run).parts;
  const lines = run.parts.map((part, i) => {
    const at = { step, part: i + 1 };
    const name = isBag ? say("Step {step}, colour {part}", at) : say("Step {step}, section {part}", at);
    // A comma would part one label into two.
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      rebuild({ parts: replaced(own(), i, { ...part, label: target.value.replace(/[,;]/g, "") }) });
    const value = nameOfLabel(part.label, run);
    return div(
      { class: "part" },
      html("input", { type: "text", "aria-label": name, autocapitalize: "off", value, oninput }),
      number(say("{name}, size", { name }), part.size, MOST.size, (size) =>
        vary({ parts: replaced(run.parts, i, { ...part, size }) }),
      ),
      button(
        { "aria-label": say("{name}: remove", { name }), "aria-disabled": run.parts.length === 1 },
        () => run.parts.length > 1 && rebuild({ parts: replaced(own(), i) }),
        "×",
      ),
    );
  });
  function addPart() {
    const unused = COLOURS.map(String).find((colour) => own().every(({ label }) => label !== colour));
    rebuild({ parts: [...own(), { label: unused ?? String(run.parts.length + 1), size: 1 }] });
  }
  const add = button(
    { disabled: run.parts.length >= MOST.parts },
    addPart,
    isBag ? say("Add a colour") : say("Add a section"),
  );
  const heading = div({ class: "part help" }, span({}, say("Label")), span({}, isBag ? say("Counters") : say("Size")));
  return div({ class: "parts" }, heading, ...lines, add);
}
