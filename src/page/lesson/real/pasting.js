/** Takes pasted text, or a file, into a class: straight into its cells, or after the teacher has seen it as a sheet. */

/** @import { ClassEditor } from "./class-editor.js" */
/** @import { Class, Spot } from "./classes.js" */
/** @import { Paste } from "./preview.js" */
/** @import { Lesson } from "../types.js" */
import { ask, reasonOf } from "../../api.js";
import { button, byId, notify } from "../../ui/dom.js";
import { latestOnly } from "../../ui/state.js";
import { experimentOf } from "../settings.js";
import { bareCounts, bareNames } from "./bare-cells.js";
import { classOrBlank, COUNTED, freshId, hasCounts, labelOf, placing, writing } from "./classes.js";
import { preview, readPaste, reread } from "./preview.js";

const MOST_FILE_BYTES = 4 << 20;

/**
 * @param {Lesson} lesson
 * @param {ClassEditor} editor
 */
export function pasting({ settings, sample, signal }, { current, update, keepPaste }) {
  const experiment = experimentOf(settings);
  const outcomes = sample.outcomes.map(({ outcome }) => outcome);
  const latest = latestOnly(signal);

  /**
   * Names land where they were pasted, and so do counts, unless they may be a list of single results.
   * @param {string} text
   * @param {Spot} spot
   */
  async function takeText(text, spot) {
    const { classes, id } = current();
    const counts = bareCounts(text, spot, outcomes);
    const isBesideAName = Boolean(classOrBlank(classes, id).rows[spot.row]?.[0]);
    if (counts && (isBesideAName || counts.length === 1 || counts[0].length === outcomes.length)) {
      return keepPaste(id, writing(id, spot, counts));
    }
    const { answer: paste, problem } = await latest((stop) => readPaste(text, spot, experiment, stop));
    const names = paste && !paste.sheet.tally && bareNames(text);
    notify(reasonOf(problem) ?? "");
    if (names) {
      keepPaste(id, writing(id, { ...spot, column: 0 }, names));
    } else if (paste) {
      update({ paste });
      byId("paste").focus();
    }
  }

  /** @param {File} file */
  async function takeFile(file) {
    const { classes, id } = current();
    const text = await ask("page/text", file.slice(0, MOST_FILE_BYTES));
    return takeText(text, { row: classOrBlank(classes, id).rows.length, column: 0 });
  }

  /** @param {Paste} paste Not read yet with its latest changes. */
  async function revise(paste) {
    update({ paste });
    const { answer, problem } = await latest((stop) => reread(paste, experiment, stop));
    notify(reasonOf(problem) ?? "");
    update((state) => (answer && state.paste ? { ...state, paste: answer } : state));
  }

  /**
   * The paste as a sheet, with the ways to keep it.
   * @param {Paste} paste
   * @param {Class} chosen
   */
  function pasteCard(paste, chosen) {
    const students = paste.sheet.tally?.students ?? [];
    const rows = students.map(({ student, counts }) => [student, ...counts.map(String), COUNTED]);
    /** @type {(id: string, at: number, label: string, style?: string) => Element} */
    const choice = (id, at, label, style) =>
      button({ class: style, disabled: !rows.length }, () => keepPaste(id, placing(id, at, rows)), label);
    const choices = chosen.rows.some(hasCounts)
      ? [
          choice(freshId(), 0, "Keep as a new class", "primary"),
          choice(chosen.id, paste.spot.row, `Add to ${labelOf(chosen)}`),
        ]
      : [choice(chosen.id, paste.spot.row, "Keep it", "primary")];
    const counts = bareCounts(paste.text, paste.spot, outcomes);
    const asItIs =
      counts && button({}, () => keepPaste(chosen.id, writing(chosen.id, paste.spot, counts)), "Paste it as it is");
    const cancel = button({}, () => update({ paste: undefined }), "Cancel");
    return preview(paste, sample, (changes) => revise({ ...paste, ...changes }), ...choices, asItIs, cancel);
  }

  return { takeText, takeFile, pasteCard };
}
