/** The ways to hand a lesson out: by a link, by a copy of the page, or on the board. */

/** @import { Typed } from "../../types.js" */
/** @import { Form } from "./form.js" */
/** @import { Tally } from "../types.js" */
import { backend } from "../../api.js";
import { card, div, h2, helpText, html, p, row } from "../../ui/dom.js";
import { download, downloadButton } from "../../ui/downloads.js";
import { drawInvitation } from "../../ui/invitation.js";
import { linkButton } from "../../ui/navigation.js";
import { paragraph, say } from "../../ui/sentences.js";
import { checkPicture } from "../check-picture.js";
import { NUMBERS, readyMade, settingsOf } from "../settings.js";
import { FIELDS, studentsPath } from "./form.js";

/** @param {Form} form */
export function handout({ fields, sample, invitation, isAnswered, problem }) {
  const settings = settingsOf(fields);
  const isReady = Boolean(isAnswered && settings.seed);
  const { copyFor } = backend;
  const saveCopy = () => copyFor && download("potluck-lesson.html", copyFor(studentsPath(settings)), "text/html");
  return card(
    { id: "handout", class: isReady ? "card" : "card stale" },
    h2({}, say("Hand it out")),
    p({ class: "reason" }, !settings.seed && say("Type a seed, so that everybody's results match your key.")),
    settings.seed && invitation && drawInvitation(invitation, say("Students open this, and enter their number.")),
    copyFor &&
      div(
        {},
        downloadButton({ id: "copy", disabled: !isReady }, saveCopy, say("Save a copy for students")),
        helpText(say("It is one file that opens straight into this lesson. They enter only their number.")),
      ),
    ...(sample ? board(settings, sample, isReady) : []),
    row(linkButton(problem || !settings.seed ? undefined : studentsPath(settings), say("I am a student"))),
  );
}

/**
 * Only a lesson from the shelf can be copied. Each entry has the name of the field that a student fills in.
 * @param {Typed} settings
 * @param {Tally} sample
 * @param {boolean} isReady
 */
function board(settings, sample, isReady) {
  const ready = readyMade(settings);
  const toCopy = ready && [
    [say("Lesson"), ready.name],
    ...[...NUMBERS, "bag"].map((key) => [FIELDS[key].label, settings[key]]),
    [say("Theory"), settings.theory === "false" && say("Off")],
  ];
  const entries = [...(toCopy ?? []), [say("Check picture"), isReady && checkPicture(settings, sample)]];
  const shown = entries.map(([name, value]) => value && div({}, html("dt", {}, name), html("dd", {}, value)));
  const advice = ready
    ? say("Or copy this to the board. Students open A lesson, tap I am a student, and enter it.")
    : say("A lesson of your own goes by its link or a copy, and not by the board.");
  return [
    p({}, paragraph(advice, say("Every student should have these three animals."))),
    html("dl", { id: "blackboard" }, ...shown),
  ];
}
