/** The ways for an experiment to turn out, as a list, a table or a tree. Those that give the chosen outcome are lit. */

/** @import { Path, Tally } from "../types.js" */
import { div, helpText, html, li, span, td, th, tr } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";
import { nameOf } from "../labels.js";
import { drawLabel, labelsOf } from "../things.js";

/** With more paths than these, a list or a tree has only those that are lit. */
export const MOST_LISTED = 36;
const MOST_LEAVES = 12;

/** More rows or columns than this leave no room for boxes in a table. */
const MOST_BOXES = 10;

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

/**
 * Where these paths part at a step: each label that can come up, its paths, and how many of the step's ways give it.
 * @param {Tally} sample
 * @param {Path[]} paths
 * @param {number} depth
 */
function branchesOf({ steps }, paths, depth) {
  return [...new Set(labelsOf(steps[depth]))].flatMap((label) => {
    const through = paths.filter(({ labels }) => labels[depth] === label);
    return through.length > 0 ? [{ label, through, ways: through[0].branches[depth] }] : [];
  });
}

/**
 * @param {Tally} sample
 * @param {Path[]} lit
 */
export function list(sample, lit) {
  const { paths, ways } = sample;
  // Paths that are not equally likely need room for their chances too.
  const shown = paths.length > (paths.length === ways ? MOST_LISTED : MOST_LEAVES) ? lit : paths;
  const items = shown.map((path) => {
    const labels = say("{labels:, }", { labels: path.labels.map((label) => nameOf(label, sample)) });
    return li({}, marked(lit.includes(path), html("bdi", {}, labels), chanceIfUneven(sample, path.ways)));
  });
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
    const chance = !steps[depth].out && chanceIfUneven(sample, ways, steps[depth].ways);
    return th({ scope: depth === 0 ? "row" : "col" }, drawLabel(label, sample), chance);
  }
  /** @param {Path} [path] */
  const cell = (path) =>
    td({}, path && marked(lit.includes(path), nameOf(path.outcome, sample), chanceIfUneven(sample, path.ways)));
  const rows = down.map((first) => {
    const cells = across.map(({ label }) => cell(first.through.find(({ labels }) => labels[1] === label)));
    return tr({}, heading(0, first), ...cells);
  });
  const top = tr({}, td(), ...across.map((second) => heading(1, second)));
  return html("table", { class: Math.max(down.length, across.length) > MOST_BOXES && "large" }, top, ...rows);
}

/**
 * Each branch has its chance, and each leaf the chance of its whole path. A large tree has only its lit branches, and
 * with many of those it is spread out, with no room for chances.
 * @param {Tally} sample
 * @param {Path[]} lit
 */
export function tree(sample, lit) {
  const { steps, paths, ways } = sample;
  const isWhole = hasWholeTree(sample);
  const isSpread = lit.length > MOST_LEAVES;

  /** @type {(below: Path[], depth: number) => Element} */
  function fork(below, depth) {
    const isLast = depth === steps.length - 1;
    const items = branchesOf(sample, below, depth).flatMap((branch) => {
      const isLit = branch.through.some((path) => lit.includes(path));
      const chance = !isSpread && span({ class: "branch" }, `${branch.ways}/${steps[depth].ways}`);
      const node = marked(isLit, drawLabel(branch.label, sample));
      const leaf = !isSpread && span({ class: "leaf" }, `${branch.through[0].ways}/${ways}`);
      return isWhole || isLit ? [li({}, chance, node, isLast ? leaf : fork(branch.through, depth + 1))] : [];
    });
    return html("ul", { class: isLast && "leaves", style: `--steps: ${steps.length - depth}` }, ...items);
  }
  const numbers = { lit: lit.length, all: paths.length };
  return div(
    { class: isSpread ? "tree spread" : "tree upright" },
    fork(paths, 0),
    !isWhole && helpText(say("Only the paths that lead to it are drawn: {lit} of {all}.", numbers)),
  );
}
