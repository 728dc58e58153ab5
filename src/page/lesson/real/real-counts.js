/**
 * Draws the screen for a real spinner or real dice: a teacher's classes, the chosen one's grid of counts, and its
 * tally. Writing, deleting and the like each make a step from the old classes to the new. The editor keeps the state:
 * its edit stores a step, its refresh has the engine count the grid again, and its update only draws.
 */

/** @import { State } from "./class-editor.js" */
/** @import { Class } from "./types.js" */
/** @import { Lesson } from "../types.js" */
import { button, card, div, h2, p, row } from "../../ui/dom.js";
import { csvButton, downloadButton, downloadCells, downloadCsv, fileButton } from "../../ui/downloads.js";
import { field } from "../../ui/form.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { nameOf } from "../labels.js";
import { tallyCard } from "../pool/tally.js";
import { classEditor } from "./class-editor.js";
import {
  changing,
  classOrBlank,
  clearing,
  deleting,
  fileNameOf,
  freshId,
  inserting,
  labelOf,
  leavingOutColumn,
  shownName,
  writing,
} from "./classes.js";
import { grid } from "./grid.js";
import { gridRequest, untilAnswered } from "./kept-classes.js";
import { pasting } from "./pasting.js";
import { safekeeping } from "./safekeeping.js";

/** Android goes by the types, and knows CSV under several. */
const FILES = [
  ".csv,.tsv,.txt,text/csv,text/comma-separated-values,text/tab-separated-values,text/plain,application/csv",
  ".xlsx,application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ".json,application/json",
].join();

/** @param {Lesson} lesson Its sample describes the experiment, and its settings may hide what is in a bag. */
export function realCounts(lesson) {
  const { settings, sample, keptAs, signal, show } = lesson;
  const outcomes = sample.outcomes.map(({ outcome }) => nameOf(outcome, sample));
  const students = Number(settings.students) || 1;
  const editor = classEditor(lesson, draw);
  const { takeText, takeFile, pasteCard } = pasting(lesson, editor);
  editor.refresh();

  /** @param {State} state */
  function draw(state) {
    const chosen = classOrBlank(state.classes, state.id);
    const { tally, reason } = state.grid ?? {};
    const tallyView = { ...state, tally, stale: state.stale || Boolean(reason), isHidden: Boolean(settings.hidden) };
    show(
      state.paste && pasteCard(state.paste, chosen),
      countsCard(state, chosen),
      tallyCard(sample, tallyView, editor.update),
      safekeeping(keptAs, editor),
    );
  }

  /**
   * @param {State} state
   * @param {Class} chosen
   */
  function countsCard(state, chosen) {
    const { classes, id } = state;
    const { rows = [], reason } = state.grid ?? {};
    const farRows = rows.flatMap(({ isFar }, i) => (isFar ? [i + 1] : []));
    /** @param {number} index */
    const remove = (index) =>
      editor.editUndoably(deleting(id, index), {
        label: say("Undo deleting row {row} of {name}", { row: index + 1, name: labelOf(chosen) }),
        id,
        inverse: inserting(id, index, chosen.rows[index]),
      });
    /** @param {string} name */
    const rename = (name) => editor.edit(changing(id, () => ({ name, number: undefined })));
    return card(
      { id: "counts" },
      h2({}, say("Real counts: {experiment}", { experiment: settings.hidden ? sample.secretPhrase : sample.phrase })),
      classTabs(classes, chosen),
      field("class", { key: "name", label: say("Name of this class") }, shownName(chosen), undefined, rename),
      p(
        { class: "help" },
        say("Type the counts, paste them, or drop a file here. Tap a row's number to leave it out."),
      ),
      ...grid(outcomes, chosen, students, rows, state.page ?? 0, {
        turnTo: (page) => editor.update({ page }),
        type: (spot, text) => editor.edit(writing(id, spot, [[text]])),
        remove,
        paste: takeText,
        leaveOutColumn: (column, isLeftOut) => editor.edit(leavingOutColumn(id, column, isLeftOut)),
      }),
      p({ id: "counts-reason", class: "reason", role: "status" }, reason),
      p(
        { id: "far", class: "note" },
        farRows.length > 0 &&
          say("Check {count|row|rows} {rows}: {count|its total is|their totals are} far from the rest.", {
            count: farRows.length,
            rows: farRows,
          }),
      ),
      tools(state, chosen),
    );
  }

  /**
   * @param {Class[]} classes
   * @param {Class} chosen It has a tab even before anything is kept in it.
   */
  function classTabs(classes, chosen) {
    const tabs = [...new Set([...classes, chosen])]
      .filter(({ isCleared }) => !isCleared)
      .map((each) => button({ "aria-pressed": each === chosen }, () => editor.refresh({ id: each.id }), labelOf(each)));
    const add = button({}, () => editor.refresh({ id: freshId() }), say("New class"));
    return div({ id: "classes", class: "row" }, ...tabs, add);
  }

  /**
   * It has the class's names, or else a number for each student. A translated heading keeps its English, which the
   * engine is sure to know.
   * @param {Class} chosen
   */
  function downloadBlankSheet(chosen) {
    const names = chosen.rows.map(([name]) => name).filter(Boolean);
    const numbers = Array.from({ length: students }, (_, i) => String(i + 1));
    const lines = (names.length > 0 ? names : numbers).map((name) => [name, ...outcomes.map(() => "")]);
    const headings = sample.outcomes.map(({ outcome }, i) => {
      const shown = String(outcomes[i]).replaceAll("\u200B", "");
      return shown === outcome ? outcome : `${shown} (${outcome})`;
    });
    downloadCells(fileNameOf(chosen, "blank-sheet.csv"), [[String(say("Name")), ...headings], ...lines]);
  }

  /**
   * @param {State} state
   * @param {Class} chosen
   */
  function tools({ classes, id, undos, grid: read }, chosen) {
    const undo = undos.at(-1);
    const clear = () =>
      editor.editUndoably(clearing(id, true), {
        label: say("Undo clearing {name}", { name: labelOf(chosen) }),
        id,
        inverse: clearing(id, false),
      });
    const download = () => downloadCsv(fileNameOf(chosen, "real-counts.csv"), "tally", gridRequest(chosen, lesson));
    const isDisabled = !read?.tally || Boolean(read.reason);
    return row(
      fileButton(say("Open a file"), FILES, takeFile),
      downloadButton({}, () => downloadBlankSheet(chosen), say("Download a blank sheet")),
      csvButton(() => untilAnswered(download, signal).catch(notify), isDisabled),
      button({ disabled: !classes.includes(chosen) }, clear, say("Clear")),
      undo && button({ id: "undo" }, () => editor.takeBack(undo), undo.label),
    );
  }
}
