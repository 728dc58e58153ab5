/** How the fraction of successes has moved as the trials added up. */

/** @import { Words } from "../../ui/sentences.js" */
/** @import { Tally } from "../types.js" */
import { div, h3, svg, svgText } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";
import { isReal } from "../things.js";

const WIDTH = 260;
const HEIGHT = 170;

/** A chance with more signs than this is shown as a percentage. */
const LONGEST_FRACTION = 7;

/** @param {number} share */
const heightOf = (share) => HEIGHT * (1 - share);

/**
 * @param {number} x
 * @param {number} share
 * @param {string} anchor
 * @param {Words} text
 */
const label = (x, share, anchor, text) => svgText({ x, y: heightOf(share), "text-anchor": anchor }, text);

/**
 * @param {number} count
 * @param {number} trials
 */
export const shareOf = (count, trials) =>
  say("{count} of {trials}, or {share:1%}", { count, trials, share: count / trials });

/**
 * Real counts have no order, and so only the heading.
 * @param {Tally} sample which has an event
 * @param {Tally | undefined} tally
 * @param {boolean} withChance
 */
export function eventChart(sample, tally, withChance) {
  const { trials = 0, running = [], event } = tally ?? {};
  const chance = sample.event?.probability ?? 0;
  const exact = (withChance && sample.event?.fraction) || "";
  const fraction = exact.length > LONGEST_FRACTION ? say("{chance:1%}", { chance }) : exact;
  const points = running.map(([soFar, share]) => `${(WIDTH * soFar) / trials},${heightOf(share)}`);
  const about = withChance
    ? say("The fraction so far, beside its chance of {fraction}", { fraction })
    : say("The fraction so far");
  const viewBox = `-62 -14 ${WIDTH + 78 + 11 * String(fraction).length} ${HEIGHT + 44}`;
  const chart = svg(
    "svg",
    { id: "running", viewBox, role: "img", "aria-label": about },
    svg("path", { class: "axes", d: `M0 0v${HEIGHT}h${WIDTH}` }),
    withChance && svg("path", { class: "chance-line", d: `M0 ${heightOf(chance)}h${WIDTH}` }),
    svg("polyline", { points: [...points, points.at(-1)].join(" ") }),
    ...[0, 0.5, 1].map((share) => label(-6, share, "end", say("{share:0%}", { share }))),
    withChance && label(WIDTH + 6, chance, "start", fraction),
    label(WIDTH, -0.11, "end", say("After {trials}", { trials })),
  );
  const heading = h3(
    {},
    say("{event:capital}", { event: sample.event?.phrase ?? "" }),
    event && ": ",
    event && shareOf(event.count, trials),
  );
  const hasOrder = tally ? running.length > 0 : !isReal(sample);
  return div({ id: "event" }, !withChance && heading, hasOrder && chart);
}
