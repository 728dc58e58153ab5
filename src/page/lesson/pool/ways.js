/** The ways for an experiment to turn out, as a list, a table or a tree. Those that give the chosen outcome are lit. */

/** @import { Path, Tally } from "../types.js" */
import { div, html, li, p, span, td, th, tr } from "../../ui/dom.js";
import { breakable, drawLabel } from "../things.js";

/** With more paths than these, a list or a tree has only those that are lit. */
export const MOST_LISTED = 36;
const MOST_LEAVES = 12;

/** About how much of the least writing a projector has room for, and how much a fraction with its box takes. */
const LETTERS_ACROSS = 48;
const LINES_DOWN = 12;
const FRACTION_LETTERS = 8;

/**
 * The style that lets a drawing of this size grow to fill its room on a projector.
 * @param {number} letters
 * @param {number} lines
 */
const roomFor = (letters, lines) => `--growth: ${Math.min(LETTERS_ACROSS / letters, LINES_DOWN / lines)}`;

/**
 * @param {boolean} isLit
 * @param {...import("../../ui/dom.js").Child} content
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
export function list(sample, lit) {
  const shown = sample.paths.length > MOST_LISTED ? lit : sample.paths;
  const items = shown.map((path) =>
    li({}, marked(lit.includes(path), drawLabel(path.labels.join(", ")), chanceIfUneven(sample, path))),
  );
  const letters = shown.reduce((sum, { labels }) => sum + labels.join(", ").length + FRACTION_LETTERS, 0);
  // It wraps, so it grows by the root of the room that is spare.
  const style = `--growth: ${Math.sqrt((LETTERS_ACROSS * LINES_DOWN) / (2 * letters))}`;
  return html("ul", { class: "list", style }, ...items);
}

/**
 * The first step runs down the side, and the second across.
 * @param {Tally} sample
 * @param {Path[]} lit
 */
export function table(sample, lit) {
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
      td({}, marked(lit.includes(path), breakable(path.outcome), chanceIfUneven(sample, path))),
    );
    return tr({}, heading("row", down, place), ...cells);
  });
  const top = tr({}, td(), ...across.branches.map((_, place) => heading("col", across, place)));
  const size = Math.max(down.branches.length, across.branches.length);
  const letters = Math.max(...sample.outcomes.map(({ outcome }) => outcome.length));
  const style = roomFor((across.branches.length + 1) * (letters + 2), down.branches.length + 1);
  return html("table", { class: size > 10 && "large", style }, top, ...rows);
}

/**
 * Each branch has its chance, and each leaf the chance of its whole path. A large tree has only its lit branches.
 * @param {Tally} sample
 * @param {Path[]} lit
 */
export function tree(sample, lit) {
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
  const letters = steps.map(
    ({ branches }) => Math.max(...branches.map(({ label }) => label.length)) + FRACTION_LETTERS,
  );
  const wholeRoom = roomFor(
    letters.reduce((sum, each) => sum + each, FRACTION_LETTERS),
    paths.length,
  );
  return div(
    { class: `tree ${isWhole ? "" : "pruned"} of-${steps.length}`, style: isWhole && wholeRoom },
    fork(isWhole ? paths : lit, 0),
    !isWhole && p({ class: "help" }, `Only the paths that lead to it are drawn: ${lit.length} of ${paths.length}.`),
  );
}
