/** What the worksheet and its key share. */

/** @import { Typed } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Tally } from "../types.js" */
import { button, div, html, row } from "../../ui/dom.js";
import { say } from "../../ui/sentences.js";
import { hasWholeTree } from "../pool/ways.js";
import { questionOf, readyMade } from "../settings.js";

/**
 * The teacher's question, and those of the engine's that do not repeat it. A tree is asked for only where it fits the
 * paper, and students know what is in the bag.
 * @param {Typed} settings
 * @param {Tally} sample
 * @returns {Tally["questions"]}
 */
export function questionsOf(settings, sample) {
  const text = questionOf(settings);
  const canDraw = hasWholeTree(sample) && !settings.hidden;
  const others = sample.questions.filter(
    ({ topic }) => topic !== readyMade(settings)?.topic && (topic !== "tree" || canDraw),
  );
  return text ? [{ topic: "own", text, answer: "" }, ...others] : others;
}

/**
 * @param {Child[]} tools beside the Print button
 * @param {...Child} content
 */
export const paper = (tools, ...content) =>
  div(
    {},
    row(button({ class: "primary", "data-needs-leave": true }, print, say("Print")), ...tools),
    html("article", { class: "paper" }, ...content),
  );
