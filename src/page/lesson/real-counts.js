/** Tallies of a real spinner or real dice: typed, pasted or opened. It is the engine that reads them. */

/** @import { Tally } from "../types.js" */
/** @import { Class, Step } from "./classes.js" */
/** @import { Looking } from "./tally.js" */
import { ask, Failure } from "../api.js";
import { button, byId, card, div, figureGrid, h2, notify, p, row, toggle } from "../dom.js";
import { csvButton, downloadCsv, fileButton } from "../downloads.js";
import { field } from "../form.js";
import { latestOnly, screenState } from "../state.js";
import { recall, remember } from "../storage.js";
import { adding, changing, classOf, clearing, deleting, restoring, takingBack, typing } from "./classes.js";
import { grid } from "./grid.js";
import { getTally } from "./settings.js";
import { tallyCard } from "./tally.js";

/**
 * @typedef {{ text: string, kind: string, answer?: Tally, problem?: Error }} Paste As it was read, and not yet kept.
 * @typedef {{ what: string, id: string, step: Step }} Undo
 * @typedef {Looking & { classes: Class[], id: string, undos: Undo[], paste?: Paste, tally?: Tally, problem?: Error }} State
 */

const MOST_FILE_BYTES = 4 << 20;
const NAME = { key: "name", label: "Name of this class", help: "" };

const freshId = () => String(Math.random());

/** @param {Error} [problem] */
const reasonOf = (problem) => (problem instanceof Failure ? problem.reason : problem?.message);

