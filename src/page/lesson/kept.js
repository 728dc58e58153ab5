/** What this browser keeps of lessons, and under which keys. What earlier releases kept is under them too. */

/** @import { Typed } from "../types.js" */
/** @import { Tally } from "./types.js" */
import { recall, remember } from "../ui/storage.js";
import { typedParts } from "./set-up/draft.js";

const KEY = /^lesson\.([^.]*)\.(.*?)(?: by (total|difference|product|highest)| how many (.*))?$/s;
const STEP_WITH_LIST = /^(spinner|bag)\s+(.*?)(\s+[x×*]\s*\d+)?$/i;

/**
 * Three digits, to be copied by hand. They are drawn once for this browser.
 * @param {"seed" | "bag"} purpose
 */
export function ownNumber(purpose) {
  const number = recall(`own.${purpose}`, String(100 + Math.floor(Math.random() * 900)));
  remember(`own.${purpose}`, number);
  return number;
}

/** A lesson that is taken again has the same seed, so that its printed key stays right. */
export const usualSeed = () => lastLesson()?.seed ?? ownNumber("seed");

/** @param {Typed} settings */
export const keepLesson = (settings) => remember("latestLesson", settings);

/** @returns {Typed | undefined} */
export function lastLesson() {
  const older = recall("lastLesson", /** @type {Typed | undefined} */ (undefined));
  return recall("latestLesson", older && respelled(older));
}

/**
 * Up to release 1.3, "3 red" was a label, and so was "a:2" in a spinner's own option. With their sizes they still are.
 * @param {Typed} older
 * @returns {Typed}
 */
export function respelled(older) {
  const { game, spinner, steps } = older;
  if (spinner && !game) {
    return { ...older, spinner: respelledList(spinner) };
  }
  /** @type {(step: string, kind: string, list: string, times?: string) => string} */
  const respelledStep = (_, kind, list, times = "") => `${kind} ${respelledList(list, /^(.*?)\s*:\s*(\d+)$/)}${times}`;
  const each = steps?.split(/,?\s+then\s+/i).map((step) => step.replace(STEP_WITH_LIST, respelledStep));
  return each ? { ...older, steps: each.join(" then ") } : older;
}

/**
 * @param {string} list
 * @param {RegExp} [sized] finds an item's label and size, in a list that could have sizes
 */
function respelledList(list, sized) {
  const items = list.split(/[,;，；、،؛]/).map((item) => item.trim());
  const parts = items.filter(Boolean).map((item) => {
    const [, label = item, size = 1] = sized?.exec(item) ?? [];
    return { label, size: Number(size) };
  });
  return typedParts(parts);
}

/**
 * The start of the keys under which an experiment's work is kept. Its spelling must never change.
 * @param {Tally} sample
 */
export function keptAs({ game, options }) {
  const { dice, spinner, steps, outcomes, by, howMany } = options;
  // All dice have always been kept under Chicago, and a plain spinner under no name.
  const owner = game ?? (dice ? "chicago" : (["steps", "outcomes"].find((name) => name in options) ?? ""));
  const measure = [by && ` by ${by}`, howMany && ` how many ${howMany}`].join("");
  return `lesson.${owner}.${dice ?? spinner ?? steps ?? outcomes}${measure}`;
}

/**
 * The experiment that an earlier release kept under a key.
 * @param {string} key as `keptAs` spells it
 * @returns {Typed}
 */
export function experimentKeptAs(key) {
  const [, owner, spelled = "", by = "", howMany = ""] = KEY.exec(key) ?? [];
  /** @type {Record<string, Typed>} */
  const byOwner = {
    chicago: { steps: `d${spelled.replaceAll(",", " then d")}`, by: by || "total" },
    "": { steps: `spinner ${respelledList(spelled)}` },
    steps: respelled({ steps: spelled, by, howMany }),
    outcomes: { outcomes: key.slice("lesson.outcomes.".length) },
  };
  return byOwner[owner] ?? { game: owner, spinner: spelled };
}
