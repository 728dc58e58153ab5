/** The class's tallies pooled, a student at a time. */
/** @import { Lesson } from "./settings.js" */
import { button, html, notify } from "../dom.js";
import { downloadCsv } from "../downloads.js";
import { latestOnly } from "../state.js";
import { bars } from "./bars.js";
import { getTally, tallyQuestion } from "./settings.js";

/** @param {Lesson} lesson */
export async function projector(lesson) {
  const whole = await getTally(lesson);
  const size = whole.students.length;
  const tally = bars(whole, false);
  const latest = latestOnly(lesson.signal);
  let pooled = 0;

  /** @param {number} students */
  async function pool(students) {
    pooled = students;
    [next, everybody].forEach((each) => each.setAttribute("aria-disabled", String(pooled === size)));
    next.textContent = `Add student ${Math.min(size, pooled + 1)}`;
    const { answer, problem } = await latest(async () => (students ? getTally(lesson, { students }) : undefined));
    return problem ? notify(problem) : tally.show(answer);
  }

  const next = button({ id: "add-one", class: "primary", "data-repeats": true }, () =>
    pool(Math.min(size, pooled + 1)),
  );
  const everybody = button({ id: "add-all" }, () => pool(size), "Add everybody");
  const csv = button(
    {},
    () => downloadCsv(`tally-seed-${lesson.typed.seed}.csv`, "tally", tallyQuestion(lesson)).catch(notify),
    "Download CSV",
  );
  await pool(0);
  return html(
    "div",
    { id: "projector" },
    html(
      "div",
      { class: "row" },
      next,
      everybody,
      button({}, () => pool(0), "Start again"),
      csv,
    ),
    tally.element,
  );
}
