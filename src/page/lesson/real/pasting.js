/** Takes pasted text, or a file, into a class: straight into its cells, or after the teacher has seen it as a sheet. */

/** @import { ClassEditor } from "./class-editor.js" */
/** @import { Paste } from "./preview.js" */
/** @import { Class, Spot, Step } from "./types.js" */
/** @import { Words } from "../../ui/sentences.js" */
/** @import { Lesson } from "../types.js" */
import { ask, reasonOf } from "../../api.js";
import { button, byId, p } from "../../ui/dom.js";
import { onDroppedFile, readText } from "../../ui/downloads.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { latestOnly } from "../../ui/state.js";
import { withNames } from "../labels.js";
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
  const outcomes = sample.outcomes.map(({ outcome }) => outcome);
  const latest = latestOnly(signal);
  const end = () => ({ row: rowsInUse(chosen().rows), column: 0 });

  /**
   * The engine's answer to the latest question, or else nothing, and a notice that says why.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} question
   */
  async function answerTo(question) {
    const { answer, problem } = await latest((stop) => untilAnswered(() => question(stop), stop));
    notify(reasonOf(problem) ?? "");
    return answer;
  }

  /** @param {Paste} paste */
  async function read({ text, oneByOne, choices }) {
    const question = { ...experimentOf(settings), [oneByOne ? "results" : "counts"]: text, ...choices };
    const sheet = await answerTo((stop) => ask("page/sheet", question, { signal: stop }));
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
      keepPaste(chosen().id, writing(chosen().id, { ...paste.spot, column: 0 }, names));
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
    const step = atOnce(chosen(), cellsOf(text), spot, outcomes, Number(settings.trials));
    return step ? keepPaste(chosen().id, step) : open({ text, spot });
  }

  /** @param {File} file */
  async function takeFile(file) {
    if (/\.json$/i.test(file.name)) {
      return readText(file).then(takeClasses).catch(notify);
    }
    const tabs = await answerTo((stop) => ask("page/tabs", file, { signal: stop }));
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
    refresh({ id: lastId() });
  }

  /**
   * The paste as a sheet, with the ways to keep it.
   * @param {Paste} paste
   * @param {Class} kept
   */
  function pasteCard(paste, kept) {
    const { id, rows } = kept;
    const students = (paste.sheet?.tally?.students ?? []).map(({ student, counts }) => [
      student,
      ...counts.map(String),
    ]);
    const repeated = alreadyCounted(rows, students);
    /** @type {(label: Words, into: string, step: Step, style?: string) => Element} */
    const way = (label, into, step, style) =>
      button({ class: style, disabled: students.length === 0 || paste.isReading }, () => keepPaste(into, step), label);

    function ways() {
      if (!rows.some(hasCounts)) {
        return [way(say("Keep it"), id, placing(id, students), "primary")];
      }
      const newId = freshId();
      const asNew = way(say("Keep as a new class"), newId, placing(newId, students), "primary");
      if (repeated.length === 0) {
        return [asNew, way(say("Add to {name}", { name: labelOf(kept) }), id, placing(id, students))];
      }
      const more = repeated.length - MOST_NAMED;
      const names = [...repeated.slice(0, MOST_NAMED), ...(more > 0 ? [say("{more} more", { more })] : [])];
      return [
        p(
          { class: "note" },
          say("{name} already has counts for {names:; }. What do you want to do?", { name: labelOf(kept), names }),
        ),
        asNew,
        way(say("Replace their counts"), id, placing(id, students, true)),
        way(say("Count both the old and the new"), id, placing(id, students)),
      ];
    }

    const bare = paste.text && paste.spot.column > 0 && asPasted(id, cellsOf(paste.text), paste.spot, outcomes);
    const asItIs = bare && button({}, () => keepPaste(id, bare), say("Put it in the cells as it is"));
    const cancel = button({}, () => update({ paste: undefined }), say("Cancel"));
    const on = {
      open,
      /** @param {Partial<Paste>} changes */
      revise: (changes) => revise({ ...paste, ...changes }),
      /** @param {Partial<Paste>} changes */
      redraw: (changes) => update({ paste: { ...paste, ...changes } }),
    };
    return preview(paste, sample, on, ...ways(), asItIs, cancel);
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
