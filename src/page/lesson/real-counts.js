/** Tallies of a real spinner or real dice: typed, pasted or opened. It is the engine that reads them. */

/** @import { Class, Spot, Step } from "./classes.js" */
/** @import { Paste } from "./paste.js" */
/** @import { Looking } from "./tally.js" */
/** @import { Decision, Lesson, Sheet, Tally } from "./types.js" */
import { ask, reasonOf } from "../api.js";
import { button, byId, card, div, h2, notify, p, row } from "../dom.js";
import { csvButton, downloadCsv, fileButton } from "../downloads.js";
import { field } from "../form.js";
import { latestOnly, screenState } from "../state.js";
import { recall, remember } from "../storage.js";
import { adding, changing, classOf, clearing, COUNTED, deciding, deleting } from "./classes.js";
import { hasCounts, placing, restoring, takingBack, writing } from "./classes.js";
import { bareCounts, bareNames } from "./clipboard.js";
import { grid } from "./grid.js";
import { questionOf, storedClasses } from "./kept-classes.js";
import { preview, readPaste, reread } from "./paste.js";
import { experimentOf } from "./settings.js";
import { doubtList, getSheet } from "./sheet.js";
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
 * @property {Sheet} [sheet] How the class's grid was read.
 * @property {Tally} [tally] Its counts, pooled. While it has a bad cell, those of its other cells.
 * @property {string} [reason] Why it cannot be pooled.
 */

/** @typedef {Looking & Counting} State */

const MOST_FILE_BYTES = 4 << 20;
const NAME = { key: "name", label: "Name of this class" };
const HELP = "Type the counts, paste them, or open a file. Tap a row's number to leave it out, or to count it.";

/** Android goes by the types, and knows CSV under several. */
const SHEET_FILES =
  ".csv,.tsv,.txt,text/csv,text/comma-separated-values,text/tab-separated-values,text/plain,application/csv";

const freshId = () => String(Math.random());

/**
 * @param {ReturnType<typeof questionOf>} question
 * @param {AbortSignal} signal
 * @returns {Promise<Pick<Counting, "sheet" | "tally" | "reason">>}
 */
async function readGrid(question, signal) {
  const sheet = question.grid.some(hasCounts) ? await getSheet(question, signal) : undefined;
  if (!sheet?.reason) {
    return { sheet, tally: sheet?.tally, reason: undefined };
  }
  const good = question.grid.map(([name, ...counts]) => [name, ...counts.map((cell) => (/\D/.test(cell) ? "" : cell))]);
  const { tally } = await getSheet({ ...question, grid: good }, signal);
  return { sheet, tally, reason: sheet.reason };
}

