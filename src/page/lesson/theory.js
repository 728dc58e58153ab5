/** Why an outcome or an event has its chance: all the ways for it to happen, as a list, a table or a tree. */

/** @import { Looking, Showing } from "./tally.js" */
/** @import { Path, Tally } from "./types.js" */
import { button, div, h3, html, li, p, span, td, th, tr } from "../dom.js";
import { eventChart } from "./event-chart.js";
import { drawLabel, drawThings, hasContents } from "./things.js";

/** With more paths than these, a list or a tree has only those that are lit. */
const MOST_LISTED = 36;
const MOST_LEAVES = 12;

/**
 * @param {Tally} sample
 * @param {Looking & Showing} state
 * @param {(looking: Looking) => unknown} look
 */
export function theory(sample, { tally, lit, view }, look) {
  const { outcomes, steps, event } = sample;
  const likeliest = outcomes.reduce((best, each) => (Number(each.ways) > Number(best.ways) ? each : best));
  const chosen = outcomes.find(({ outcome }) => outcome === lit) ?? event ?? likeliest;
  const names = "outcomes" in chosen ? chosen.outcomes : [chosen.outcome];
  const litPaths = sample.paths.filter(({ outcome }) => names.includes(outcome));
  const hasPaths = sample.paths.length > 0;
  const canDraw = hasPaths && litPaths.length <= MOST_LISTED;

  /** @type {Record<string, false | undefined | (() => Element)>} */
  const views = {
    Table: steps.length === 2 && hasPaths && (() => table(sample, litPaths)),
    Tree: [2, 3].includes(steps.length) && canDraw && (() => tree(sample, litPaths)),
    Inside: steps.length === 1 && hasContents(steps[0]) && (() => drawThings(steps, false)),
    List: canDraw && (() => list(sample, litPaths)),
    Chart: event && (() => eventChart(sample, tally, true)),
  };
  const offered = Object.keys(views).filter((name) => views[name]);
  const shown = offered.find((name) => name === view) ?? offered[0];
  const drawView = views[shown] || (() => p({}, "There are too many ways to draw them all."));
  const tabs = offered.map((name) => button({ "aria-pressed": name === shown }, () => look({ view: name }), name));
  return div(
    { id: "theory" },
    h3({ id: "why", role: "status" }, `The chance of ${chosen.phrase} is ${chosen.chance}`),
    tabs.length > 1 && div({ class: "row", role: "group", "aria-label": "Show it as" }, ...tabs),
    div({ id: "ways", tabindex: 0, role: "group", "aria-label": "The ways" }, drawView()),
    p({ class: "help" }, "Tap an outcome for its chance. The line on its bar is the count that we expect."),
  );
}

/**
 * @param {boolean} isLit
 * @param {...import("../dom.js").Child} content
 */
const marked = (isLit, ...content) => html(isLit ? "mark" : "span", { class: "way" }, ...content);

/**
 * @param {number} ways
 * @param {number | null} all
 */
const fraction = (ways, all) => html("small", {}, ` ${ways}/${all}`);

/**
 * Where paths are not equally likely, each needs its chance.
 * @param {Tally} sample
 * @param {Path} path
 */
const chanceIfUneven = ({ paths, ways }, path) => paths.length !== ways && fraction(path.ways, ways);

/**
 * @param {Tally} sample
 * @param {Path[]} lit
 */
function list(sample, lit) {
  const shown = sample.paths.length > MOST_LISTED ? lit : sample.paths;
  const items = shown.map((path) =>
    li({}, marked(lit.includes(path), drawLabel(path.labels.join(", ")), chanceIfUneven(sample, path))),
  );
  return html("ul", { class: "list" }, ...items);
}

/**
 * The first step runs down the side, and the second across.
 * @param {Tally} sample
 * @param {Path[]} lit
 */
function table(sample, lit) {
  const [down, across] = sample.steps;
  /** @type {(scope: string, step: Tally["steps"][0], place: number) => Element} */
  function heading(scope, { branches, ways }, place) {
    return th(
      { scope },
      drawLabel(branches[place].label),
      sample.paths.length !== sample.ways && fraction(branches[place].ways, ways),
    );
  }
  const rows = down.branches.map(({ label }, place) => {
    const paths = sample.paths.filter(({ labels }) => labels[0] === label);
    const cells = paths.map((path) =>
      td({}, marked(lit.includes(path), path.outcome.replaceAll("+", "+\u200B"), chanceIfUneven(sample, path))),
    );
    return tr({}, heading("row", down, place), ...cells);
  });
  const top = tr({}, td(), ...across.branches.map((_, place) => heading("col", across, place)));
  const size = Math.max(down.branches.length, across.branches.length);
  const letters = Math.max(...sample.outcomes.map(({ outcome }) => outcome.length));
  const style = `--across: ${Math.max(size, (across.branches.length * letters) / 3)}`;
  return html("table", { class: size > 10 && "large", style }, top, ...rows);
}

/**
 * Each branch has its chance, and each leaf the chance of its whole path. A large tree has only its lit branches.
 * @param {Tally} sample
 * @param {Path[]} lit
 */
function tree(sample, lit) {
  const { steps, paths, ways } = sample;
  const isWhole = paths.length <= MOST_LEAVES;

  /** @type {(below: Path[], depth: number) => Element} */
  function fork(below, depth) {
    const items = steps[depth].branches.flatMap((branch) => {
      const through = below.filter(({ labels }) => labels[depth] === branch.label);
      if (through.length === 0) {
        return [];
      }
      const isLit = through.some((path) => lit.includes(path));
      const node = marked(isLit, drawLabel(branch.label), isWhole && fraction(branch.ways, steps[depth].ways));
      const isLeaf = depth === steps.length - 1;
      const end = isWhole && span({ class: "leaf" }, `${through[0].ways}/${ways}`);
      return [li({}, node, isLeaf ? end : fork(through, depth + 1))];
    });
    return html("ul", { class: depth === steps.length - 1 && "leaves" }, ...items);
  }
  const letters = steps.map(({ branches }) => Math.max(...branches.map(({ label }) => label.length)) + 8);
  const size = isWhole
    ? Math.max(paths.length * 0.8, letters.reduce((sum, each) => sum + each) / 5)
    : Math.max(7, 9 * (steps.length - 2), ...steps.map(({ branches }) => branches.length));
  return div(
    { class: `tree ${isWhole ? "" : "pruned"} of-${steps.length}`, style: `--across: ${size}` },
    fork(isWhole ? paths : lit, 0),
    !isWhole && p({ class: "help" }, `Only these ${lit.length} of the ${paths.length} paths lead to it.`),
  );
}
