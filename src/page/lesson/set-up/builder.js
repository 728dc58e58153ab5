/** Builds an experiment from pictures, step by step. It is the engine that reads and refuses what is built. */

/** @import { Run } from "./draft.js" */
/** @import { Part } from "../types.js" */
import { stepper } from "../../setup/rules.js";
import { button, div, html, li, row, span } from "../../ui/dom.js";
import { same } from "../../ui/state.js";
import { capitalised } from "../../ui/words.js";
import { drawThing, hasContents, labelsOf, smallPictures } from "../things.js";
import { NEW_STEPS, sidesOfDie, stepsIn } from "./draft.js";

/** These only shape the controls. */
const MOST = { steps: 10, parts: 24, size: 100 };
const COLOURS = ["red", "blue", "green", "yellow", "orange", "purple", "white", "black", "pink", "brown"];

/**
 * @template T
 * @param {T[]} items
 * @param {number} place
 * @param {...T} others
 */
const replaced = (items, place, ...others) => [...items.slice(0, place), ...others, ...items.slice(place + 1)];

/**
 * @param {string} name
 * @param {number} value
 * @param {number} max
 * @param {(value: number) => unknown} change
 */
const number = (name, value, max, change) =>
  stepper(name, { key: name, label: name, max }, [String(value)], 0, (text) => change(Number(text)));

/**
 * @param {Run[]} runs
 * @param {(runs: Run[]) => unknown} change
 * @param {{ isReal: boolean, flip: () => unknown }} real the switch for something real, which has no steps
 */
export function builder(runs, change, { isReal, flip }) {
  const isFull = stepsIn(runs) >= MOST.steps;
  /** @param {Run} added */
  function add(added) {
    const last = runs.at(-1);
    const isAnother = last && same({ ...last, times: 1 }, added);
    change(isAnother ? replaced(runs, runs.length - 1, { ...last, times: last.times + 1 }) : [...runs, added]);
  }
  const adders = NEW_STEPS.map((each) =>
    button({ "aria-disabled": isFull }, () => isFull || add(each), smallPictures([each], false), `Add a ${each.kind}`),
  );
  const real = button({ "aria-pressed": isReal }, flip, smallPictures([], false), "Something real");
  const steps = runs.map((run, i) => step(run, i, runs, (...others) => change(replaced(runs, i, ...others))));
  return [html("ol", { id: "steps", "aria-label": "Steps" }, ...steps), div({ id: "adders" }, ...adders, real)];
}

/**
 * @param {Run} run
 * @param {number} place
 * @param {Run[]} runs
 * @param {(...others: Run[]) => unknown} replace
 */
function step(run, place, runs, replace) {
  const name = `Step ${place + 1}`;
  const mostTimes = MOST.steps - stepsIn(runs) + run.times;
  /** @param {Part[]} parts */
  const withParts = (parts) => replace({ ...run, parts });
  return li(
    {},
    drawThing(run, false),
    div(
      { class: "controls" },
      html("b", {}, `${place > 0 ? "Then" : "First"}: a ${run.kind}`),
      row(
        "How many",
        number(`${name}, how many`, run.times, mostTimes, (times) => replace({ ...run, times })),
      ),
      run.kind === "die" &&
        row(
          "Sides",
          number(`${name}, sides`, run.parts.length, MOST.size, (sides) => withParts(sidesOfDie(sides))),
        ),
    ),
    hasContents(run) && partsEditor(name, run, withParts),
    runs.length > 1 && button({ class: "remove", "aria-label": `Remove ${name}` }, () => replace(), "×"),
  );
}

/**
 * @param {string} name of the step
 * @param {Run} run
 * @param {(parts: Part[]) => unknown} change
 */
function partsEditor(name, run, change) {
  const { parts } = run;
  const noun = run.kind === "bag" ? "colour" : "section";
  const lines = parts.map((part, i) => {
    const own = `${name}, ${noun} ${i + 1}`;
    /** @type {(changes: Partial<Part>) => unknown} */
    const vary = (changes) => change(replaced(parts, i, { ...part, ...changes }));
    // A comma would part one label into two.
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      vary({ label: target.value.replace(/[,;]/g, "") });
    return div(
      { class: "part" },
      html("input", {
        type: "text",
        "aria-label": capitalised(own),
        autocapitalize: "off",
        value: part.label,
        oninput,
      }),
      number(`${own}, size`, part.size, MOST.size, (size) => vary({ size })),
      button(
        { "aria-label": `Remove ${own}`, "aria-disabled": parts.length === 1 },
        () => parts.length > 1 && change(replaced(parts, i)),
        "×",
      ),
    );
  });
  const label = COLOURS.find((colour) => !labelsOf(run).includes(colour)) ?? String(parts.length + 1);
  const add = button(
    { disabled: parts.length >= MOST.parts },
    () => change([...parts, { label, size: 1 }]),
    `Add a ${noun}`,
  );
  const heading = div({ class: "part help" }, span({}, "Label"), span({}, run.kind === "bag" ? "Counters" : "Size"));
  return div({ class: "parts" }, heading, ...lines, add);
}
