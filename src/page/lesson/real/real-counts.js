/** The screen for a real spinner or real dice: a teacher's classes, the chosen one's grid of counts, and its tally. */

/** @import { State } from "./class-editor.js" */
/** @import { Class } from "./types.js" */
/** @import { Lesson } from "../types.js" */
import { button, card, div, h2, helpText, p, row } from "../../ui/dom.js";
import { csvButton, downloadButton, downloadCells, downloadCsv, fileButton } from "../../ui/downloads.js";
import { field } from "../../ui/form.js";
import { range } from "../../ui/lists.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { nameOf, outcomesOf } from "../labels.js";
import { tallyCard } from "../pool/tally.js";
import { classEditor } from "./class-editor.js";
import { classOrBlank, clearing, fileNameOf, freshId, labelOf, shownName } from "./classes.js";
import { grid } from "./grid.js";
import { gridRequest, storedClasses, untilAnswered } from "./kept-classes.js";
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
  const editor = classEditor(lesson, draw);
  const { takeText, takeFile, pasteCard } = pasting(lesson, editor);
  editor.refresh();

  /** @param {State} state */
  function draw(state) {
    const { tally, reason } = state.grid ?? {};
    show(
      state.paste && pasteCard(state.paste),
      countsCard(state),
      tallyCard(lesson, { ...state, tally, stale: state.stale || Boolean(reason) }, editor.update),
      safekeeping(keptAs, editor),
    );
  }

  /** @param {State} state */
  function countsCard({ id, undos, grid: read }) {
    const { rows = [], tally, reason } = read ?? {};
    const classes = storedClasses(keptAs);
    const chosen = classOrBlank(classes, id);
    const farRows = rows.flatMap(({ isFar }, i) => (isFar ? [i + 1] : []));
    const undo = undos.at(-1);
    /** @param {string} name */
    const rename = (name) => editor.edit(() => ({ name, number: undefined }));
    const clear = () =>
      editor.editUndoably(clearing(true), clearing(false), say("Undo clearing {name}", { name: labelOf(chosen) }));
    const download = () => downloadCsv(fileNameOf(chosen, "real-counts.csv"), "tally", gridRequest(chosen, lesson));
    return card(
      { id: "counts" },
      h2({}, say("Real counts: {experiment}", { experiment: settings.hidden ? sample.secretPhrase : sample.phrase })),
      classTabs(classes, chosen),
      field("class", { key: "name", label: say("Name of this class") }, shownName(chosen), undefined, rename),
      helpText(say("Type the counts, paste them, or drop a file here. Tap a row's number to leave it out.")),
      ...grid(lesson, chosen, editor, takeText),
      p({ id: "counts-reason", class: "reason", role: "status" }, reason),
      p(
        { id: "far", class: "note" },
        farRows.length > 0 &&
          say("Check {count|row|rows} {rows}: {count|its total is|their totals are} far from the rest.", {
            count: farRows.length,
            rows: farRows,
          }),
      ),
      row(
        fileButton(say("Open a file"), FILES, takeFile),
        downloadButton({}, () => downloadBlankSheet(lesson, chosen), say("Download a blank sheet")),
        csvButton(() => untilAnswered(download, signal).catch(notify), !tally || Boolean(reason)),
        button({ disabled: !classes.includes(chosen) }, clear, say("Clear")),
        undo && button({ id: "undo" }, () => editor.takeBack(undo), undo.label),
      ),
    );
  }

  /**
   * @param {Class[]} classes
   * @param {Class} chosen It has a tab even before anything is kept in it.
   */
  function classTabs(classes, chosen) {
    const tabs = [...new Set([...classes, chosen])]
      .filter(({ isCleared }) => !isCleared)
      .map((each) => button({ "aria-pressed": each === chosen }, () => editor.refresh(each.id), labelOf(each)));
    const add = button({}, () => editor.refresh(freshId()), say("New class"));
    return div({ id: "classes", class: "row" }, ...tabs, add);
  }
}

/**
 * It has the class's names, or else a number for each student. A translated heading keeps its English, which the
 * engine is sure to know.
 * @param {Lesson} lesson
 * @param {Class} chosen
 */
function downloadBlankSheet({ settings, sample }, chosen) {
  const headings = outcomesOf(sample).map((outcome) => {
    const shown = String(nameOf(outcome, sample)).replaceAll("\u200B", "");
    return shown === outcome ? outcome : `${shown} (${outcome})`;
  });
  const names = chosen.rows.map(([name]) => name).filter(Boolean);
  const numbers = range(Number(settings.students) || 1).map((i) => String(i + 1));
  const lines = (names.length > 0 ? names : numbers).map((name) => [name, ...headings.map(() => "")]);
  downloadCells(fileNameOf(chosen, "blank-sheet.csv"), [[String(say("Name")), ...headings], ...lines]);
}
