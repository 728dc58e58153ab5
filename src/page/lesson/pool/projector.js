/** The class's tallies pooled: the lesson's own trials a student at a time, or a real class's counts. */

/** @import { Grid } from "../real/types.js" */
/** @import { Lesson } from "../types.js" */
/** @import { Looking } from "./tally.js" */
import { button, div, html, p, row } from "../../ui/dom.js";
import { setAddress } from "../../ui/navigation.js";
import { notify } from "../../ui/screen.js";
import { say } from "../../ui/sentences.js";
import { latestOnly, screenState } from "../../ui/state.js";
import { recall, remember } from "../../ui/storage.js";
import { lessonPath } from "../links.js";
import { hasCounts, labelOf } from "../real/classes.js";
import { classesInUse, readClass } from "../real/kept-classes.js";
import { drawingOf, getTally, questionOf } from "../settings.js";
import { isReal } from "../things.js";
import { tallyCard } from "./tally.js";

/**
 * @typedef {object} Pool
 * @property {string} classId The real class on show, or else empty.
 * @property {number} wanted How many students are asked for.
 * @property {Partial<Grid>} [counted] The tally that has come, and for a real class how each row was counted.
 */

/** @typedef {Looking & Pool} State */

/** A pane's writing grows by this much at a time, up to this many times its least size. */
const GROWTH_STEP = 0.05;
const MOST_GROWTH = 2.4;

/** Makes the ways or the details as large as their pane allows, by trying, since fonts and labels differ. */
function fillPane() {
  const pane = /** @type {HTMLElement | null} */ (document.querySelector("#ways, #details .figures"));
  if (!pane) {
    return;
  }
  /** @param {number} growth */
  const fitsAt = (growth) => {
    pane.style.setProperty("--growth", String(growth));
    return pane.scrollWidth <= pane.clientWidth && pane.scrollHeight <= pane.clientHeight;
  };
  let growth = 1;
  while (growth < MOST_GROWTH && fitsAt(growth + GROWTH_STEP)) {
    growth += GROWTH_STEP;
  }
  fitsAt(growth);
}

/** @param {Lesson} lesson */
export function projector(lesson) {
  const { settings, sample, given, keptAs, signal, show } = lesson;
  const drawing = `${keptAs}.${sample.trials}.${sample.seed}`;
  const key = `${drawing}.pooled for ${sample.event?.outcomes ?? "all"}`;
  const size = Number(settings.students);
  const canDraw = !isReal(sample);
  const classes = classesInUse(keptAs).filter(({ rows }) => rows.some(hasCounts));
  const chosen = classes.find(({ id }) => id === given.class) ?? (canDraw ? undefined : classes[0]);
  const first = { classId: chosen?.id ?? "", wanted: 0, revealed: given.revealed === "true" };
  const { update } = screenState(/** @type {State} */ (first), draw, signal);
  const latest = latestOnly(signal);

  /**
   * The address keeps the class and the theory through a reload, and the next lesson starts without them.
   * @param {Partial<State>} changes
   */
  function change(changes) {
    const state = update(changes);
    setAddress(
      lessonPath(settings, { view: "projector", class: state.classId, revealed: state.revealed ? "true" : "" }),
    );
    return state;
  }

  /**
   * If students cannot be added, those who are on show stay.
   * @param {Partial<State>} changes
   */
  async function pool(changes) {
    const { classId, wanted, counted } = change(changes);
    const { answer, problem } = await latest(async (stop) => {
      if (classId) {
        return readClass(lesson, classId, stop);
      }
      return wanted > 0 ? { tally: await getTally({ ...drawingOf(settings), students: wanted }, stop) } : {};
    });
    const next = update(problem && !classId ? { wanted: counted?.tally?.students.length ?? 0 } : { counted: answer });
    remember(key, next.wanted);
    notify(problem ?? "");
  }

  /** @param {State} state */
  function poolButtons({ wanted }) {
    const isFull = wanted === size;
    const next = Math.min(size, wanted + 1);
    const addOne = { id: "add-one", class: "primary", "aria-disabled": isFull, "data-repeats": true };
    return [
      button(addOne, () => pool({ wanted: next }), say("Add student {number}", { number: next })),
      button({ id: "add-all", "aria-disabled": isFull }, () => pool({ wanted: size }), say("Add everybody")),
      button({}, () => pool({ wanted: 0, revealed: false }), say("Start again")),
    ];
  }

  /** @param {State} state */
  function classChoice({ classId }) {
    if (classes.length === 0) {
      return !canDraw && p({}, say("Enter the class's counts under Real counts, and they will show here."));
    }
    const own = canDraw && html("option", { value: "" }, say("From the screens"));
    const real = classes.map((kept) =>
      html("option", { value: kept.id }, say("Real counts: {name}", { name: labelOf(kept) })),
    );
    /** @param {{ target: HTMLSelectElement }} event */
    const onchange = ({ target }) => pool({ classId: target.value, counted: undefined });
    return html("select", { id: "pooled", "aria-label": say("Whose counts"), value: classId, onchange }, own, ...real);
  }

  /** @param {State} state */
  function draw(state) {
    const { tally, rows = [], reason } = state.counted ?? {};
    const warning =
      reason ??
      (rows.some(({ isFar }) => isFar) &&
        say("Check the marked rows in Real counts. Their totals are far from the rest."));
    show(
      div(
        { id: "projector" },
        p({ class: "question" }, questionOf(settings)),
        row(
          classChoice(state),
          warning && p({ id: "to-check", role: "status" }, warning),
          ...(canDraw && !state.classId ? poolButtons(state) : []),
        ),
        tallyCard(lesson, { ...state, tally }, change),
      ),
    );
    fillPane();
  }

  addEventListener("resize", fillPane, { signal });
  const language = new MutationObserver(fillPane);
  language.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => language.disconnect());

  // Release 1.2 kept one pool for all the events of an experiment.
  pool({ wanted: Math.min(size, recall(key, recall(`${drawing}.pooled`, 0))) });
}
