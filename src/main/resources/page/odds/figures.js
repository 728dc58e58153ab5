/** Arranges the server's figures into columns, which the charts and the tables both show. */

/** @import { Measure, Odds, Results } from "../types.js" */

/**
 * @typedef {{ exact: Odds, classic?: Odds, observed?: Results }} Answers
 * @typedef {{ name: "Exact" | "Classic" | "Observed", values: number[] }} Column
 * @typedef {{ labels: string[], columns: Column[] }} Figures
 */

const MOST_BANDS = 45;

/** The rare values beyond this share of all games go into one last band. */
const SHOWN = 0.995;

/**
 * What varies from game to game: a race's rounds, or a contest's score.
 * @param {Odds} odds
 */
export function headline(odds) {
  return /** @type {Measure} */ (odds.rounds ?? odds.score);
}

/**
 * @param {Answers} answers
 * @param {string[]} labels
 * @param {(odds: Odds) => number[]} values
 * @returns {Figures}
 */
function figures({ exact, classic, observed }, labels, values) {
  /** @type {[Column["name"], Odds | undefined][]} */
  const sources = [
    ["Exact", exact],
    ["Classic", classic],
    ["Observed", observed],
  ];
  return { labels, columns: sources.flatMap(([name, odds]) => (odds ? [{ name, values: values(odds) }] : [])) };
}

/** @param {Answers} answers */
export function winners(answers) {
  const { wins, tie } = answers.exact;
  const labels = [...wins.map((_, seat) => `Seat ${seat + 1}`), ...(tie > 0 ? ["Tie"] : [])];
  return figures(answers, labels, (odds) => [...odds.wins, odds.tie].slice(0, labels.length));
}

/** @param {Answers} answers */
export function summary(answers) {
  return figures(answers, ["Mean", "Standard deviation", "Least", "Median", "95th percentile"], (odds) => {
    const { mean, sd, min, median, p95 } = headline(odds);
    return [mean, sd, min, median, p95];
  });
}

/** @param {Answers} answers */
export function hits(answers) {
  const labels = (answers.exact.targets ?? []).map(({ target, fraction }) => `${target} (${fraction})`);
  return figures(answers, labels, (odds) => (odds.targets ?? []).map(({ probability }) => probability));
}

/** @param {Measure} measure */
function usualMost({ distribution }) {
  let reached = 0;
  return (distribution.find(({ probability }) => (reached += probability) >= SHOWN) ?? distribution[0]).value;
}

/** @param {Answers} answers */
export function spread(answers) {
  const calculated = [answers.exact, answers.classic ?? answers.exact].map(headline);
  const least = Math.min(...calculated.map(({ min }) => min));
  const values = Math.max(...calculated.map(usualMost)) - least + 1;
  const width = Math.ceil(values / MOST_BANDS);
  const bands = Math.ceil(values / width);
  const labels = Array.from({ length: bands }, (_, band) => {
    const low = least + band * width;
    return width === 1 ? String(low) : `${low}–${low + width - 1}`;
  });
  const beyond = least + bands * width;
  if (calculated.some(({ distribution }) => distribution.some(({ value }) => value >= beyond))) {
    labels.push(`${beyond}+`);
  }
  return figures(answers, labels, (odds) => {
    const shares = labels.map(() => 0);
    for (const { value, probability } of headline(odds).distribution) {
      shares[Math.min(Math.floor((value - least) / width), shares.length - 1)] += probability;
    }
    return shares;
  });
}
