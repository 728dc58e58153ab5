/** The class's tallies pooled, a student at a time. */

/** @import { Tally } from "../types.js" */
/** @import { Looking } from "./tally.js" */
import { button, div, notify, row } from "../dom.js";
import { csvButton, downloadCsv } from "../downloads.js";
import { latestOnly, screenState } from "../state.js";
import { recall, remember } from "../storage.js";
import { getTally } from "./settings.js";
import { tallyCard } from "./tally.js";

/**
 * The students asked for, and the tally that has come.
 * @typedef {Looking & { wanted: number, tally?: Tally }} State
 */

/** @param {import("./settings.js").Lesson} lesson */
export function projector({ settings, sample, keptAs, signal, show }) {
  const key = `${keptAs}.${sample.trials}.${sample.seed}.pooled`;
  const size = Number(settings.students);
  const { update } = screenState(/** @type {State} */ ({ wanted: 0 }), draw, signal);
  const latest = latestOnly(signal);

  /** @param {number} wanted */
  async function pool(wanted) {
    const { tally } = update(wanted ? { wanted } : { wanted, revealed: false });
    const { answer, problem } = await latest(async (stop) =>
      wanted ? getTally({ ...settings, students: wanted }, stop) : undefined,
    );
    const next = update(problem ? { wanted: tally?.students.length ?? 0 } : { tally: answer });
    remember(key, next.wanted);
    notify(problem ?? "");
  }

  /** @param {State} state */
  function draw(state) {
    const full = state.wanted === size;
    const next = Math.min(size, state.wanted + 1);
    const addOne = { id: "add-one", class: "primary", "aria-disabled": full, "data-repeats": true };
    const controls = row(
      button(addOne, () => pool(next), `Add student ${next}`),
      button({ id: "add-all", "aria-disabled": full }, () => pool(size), "Add everybody"),
      button({}, () => pool(0), "Start again"),
      csvButton(() => downloadCsv(`tally-seed-${sample.seed}.csv`, "tally", settings).catch(notify)),
    );
    show(div({ id: "projector" }, controls, tallyCard(sample, state, update)));
  }

  pool(Math.min(size, recall(key, 0)));
}
