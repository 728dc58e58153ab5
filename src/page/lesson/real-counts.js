/** Tallies of a real spinner or real dice: typed, pasted or opened. It is the engine that reads them. */

/** @import { Tally } from "../types.js" */
/** @import { Class, Step } from "./classes.js" */
/** @import { Paste } from "./paste.js" */
/** @import { Looking } from "./tally.js" */
import { ask, reasonOf } from "../api.js";
import { button, byId, card, div, h2, notify, p, row } from "../dom.js";
import { csvButton, downloadCsv, fileButton } from "../downloads.js";
import { field } from "../form.js";
import { latestOnly, screenState } from "../state.js";
import { recall, remember } from "../storage.js";
import { adding, changing, classOf, clearing, deleting, restoring, takingBack, typing } from "./classes.js";
import { grid } from "./grid.js";
import { preview, readPaste, rowsOf } from "./paste.js";
import { getTally } from "./settings.js";
import { tallyCard } from "./tally.js";

/**
 * A change that can be taken back.
 * @typedef {object} Undo
 * @property {string} what Its name on the button, such as "the paste".
 * @property {string} id The class that it changed.
 * @property {Step} step What takes it back.
 */

/**
 * @typedef {object} Counting
 * @property {Class[]} classes
 * @property {string} id The class on show.
 * @property {Undo[]} undos The latest is last.
 * @property {Paste} [paste] One that is on show, and not kept yet.
 * @property {Tally} [tally] The class's counts, pooled.
 * @property {Error} [problem] Why they cannot be pooled.
 */

/** @typedef {Looking & Counting} State */

const MOST_FILE_BYTES = 4 << 20;
const NAME = { key: "name", label: "Name of this class" };

const freshId = () => String(Math.random());

/** @param {import("./settings.js").Lesson} lesson */
export function realCounts({ settings, sample, keptAs, signal, show }) {
  const experiment = { ...settings, trials: null, students: null, seed: null };
  const outcomes = sample.outcomes.map(({ outcome }) => outcome);
  // Release 1.1 kept one grid, which is the first class until the classes are stored.
  const earlier = adding("first", recall(`${keptAs}.counts`, []))([]);
  const stored = () => recall(`${keptAs}.classes`, earlier);
  const first = { classes: stored(), id: stored().at(-1)?.id ?? "first", undos: [] };
  const { current, update } = screenState(/** @type {State} */ (first), draw, signal);
  const latestPool = latestOnly(signal);
  const latestPaste = latestOnly(signal);

  /** @param {State} state */
  const questionOf = ({ classes, id }) => ({
    ...experiment,
    grid: classOf(classes, id).rows.map((cells) => ["", ...outcomes].map((_, i) => cells[i] ?? "")),
  });

  /** @param {Partial<State>} changes */
  async function pool(changes) {
    const question = questionOf(update({ classes: stored(), ...changes }));
    const isEmpty = question.grid.every(([, ...counts]) => !counts.some(Boolean));
    const { answer, problem } = await latestPool(async (stop) => (isEmpty ? undefined : getTally(question, stop)));
    update(problem ? { problem } : { problem, tally: answer });
  }

  /** @type {(step: Step, changes?: Partial<State>) => void} */
  function edit(step, changes = {}) {
    const isKept = remember(`${keptAs}.classes`, step(stored()));
    notify(isKept ? "" : "This browser cannot keep the counts. Download them before you leave.", "storage");
    pool(changes);
  }

  /** @type {(what: string, id: string, step: Step, back: Step, then?: string) => void} */
  const editUndoably = (what, id, step, back, then = id) =>
    edit(step, { id: then, paste: undefined, undos: [...current().undos, { what, id, step: back }] });

  /** @param {string} text */
  async function read(text) {
    update({ paste: (await latestPaste((stop) => readPaste(text, experiment, stop))).answer });
    byId("paste").focus();
  }

  /** @type {(paste: Paste, chosen: Class) => Element} */
  function offer(paste, chosen) {
    const { rows } = rowsOf(paste);
    /** @type {(id: string, label: string, style?: string) => Element | false} */
    const keep = (id, label, style) =>
      rows.length > 0 &&
      button({ class: style }, () => editUndoably("the paste", id, adding(id, rows), takingBack(id, rows)), label);
    const choices = chosen.rows.flat().some(Boolean)
      ? [keep(freshId(), "Keep as a new class", "primary"), keep(chosen.id, `Add to ${chosen.name}`)]
      : [keep(chosen.id, "Keep it", "primary")];
    const cancel = button({}, () => update({ paste: undefined }), "Cancel");
    return preview(paste, sample, (changed) => update({ paste: changed }), ...choices, cancel);
  }

  /** @param {State} state */
  function draw(state) {
    const { classes, id, undos, paste, problem } = state;
    const chosen = classOf(classes, id);
    const undo = undos.at(-1);
    const others = classes.filter((each) => each !== chosen);
    const tabs = (classes.includes(chosen) ? classes : [...classes, chosen]).map((each) =>
      button({ "aria-pressed": each === chosen }, () => pool({ id: each.id }), each.name || "No name"),
    );
    const add = button({}, () => pool({ id: freshId() }), "New class");
    const clear = () => editUndoably(`clearing ${chosen.name}`, id, clearing(id), restoring(chosen), others.at(-1)?.id);
    const takeBack = () => undo && edit(undo.step, { id: undo.id, undos: undos.slice(0, -1) });
    const counts = card(
      { id: "counts" },
      h2({}, `Real counts for ${sample.phrase}`),
      div({ id: "classes", class: "row" }, ...tabs, add),
      field("class", NAME, chosen.name, undefined, (name) => edit(changing(id, () => ({ name })))),
      p({ class: "help" }, "Type each student's counts, paste from a spreadsheet into any cell, or open a file."),
      grid(outcomes, chosen.rows, Number(settings.students) || 1, {
        type: (line, column, text) => edit(typing(id, line, column, text)),
        remove: (line) =>
          editUndoably(`deleting row ${line + 1}`, id, deleting(id, line), adding(id, [chosen.rows[line]], line)),
        paste: read,
      }),
      p({ id: "counts-reason", class: problem && "reason", role: "status" }, reasonOf(problem) ?? state.tally?.reading),
      row(
        fileButton("Open a file", ".csv,.tsv,.txt", (file) =>
          ask("page/text", file.slice(0, MOST_FILE_BYTES)).then(read, notify),
        ),
        csvButton(() => downloadCsv("real-counts.csv", "tally", questionOf(state)).catch(notify), !state.tally),
        button({}, clear, "Clear"),
        undo && button({ id: "undo" }, takeBack, `Undo ${undo.what}`),
      ),
    );

    show(paste && offer(paste, chosen), counts, tallyCard(sample, { ...state, stale: Boolean(problem) }, update));
  }

  addEventListener("storage", ({ key }) => key?.endsWith(".classes") && pool({}), { signal });
  pool({});
}
