/** Why an outcome or an event has its chance, in whichever views suit the experiment. */

/** @import { Looking, Showing } from "./tally.js" */
/** @import { Tally } from "../types.js" */
import { button, div, h3, p, row } from "../../ui/dom.js";
import { breakable, drawThings, hasContents } from "../things.js";
import { eventChart, shareOf } from "./event-chart.js";
import { hasTree, list, MOST_LISTED, table, tree } from "./ways.js";

/**
 * @param {Tally} sample
 * @param {Looking & Showing} state
 * @param {(looking: Looking) => unknown} look
 * @param {Element | false} bars if there is no room for them beside it
 */
export function theory(sample, { tally, lit, view }, look, bars) {
  const { outcomes, steps, event } = sample;
  const likeliest = outcomes.reduce((best, each) => (Number(each.ways) > Number(best.ways) ? each : best));
  const chosen = outcomes.find(({ outcome }) => outcome === lit) ?? event ?? likeliest;
  const seen = chosen === event ? tally?.event : tally?.outcomes.find(({ phrase }) => phrase === chosen.phrase);
  const names = "outcomes" in chosen ? chosen.outcomes : [chosen.outcome];
  const litPaths = sample.paths.filter(({ outcome }) => names.includes(outcome));
  const hasPaths = sample.paths.length > 0;
  const canDraw = hasPaths && litPaths.length <= MOST_LISTED;

  /** @type {Record<string, false | undefined | (() => Element)>} */
  const views = {
    Bars: bars && (() => bars),
    Table: steps.length === 2 && hasPaths && (() => table(sample, litPaths)),
    Tree: hasTree(sample) && canDraw && (() => tree(sample, litPaths)),
    Inside: steps.length === 1 && hasContents(steps[0]) && (() => drawThings(steps, false)),
    Chart: event && tally?.running.length !== 0 && (() => eventChart(sample, tally, true)),
    List: canDraw && (() => list(sample, litPaths)),
  };
  const offered = Object.keys(views).filter((name) => views[name]);
  const shown = offered.find((name) => name === view) ?? offered[0];
  const drawView = views[shown] || (() => p({}, "There are too many ways to draw them all."));
  const tabs = offered.map((name) => button({ "aria-pressed": name === shown }, () => look({ view: name }), name));
  return div(
    { id: "theory" },
    h3({ id: "why", role: "status" }, `The chance of ${breakable(chosen.phrase)} is ${chosen.chance}`),
    row(
      tally && seen && p({ id: "seen" }, `It came up in ${shareOf(seen.count, tally.trials)}.`),
      tabs.length > 1 && div({ class: "row", role: "group", "aria-label": "Show it as" }, ...tabs),
    ),
    div({ id: "ways", tabindex: 0, role: "group", "aria-label": "The ways" }, drawView()),
    p({ class: "help" }, "Tap an outcome. Its line marks the count to expect."),
  );
}