/** @param {import("./settings.js").Lesson} lesson */
export function realCounts({ settings, sample, keptAs, signal, show }) {
  const experiment = { ...settings, trials: null, students: null, seed: null };
  const outcomes = sample.outcomes.map(({ outcome }) => outcome);
  /** @type {() => Class[]} Release 1.1 kept one grid, which is the first class until the classes are stored. */
  const stored = () => recall(`${keptAs}.classes`, adding("first", recall(`${keptAs}.counts`, []))([]));
  const first = { classes: stored(), id: stored().at(-1)?.id ?? "first", undos: [] };
  const update = screenState(/** @type {State} */ (first), draw, signal);
  const [latestPool, latestPaste] = [latestOnly(signal), latestOnly(signal)];

  /** @param {State} state */
  const questionOf = ({ classes, id }) => ({
    ...experiment,
    grid: classOf(classes, id).rows.map((cells) => ["", ...outcomes].map((_, i) => cells[i] ?? "")),
  });

  /** @param {Partial<State>} changes */
  async function pool(changes) {
    const question = questionOf(update((state) => ({ ...state, classes: stored(), ...changes })));
    const isEmpty = question.grid.every(([, ...counts]) => !counts.some(Boolean));
    const { answer, problem } = await latestPool(async (stop) => (isEmpty ? undefined : getTally(question, stop)));
    update((state) => ({ ...state, problem, tally: problem ? state.tally : answer }));
  }

  /** @type {(step: Step, changes?: Partial<State>) => void} */
  function edit(step, changes = {}) {
    const isKept = remember(`${keptAs}.classes`, step(stored()));
    notify(isKept ? "" : "This browser cannot keep the counts. Download them before you leave.", "storage");
    pool(changes);
  }

  /** @type {(what: string, id: string, step: Step, back: Step, then?: string) => void} */
  const editUndoably = (what, id, step, back, then = id) =>
    edit(step, { id: then, paste: undefined, undos: [...update().undos, { what, id, step: back }] });

  /** @type {(text: string, kinds?: string[]) => Promise<void>} As the first kind that it can be read as. */
  async function read(text, kinds = ["counts", "results"]) {
    /** @type {Paste[]} */
    const tries = [];
    while (tries.length < kinds.length && !tries.at(-1)?.answer) {
      const kind = kinds[tries.length];
      tries.push({ text, kind, ...(await latestPaste((stop) => getTally({ ...experiment, [kind]: text }, stop))) });
    }
    update((state) => ({ ...state, paste: tries.find(({ answer }) => answer) ?? tries[0] }));
    byId("paste").focus();
  }

  /** @type {(paste: Paste, current: Class) => Element} */
  function preview({ text, kind, answer, problem }, current) {
    const isRoster = !answer && !/[\d\t]/.test(text);
    const rows =
      answer?.students.map(({ student, counts }) => [student, ...counts.map(String)]) ??
      (isRoster
        ? text
            .trim()
            .split(/\s*\n/)
            .map((name) => [name])
        : []);
    /** @param {string} id */
    const keep = (id) => () => editUndoably("the paste", id, adding(id, rows), takingBack(id, rows));
    const isBlank = !current.rows.flat().some(Boolean);
    return card(
      { id: "paste", tabindex: -1, "aria-label": "How it was read" },
      h2({}, rows.length ? "Is this right?" : "This could not be read"),
      p(
        { class: !rows.length && "reason" },
        isRoster ? "It has no counts, so it is taken for a list of names." : (answer?.reading ?? reasonOf(problem)),
      ),
      toggle(`It lists ${sample.action}s one by one, and not counts`, { checked: kind === "results" }, (on) =>
        read(text, [on ? "results" : "counts"]),
      ),
      rows.length > 0 && figureGrid({ caption: "As it was read", rows: [["Name", ...outcomes], ...rows] }),
      row(
        rows.length > 0 &&
          button(
            { class: "primary" },
            keep(isBlank ? current.id : freshId()),
            isBlank ? "Keep it" : "Keep as a new class",
          ),
        rows.length > 0 && !isBlank && button({}, keep(current.id), `Add to ${current.name}`),
        button({}, () => update((state) => ({ ...state, paste: undefined })), "Cancel"),
      ),
    );
  }

  /** @param {State} state */
  function draw(state) {
    const { classes, id, undos, paste, problem } = state;
    const [current, undo] = [classOf(classes, id), undos.at(-1)];
    const others = classes.filter((each) => each !== current);
    const tabs = (classes.includes(current) ? classes : [...classes, current]).map((each) =>
      button({ "aria-pressed": each === current }, () => pool({ id: each.id }), each.name || "No name"),
    );
    const counts = card(
      { id: "counts" },
      h2({}, `Real counts for ${sample.phrase}`),
      div(
        { id: "classes", class: "row" },
        ...tabs,
        button({}, () => pool({ id: freshId() }), "New class"),
      ),
      field("class", NAME, current.name, undefined, (name) => edit(changing(id, () => ({ name })))),
      p({ class: "help" }, "Type each student's counts, paste from a spreadsheet into any cell, or open a file."),
      grid(outcomes, current.rows, Number(settings.students) || 1, {
        type: (line, column, text) => edit(typing(id, line, column, text)),
        remove: (line) =>
          editUndoably(`deleting row ${line + 1}`, id, deleting(id, line), adding(id, [current.rows[line]], line)),
        paste: read,
      }),
      p({ id: "counts-reason", class: problem && "reason", role: "status" }, reasonOf(problem) ?? state.tally?.reading),
      row(
        fileButton("Open a file", ".csv,.tsv,.txt", (file) =>
          ask("page/text", file.slice(0, MOST_FILE_BYTES)).then(read, notify),
        ),
        csvButton(() => downloadCsv("real-counts.csv", "tally", questionOf(state)).catch(notify), !state.tally),
        button(
          {},
          () => editUndoably(`clearing ${current.name}`, id, clearing(id), restoring(current), others.at(-1)?.id),
          "Clear",
        ),
        undo &&
          button(
            { id: "undo" },
            () => edit(undo.step, { id: undo.id, undos: undos.slice(0, -1) }),
            `Undo ${undo.what}`,
          ),
      ),
    );

    show(paste && preview(paste, current), counts, tallyCard(sample, { ...state, stale: Boolean(problem) }, update));
  }

  addEventListener("storage", () => pool({}), { signal });
  pool({});
}
