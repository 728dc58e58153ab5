/** Takes pasted text, or a file, into a class: straight into its cells, or after the teacher has seen it as a sheet. */

/** @import { ClassEditor } from "./class-editor.js" */
/** @import { Paste } from "./preview.js" */
/** @import { Spot } from "./types.js" */
/** @import { Answers } from "../../types.js" */
/** @import { Words } from "../../ui/sentences.js" */
/** @import { Lesson } from "../types.js" */
import { ask, reasonOf } from "../../api.js";
import { button, byId, p } from "../../ui/dom.js";
import { onDroppedFile, readText } from "../../ui/downloads.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { latestOnly } from "../../ui/state.js";
import { outcomesOf, withNames } from "../labels.js";
import { experimentOf } from "../settings.js";
import { openClasses } from "./class-file.js";
import { freshId, hasCounts, labelOf, rowsInUse, writing } from "./classes.js";
import { untilAnswered } from "./kept-classes.js";
import { alreadyCounted, asPasted, atOnce, cellsOf, namesIn, placing } from "./placing.js";
import { preview } from "./preview.js";

const MOST_NAMED = 3;

const scrollToQuestion = () => document.querySelector("#sheet .asking")?.scrollIntoView({ block: "nearest" });

/**
 * @param {Lesson} lesson
 * @param {ClassEditor} editor
 */
export function pasting({ settings, sample, signal }, { current, chosen, lastId, update, refresh, keepPaste }) {
  const outcomes = outcomesOf(sample);
  const latest = latestOnly(signal);
  const end = () => ({ row: rowsInUse(chosen().rows), column: 0 });

  /**
   * The engine's answer to the latest question, or else nothing, and a notice that says why.
   * @template {keyof Answers} R
   * @param {R} route
   * @param {object} question
   */
  async function answerTo(route, question) {
    const { answer, problem } = await latest((signal) => untilAnswered(() => ask(route, question, { signal }), signal));
    notify(reasonOf(problem) ?? "");
    return answer;
  }

  /** @param {Paste} paste */
  async function read({ text, oneByOne, choices }) {
    const question = { ...experimentOf(settings), [oneByOne ? "results" : "counts"]: text, ...choices };
    const sheet = await answerTo("page/sheet", question);
    return sheet && withNames(settings, { ...sheet, steps: sample.steps });
  }

  /**
   * Text that holds no counts may be single results, or else names.
   * @param {Paste} paste
   */
  async function open(paste) {
    const counts = await read(paste);
    const names = namesIn(cellsOf(paste.text ?? ""), outcomes);
    const mayBeResults = counts && !counts.tally && (counts.questions.length === 0 || names);
    const results = mayBeResults ? await read({ ...paste, oneByOne: true }) : undefined;
    if (results?.tally) {
      show({ ...paste, oneByOne: true, sheet: results });
    } else if (results && names) {
      keepPaste(writing({ ...paste.spot, column: 0 }, names));
    } else if (counts) {
      show({ ...paste, sheet: counts });
    }
  }

  /** @param {Paste} paste */
  function show(paste) {
    update({ paste });
    byId("paste").focus();
    scrollToQuestion();
  }

  /**
   * Until the engine has read the changes, nothing can be kept.
   * @param {Paste} paste
   */
  async function revise(paste) {
    update({ paste: { ...paste, isReading: true } });
    const sheet = await read(paste);
    const shown = current().paste;
    if (shown && sheet) {
      update({ paste: { ...shown, sheet, isReading: false } });
      scrollToQuestion();
    }
  }

  /**
   * @param {string} text
   * @param {Spot} spot
   */
  function takeText(text, spot) {
    const change = atOnce(chosen().rows, cellsOf(text), spot, outcomes, Number(settings.trials));
    return change ? keepPaste(change) : open({ text, spot });
  }

  /** @param {File} file */
  async function takeFile(file) {
    if (/\.json$/i.test(file.name)) {
      return readText(file).then(takeClasses).catch(notify);
    }
    const tabs = await answerTo("page/tabs", file);
    if (tabs) {
      return tabs.length > 1 ? show({ tabs, spot: end() }) : open({ text: tabs[0]?.text ?? "", spot: end() });
    }
  }

  /** @param {string} text */
  function takeClasses(text) {
    const added = openClasses(text);
    notify(
      added > 0
        ? say("Brought back {added|# class|# classes}.", { added })
        : say("Every class in that file is here already."),
    );
    refresh(lastId());
  }

  /**
   * What may be done with a sheet depends on whose counts the class has already.
   * @param {Paste} paste
   */
  function waysToKeep({ sheet, isReading }) {
    const kept = chosen();
    const name = labelOf(kept);
    const students = (sheet?.tally?.students ?? []).map(({ student, counts }) => [student, ...counts.map(String)]);
    const disabled = students.length === 0 || isReading;
    /** @type {(label: Words, id?: string) => Element} */
    const first = (label, id) => button({ class: "primary", disabled }, () => keepPaste(placing(students), id), label);
    /** @type {(label: Words, replaces?: boolean) => Element} */
    const other = (label, replaces) => button({ disabled }, () => keepPaste(placing(students, replaces)), label);
    if (!kept.rows.some(hasCounts)) {
      return [first(say("Keep it"))];
    }
    const asNew = first(say("Keep as a new class"), freshId());
    const repeated = alreadyCounted(kept.rows, students);
    if (repeated.length === 0) {
      return [asNew, other(say("Add to {name}", { name }))];
    }
    const more = repeated.length - MOST_NAMED;
    const names = more > 0 ? [...repeated.slice(0, MOST_NAMED), say("{more} more", { more })] : repeated;
    return [
      p({ class: "note" }, say("{name} already has counts for {names:; }. What do you want to do?", { name, names })),
      asNew,
      other(say("Replace their counts"), true),
      other(say("Count both the old and the new")),
    ];
  }

  /** @param {Paste} paste */
  function pasteCard(paste) {
    const { text, spot } = paste;
    const bare = text && spot.column > 0 && asPasted(cellsOf(text), spot, outcomes);
    return preview(
      paste,
      sample,
      { open, revise, update },
      ...waysToKeep(paste),
      bare && button({}, () => keepPaste(bare), say("Put it in the cells as it is")),
      button({}, () => update({ paste: undefined }), say("Cancel")),
    );
  }

  /** @param {ClipboardEvent} event */
  function pasteOutsideFields({ target, clipboardData }) {
    const text = clipboardData?.getData("text");
    if (text && !(target instanceof HTMLInputElement)) {
      takeText(text, end());
    }
  }

  document.addEventListener("paste", pasteOutsideFields, { signal });
  onDroppedFile(takeFile, signal);
  return { takeText, takeFile, pasteCard };
}
