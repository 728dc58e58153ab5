/** The ways for an experiment to turn out, as a list, a table or a tree. Those that give the chosen outcome are lit. */

/** @import { Path, Tally } from "../types.js" */
import { div, html, li, p, span, td, th, tr } from "../../ui/dom.js";
import { breakable, drawLabel } from "../things.js";

/** With more paths than these, a list or a tree has only those that are lit. */
export const MOST_LISTED = 36;
const MOST_LEAVES = 12;

/** More rows or columns than this leave no room for boxes in a table, or for one trunk in a tree. */
const MOST_BRANCHES = 10;

/** @param {Tally} sample */
export const hasTree = ({ steps, paths }) => [2, 3].includes(steps.length) && paths.length > 0;

/** @param {Tally} sample */
export const hasWholeTree = (sample) => hasTree(sample) && sample.paths.length <= MOST_LEAVES;

/**
 * @param {boolean} isLit
 * @param {...import("../../ui/dom.js").Child} content
 */
const marked = (isLit, ...content) => html(isLit ? "mark" : "span", { class: "way" }, ...content);

/**
 * Where paths are not equally likely, each needs its chance. Without brackets, "2 1/5" would be one number.
 * @param {Tally} sample
 * @param {number} ways
 * @param {number | null} all
 */
const chanceIfUneven = (sample, ways, all = sample.ways) =>
  sample.paths.length !== sample.ways && html("small", {}, ` (${ways}/${all})`);

/** @param {Path[]} paths */
const waysOf = (paths) => paths.reduce((sum, { ways }) => sum + ways, 0);

/**
 * Where these paths part at a step: each label that can come up, its paths, and how many of the step's ways give it.
 * Those depend on the paths, since a counter that stays out cannot come up again.
 * @param {Pick<Tally, "steps">} sample
 * @param {Path[]} paths
 * @param {number} depth
 */
export function branchesOf({ steps }, paths, depth) {
  const labels = new Set(steps[depth].parts.map(({ label }) => label));
  const branches = [...labels].map((label) => {
    const through = paths.filter((path) => path.labels[depth] === label);
    return { label, through, ways: Math.round((steps[depth].ways * waysOf(through)) / waysOf(paths)) };
  });
  return branches.filter(({ through }) => through.length > 0);
}

/**
 * @param {Tally} sample
 * @param {Path[]} lit
 */
export function list(sample, lit) {
  const shown = sample.paths.length > MOST_LISTED ? lit : sample.paths;
  const items = shown.map((path) =>
    li({}, marked(lit.includes(path), drawLabel(path.labels.join(", ")), chanceIfUneven(sample, path.ways))),
  );
  return html("ul", { class: "list" }, ...items);
}

/**
 * The first step runs down the side, and the second across. What cannot happen is a gap.
 * @param {Tally} sample
 * @param {Path[]} lit
 */
export function table(sample, lit) {
  const { steps, paths } = sample;
  const [down, across] = steps.map((_, depth) => branchesOf(sample, paths, depth));
  /** @type {(depth: number, branch: { label: string, ways: number }) => Element} */
  function heading(depth, { label, ways }) {
    // After a draw that stays out, a column has another chance in each row.
    const chance = chanceIfUneven(sample, ways, steps[depth].ways);
    return th({ scope: depth === 0 ? "row" : "col" }, drawLabel(label), chance);
  }
  /** @param {Path} [path] */
  const cell = (path) =>
    td({}, path && marked(lit.includes(path), breakable(path.outcome), chanceIfUneven(sample, path.ways)));
  const rows = down.map((first) => {
    const cells = across.map(({ label }) => cell(first.through.find(({ labels }) => labels[1] === label)));
    return tr({}, heading(0, first), ...cells);
  });
  const top = tr({}, td(), ...across.map((second) => heading(1, second)));
  return html("table", { class: Math.max(down.length, across.length) > MOST_BRANCHES && "large" }, top, ...rows);
}

/**
 * Each branch has its chance, and each leaf the chance of its whole path. A large tree has only its lit branches.
 * @param {Tally} sample
 * @param {Path[]} lit
 */
export function tree(sample, lit) {
  const { steps, paths, ways } = sample;
  const isWhole = hasWholeTree(sample);
  const isSpread = !isWhole && (steps.length > 2 || branchesOf(sample, lit, 0).length > MOST_BRANCHES);

  /** @type {(below: Path[], depth: number) => Element} */
  function fork(below, depth) {
    const isLast = depth === steps.length - 1;
    const items = branchesOf(sample, below, depth).flatMap((branch) => {
      const isLit = branch.through.some((path) => lit.includes(path));
      const chance = !isSpread && span({ class: "branch" }, `${branch.ways}/${steps[depth].ways}`);
      const node = marked(isLit, drawLabel(branch.label));
      const leaf = isWhole && span({ class: "leaf" }, `${branch.through[0].ways}/${ways}`);
      return isWhole || isLit ? [li({}, chance, node, isLast ? leaf : fork(branch.through, depth + 1))] : [];
    });
    return html("ul", { class: isLast && "leaves", style: `--steps: ${steps.length - depth}` }, ...items);
  }
  return div(
    { class: `tree ${isWhole ? "whole" : "pruned"} ${isSpread ? "spread" : ""}` },
    fork(paths, 0),
    !isWhole && p({ class: "help" }, `Only the paths that lead to it are drawn: ${lit.length} of ${paths.length}.`),
  );
}
