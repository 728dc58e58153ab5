/** Why an outcome or an event has its chance, in whichever views suit the experiment. */

/** @import { Looking, Showing } from "./tally.js" */
/** @import { Tally } from "../types.js" */
import { button, div, h3, helpText, p, row } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";
import { drawThings, hasContents } from "../things.js";
import { eventChart, shareOf } from "./event-chart.js";
import { hasTree, list, MOST_LISTED, table, tree } from "./ways.js";

/**
 * @param {Tally} sample
 * @param {Looking & Showing} state
 * @param {(looking: Looking) => unknown} look
 * @param {Element | false} bars if there is no room for them beside it
 */
export function theory(sample, { tally, lit, view }, look, bars) {
  const { outcomes, steps, event, paths } = sample;
  const likeliest = outcomes.reduce((best, each) => (Number(each.ways) > Number(best.ways) ? each : best));
  const chosen = outcomes.find(({ outcome }) => outcome === lit) ?? event ?? likeliest;
  const seen = "outcomes" in chosen ? tally?.event : tally?.outcomes[outcomes.indexOf(chosen)];
  const litOutcomes = "outcomes" in chosen ? chosen.outcomes : [chosen.outcome];
  const litPaths = paths.filter(({ outcome }) => litOutcomes.includes(outcome));
  const canDraw = paths.length > 0 && litPaths.length <= MOST_LISTED;
  const isOneThing = steps.length === 1 && hasContents(steps[0]);

  const views = [
    bars && { id: "bars", name: say("Bars"), draw: () => bars },
    steps.length === 2 && paths.length > 0 && { id: "table", name: say("Table"), draw: () => table(sample, litPaths) },
    hasTree(sample) && canDraw && { id: "tree", name: say("Tree"), draw: () => tree(sample, litPaths) },
    isOneThing && { id: "inside", name: say("Inside"), draw: () => drawThings(steps, false) },
    event &&
      tally?.running.length !== 0 && { id: "chart", name: say("Chart"), draw: () => eventChart(sample, tally, true) },
    canDraw && { id: "list", name: say("List"), draw: () => list(sample, litPaths) },
  ].flatMap((each) => each || []);
  const shown = views.find(({ id }) => id === view) ?? views.at(0);
  const tabs = views.map(({ id, name }) =>
    button({ "aria-pressed": id === shown?.id }, () => look({ view: id }), name),
  );
  const drawn = shown?.draw() ?? p({}, say("There are too many ways to draw them all."));
  const headline = say("The chance of {event} is {chance}.", { event: chosen.phrase, chance: chosen.chance ?? "" });
  return div(
    { id: "theory" },
    h3({ id: "why", role: "status" }, headline),
    row(
      tally && seen && p({ id: "seen" }, say("It came up in {share}.", { share: shareOf(seen.count, tally.trials) })),
      tabs.length > 1 && div({ class: "row", role: "group", "aria-label": say("Show it as") }, ...tabs),
    ),
    div({ id: "ways", tabindex: 0, role: "group", "aria-label": say("The ways") }, drawn),
    helpText(say("Tap an outcome. Its line marks the count to expect.")),
  );
}