/** @param {Lesson} lesson */
export function realCounts(lesson) {
  const { settings, sample, keptAs, signal, show } = lesson;
  const experiment = experimentOf(settings);
  const outcomes = sample.outcomes.map(({ outcome }) => outcome);
  const stored = () => storedClasses(keptAs);
  const lastShown = stored().find(({ id }) => id === recall(`${keptAs}.shown`, "")) ?? stored().at(-1);
  const first = { classes: stored(), id: lastShown?.id ?? "first", undos: [] };
  const { current, update } = screenState(/** @type {State} */ (first), draw, signal);
  const latestPool = latestOnly(signal);
  const latestPaste = latestOnly(signal);

  /** @param {Partial<State>} changes */
  async function pool(changes) {
    const isAnother = changes.id !== undefined && changes.id !== current().id;
    if (isAnother) {
      remember(`${keptAs}.shown`, changes.id);
    }
    const unread = isAnother ? { sheet: undefined, tally: undefined, reason: undefined } : {};
    const { classes, id } = update({ classes: stored(), ...unread, ...changes });
    const { answer, problem } = await latestPool((stop) => readGrid(questionOf(classOf(classes, id), lesson), stop));
    update(answer ?? { reason: reasonOf(problem) });
  }

  /**
   * @param {Step} step
   * @param {Partial<State>} [changes]
   */
  function edit(step, changes = {}) {
    const isKept = remember(`${keptAs}.classes`, step(stored()));
    notify(isKept ? "" : "This browser cannot keep the counts. Download them before you leave.", "storage");
    pool(changes);
  }

  /**
   * @param {Step} step
   * @param {Undo} undo
   * @param {string} [id] The class to show then.
   */
  const editUndoably = (step, undo, id = undo.id) =>
    edit(step, { id, paste: undefined, undos: [...current().undos, undo] });

  /**
   * @param {string} id
   * @param {Step} step What writes the paste into that class.
   */
  function keep(id, step) {
    const before = classOf(stored(), id);
    const after = classOf(step(stored()), id);
    editUndoably(step, { what: `the paste in ${after.name}`, id, step: takingBack(id, before.rows, after.rows) });
  }

  /**
   * Names land where they were pasted, and so do counts, unless they may be a list of single results.
   * @param {string} text
   * @param {Spot} spot
   */
  async function read(text, spot) {
    const { classes, id } = current();
    const counts = bareCounts(text, spot, outcomes);
    const isBesideAName = Boolean(classOf(classes, id).rows[spot.row]?.[0]);
    if (counts && (isBesideAName || counts.length === 1 || counts[0].length === outcomes.length)) {
      return keep(id, writing(id, spot, counts));
    }
    const { answer: paste, problem } = await latestPaste((stop) => readPaste(text, spot, experiment, stop));
    const names = paste && !paste.sheet.tally && bareNames(text);
    notify(reasonOf(problem) ?? "");
    if (names) {
      keep(id, writing(id, { ...spot, column: 0 }, names));
    } else if (paste) {
      update({ paste });
      byId("paste").focus();
    }
  }

  /** @param {Paste} paste Not read yet with its latest changes. */
  async function revise(paste) {
    update({ paste });
    const { answer, problem } = await latestPaste((stop) => reread(paste, experiment, stop));
    notify(reasonOf(problem) ?? "");
    update((state) => (answer && state.paste ? { ...state, paste: answer } : state));
  }

  /** @param {File} file */
  async function open(file) {
    const { classes, id } = current();
    const text = await ask("page/text", file.slice(0, MOST_FILE_BYTES));
    return read(text, { row: classOf(classes, id).rows.length, column: 0 });
  }

  /**
   * @param {Paste} paste
   * @param {Class} chosen
   */
  function offer(paste, chosen) {
    const students = paste.sheet.tally?.students ?? [];
    const rows = students.map(({ student, counts }) => [student, ...counts.map(String), COUNTED]);
    /** @type {(id: string, at: number, label: string, style?: string) => Element} */
    const choice = (id, at, label, style) =>
      button({ class: style, disabled: !rows.length }, () => keep(id, placing(id, at, rows)), label);
    const choices = chosen.rows.some(hasCounts)
      ? [
          choice(freshId(), 0, "Keep as a new class", "primary"),
          choice(chosen.id, paste.spot.row, `Add to ${chosen.name}`),
        ]
      : [choice(chosen.id, paste.spot.row, "Keep it", "primary")];
    const counts = bareCounts(paste.text, paste.spot, outcomes);
    const asItIs =
      counts && button({}, () => keep(chosen.id, writing(chosen.id, paste.spot, counts)), "Paste it as it is");
    const cancel = button({}, () => update({ paste: undefined }), "Cancel");
    return preview(paste, sample, (changes) => revise({ ...paste, ...changes }), ...choices, asItIs, cancel);
  }

  /**
   * @param {State} state
   * @param {Class} chosen
   */
  function tools({ classes, id, undos, sheet }, chosen) {
    const undo = undos.at(-1);
    const other = classes.filter((each) => each !== chosen).at(-1);
    const clear = () =>
      editUndoably(clearing(id), { what: `clearing ${chosen.name}`, id, step: restoring(chosen) }, other?.id);
    const takeBack = () => undo && edit(undo.step, { id: undo.id, undos: undos.slice(0, -1) });
    const file = `${chosen.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-real-counts.csv`.replace(/^-+/, "");
    return row(
      fileButton("Open a file", SHEET_FILES, (picked) => open(picked).catch(notify)),
      csvButton(() => downloadCsv(file, "tally", questionOf(chosen, lesson)).catch(notify), !sheet?.tally),
      button({}, clear, "Clear"),
      undo && button({ id: "undo" }, takeBack, `Undo ${undo.what}`),
    );
  }

  /** @param {State} state */
  function draw(state) {
    const { classes, id, paste, sheet, reason } = state;
    const chosen = classOf(classes, id);
    const tabs = (classes.includes(chosen) ? classes : [...classes, chosen]).map((each) =>
      button({ "aria-pressed": each === chosen }, () => pool({ id: each.id }), each.name || "No name"),
    );
    const add = button({}, () => pool({ id: freshId() }), "New class");
    /** @param {Decision} decision */
    const decide = (decision) => edit(deciding(id, decision, outcomes.length));
    /** @param {number} line */
    const remove = (line) =>
      editUndoably(deleting(id, line), {
        what: `deleting row ${line + 1} of ${chosen.name}`,
        id,
        step: adding(id, [chosen.rows[line]], line),
      });
    const counts = card(
      { id: "counts" },
      h2({}, `Real counts for ${settings.hidden ? sample.secretPhrase : sample.phrase}`),
      div({ id: "classes", class: "row" }, ...tabs, add),
      field("class", NAME, chosen.name, undefined, (name) => edit(changing(id, () => ({ name })))),
      p({ class: "help" }, HELP),
      grid(outcomes, chosen.rows, Number(settings.students) || 1, sheet, {
        type: (spot, text) => edit(writing(id, spot, [[text]])),
        remove,
        paste: read,
        decide,
      }),
      doubtList(sheet, decide),
      p({ id: "counts-reason", class: reason && "reason", role: "status" }, reason ?? state.tally?.reading),
      tools(state, chosen),
    );

    const tally = tallyCard(sample, { ...state, stale: Boolean(reason), isHidden: Boolean(settings.hidden) }, update);
    show(paste && offer(paste, chosen), counts, tally);
  }

  addEventListener("storage", ({ key }) => key?.endsWith(".classes") && pool({}), { signal });
  pool({});
}
