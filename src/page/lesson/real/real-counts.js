/**
 * Draws the screen for a real spinner or real dice: a teacher's classes, the chosen one's grid of counts, and its
 * tally. Writing, deleting and the like each make a step from the old classes to the new. The editor keeps the state:
 * its edit stores a step, its refresh has the engine read the grid again, and its update only draws.
 *
 * The engine's answer is the sheet, which says what was counted and which lines it doubts. If it refuses the grid there
 * is a reason, and the tally on show is then of the good cells alone.
 */

/** @import { State } from "./class-editor.js" */
/** @import { Class } from "./classes.js" */
/** @import { Decision, Lesson } from "../types.js" */
import { button, card, div, h2, notify, p, row } from "../../ui/dom.js";
import { csvButton, downloadCsv, fileButton } from "../../ui/downloads.js";
import { field } from "../../ui/form.js";
import { tallyCard } from "../pool/tally.js";
import { classEditor } from "./class-editor.js";
import {
  adding,
  changing,
  classOrBlank,
  clearing,
  deciding,
  deleting,
  fileNameOf,
  freshId,
  labelOf,
  restoring,
  writing,
} from "./classes.js";
import { grid } from "./grid.js";
import { tallyRequest } from "./kept-classes.js";
import { pasting } from "./pasting.js";
import { doubtList } from "./sheet.js";

const NAME = { key: "name", label: "Name of this class" };
const HELP = "Type the counts, paste them, or open a file. Tap a row's number to leave it out, or to count it.";

/** Android goes by the types, and knows CSV under several. */
const SHEET_FILES =
  ".csv,.tsv,.txt,text/csv,text/comma-separated-values,text/tab-separated-values,text/plain,application/csv";

/** @param {Lesson} lesson Its sample describes the experiment, and its settings may hide what is in a bag. */
export function realCounts(lesson) {
  const { settings, sample, show } = lesson;
  const outcomes = sample.outcomes.map(({ outcome }) => outcome);
  const editor = classEditor(lesson, draw);
  const { takeText, takeFile, pasteCard } = pasting(lesson, editor);
  editor.refresh();

  /** @param {State} state */
  function draw(state) {
    const { classes, id, paste, reason } = state;
    const chosen = classOrBlank(classes, id);
    const tallyView = { ...state, stale: Boolean(reason), isHidden: Boolean(settings.hidden) };
    show(paste && pasteCard(paste, chosen), countsCard(state, chosen), tallyCard(sample, tallyView, editor.update));
  }

  /**
   * @param {State} state
   * @param {Class} chosen
   */
  function countsCard(state, chosen) {
    const { classes, id, sheet, tally, reason } = state;
    /** @param {Decision} decision */
    const decide = (decision) => editor.edit(deciding(id, decision, outcomes.length));
    /** @param {number} index */
    const remove = (index) =>
      editor.editUndoably(deleting(id, index), {
        what: `deleting row ${index + 1} of ${labelOf(chosen)}`,
        id,
        inverse: adding(id, [chosen.rows[index]], index),
      });
    return card(
      { id: "counts" },
      h2({}, `Real counts for ${settings.hidden ? sample.secretPhrase : sample.phrase}`),
      classTabs(classes, chosen),
      field("class", NAME, chosen.name, undefined, (name) => editor.edit(changing(id, () => ({ name })))),
      p({ class: "help" }, HELP),
      grid(outcomes, chosen.rows, Number(settings.students) || 1, sheet, {
        type: (spot, text) => editor.edit(writing(id, spot, [[text]])),
        remove,
        paste: takeText,
        decide,
      }),
      doubtList(sheet, decide),
      p({ id: "counts-reason", class: reason && "reason", role: "status" }, reason ?? tally?.reading),
      tools(state, chosen),
    );
  }

  /**
   * @param {Class[]} classes
   * @param {Class} chosen It has a tab even before anything is kept in it.
   */
  function classTabs(classes, chosen) {
    const tabs = (classes.includes(chosen) ? classes : [...classes, chosen]).map((each) =>
      button({ "aria-pressed": each === chosen }, () => editor.refresh({ id: each.id }), labelOf(each)),
    );
    const add = button({}, () => editor.refresh({ id: freshId() }), "New class");
    return div({ id: "classes", class: "row" }, ...tabs, add);
  }

  /**
   * @param {State} state
   * @param {Class} chosen
   */
  function tools({ classes, id, undos, sheet }, chosen) {
    const undo = undos.at(-1);
    const shownNext = classes.filter((each) => each !== chosen).at(-1)?.id;
    const clear = () =>
      editor.editUndoably(
        clearing(id),
        { what: `clearing ${labelOf(chosen)}`, id, inverse: restoring(chosen) },
        shownNext,
      );
    const download = () => downloadCsv(fileNameOf(chosen), "tally", tallyRequest(chosen, lesson)).catch(notify);
    const isDisabled = !sheet?.tally;
    return row(
      fileButton("Open a file", SHEET_FILES, (picked) => takeFile(picked).catch(notify)),
      csvButton(download, isDisabled),
      button({}, clear, "Clear"),
      undo && button({ id: "undo" }, () => editor.takeBack(undo), `Undo ${undo.what}`),
    );
  }
}
