/** Tallies of a real spinner or real dice, typed into a grid or pasted from a spreadsheet. The engine reads them. */
/** @import { Lesson } from "./settings.js" */
import { Failure } from "../api.js";
import { button, html, notify, redraw } from "../dom.js";
import { downloadCsv } from "../downloads.js";
import { latestOnly } from "../state.js";
import { recall, remember } from "../storage.js";
import { bars } from "./bars.js";
import { getSample, getTally, tallyQuestion } from "./settings.js";

/**
 * A row with no name goes by its number, and an empty one stays empty.
 * @param {string[]} outcomes
 * @param {string[][]} grid
 */
export function gridAsText(outcomes, grid) {
  const named = grid.map(([name, ...counts], row) => [
    name || (counts.some(Boolean) ? String(row + 1) : ""),
    ...counts,
  ]);
  return [["student", ...outcomes], ...named]
    .map((cells) => cells.map((cell) => `"${(cell ?? "").replaceAll('"', '""')}"`).join("\t"))
    .join("\n");
}

/**
 * The grid with cells from a spreadsheet laid over it, from one place on. It grows to hold them.
 * @param {string[][]} grid
 * @param {string} text
 * @param {number} top
 * @param {number} left
 */
export function withPasted(grid, text, top, left) {
  const pasted = text
    .replace(/[\r\n]+$/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.split("\t"));
  return Array.from({ length: Math.max(grid.length, top + pasted.length) }, (_, row) =>
    grid[0].map((_, column) => pasted[row - top]?.[column - left] ?? grid[row]?.[column] ?? ""),
  );
}

/**
 * Whether some line names every outcome. Counts can happen to do that too, so they must also stand in order.
 * @param {string} text
 * @param {string[]} outcomes
 */
function hasHeader(text, outcomes) {
  const lines = text
    .toLowerCase()
    .split(/[\r\n]+/)
    .map((line) => line.split(/[\t,;]/).map((cell) => cell.trim()));
  return lines.some((cells) => `,${cells},`.includes(`,${outcomes},`));
}

/** @param {Lesson} lesson */
export async function realCounts(lesson) {
  const sample = await getSample(lesson);
  const outcomes = sample.outcomes.map(({ outcome }) => outcome);
  const key = `lesson.${lesson.game.id}.${sample.typed}.counts`;
  const emptyRow = () => ["", ...outcomes.map(() => "")];
  const emptyGrid = () => Array.from({ length: Number(lesson.typed.students) || 1 }, emptyRow);
  let grid = recall(key, emptyGrid());
  const tally = bars(sample, false);
  const latest = latestOnly(lesson.signal);
  const body = html("tbody");
  const reason = html("p", { id: "counts-reason", class: "reason", role: "alert" });
  /** @param {string} counts */
  const only = (counts) => ({ counts, trials: null, students: null, seed: null });

  async function pool() {
    const counts = gridAsText(outcomes, grid);
    notify(
      remember(key, grid) ? "" : "This browser cannot keep the counts. Download them before you leave.",
      "storage",
    );
    const isEmpty = grid.every(([, ...cells]) => !cells.some(Boolean));
    const { answer, problem } = await latest(async () => (isEmpty ? undefined : getTally(lesson, only(counts))));
    // The engine counts the header as a row, and the grid does not.
    redraw(reason, problem instanceof Failure && problem.reason.replace(/^Row (\d+)/, (_, row) => `Row ${row - 1}`));
    if (!tally.element.classList.toggle("stale", Boolean(problem))) {
      tally.show(answer);
    }
  }

  /** @param {string[][]} next */
  function replace(next) {
    grid = next;
    body.replaceChildren(
      ...grid.map((cells, row) =>
        html("tr", {}, html("th", { scope: "row" }, String(row + 1)), ...cells.map((_, column) => cell(row, column))),
      ),
    );
    return pool();
  }

  /** @type {(row: number, column: number) => Element} */
  function cell(row, column) {
    const label = `Row ${row + 1}, ${column ? outcomes[column - 1] : "name"}`;
    const input = html("input", {
      type: "text",
      inputmode: column ? "numeric" : "text",
      "aria-label": label,
      value: grid[row][column],
    });
    input.addEventListener("input", () => {
      grid[row][column] = input.value.trim();
      pool();
    });
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (/[\t\n]/.test(text.trim())) {
        event.preventDefault();
        paste(text, row, column);
      }
    });
    return html("td", {}, input);
  }

  /** @type {(text: string, row: number, column: number) => Promise<unknown>} A table with a header is read as a file is. */
  async function paste(text, row, column) {
    if (!hasHeader(text, outcomes)) {
      return replace(withPasted(grid, text, row, column));
    }
    try {
      const { students } = await getTally(lesson, only(text));
      const lines = students.map(({ student, counts }) => [student, ...counts].join("\t"));
      // From the top it is a whole class, and the last class's rows must not be pooled with it.
      const isNewClass =
        row === 0 &&
        grid.slice(lines.length).some((cells) => cells.some(Boolean)) &&
        confirm("Clear the rows that are here now?");
      return await replace(withPasted(isNewClass ? emptyGrid() : grid, lines.join("\n"), row, 0));
    } catch (error) {
      redraw(reason, `Nothing was pasted. ${error instanceof Failure ? error.reason : error}`);
    }
  }

  const head = html("tr", {}, html("td"), ...["Name", ...outcomes].map((name) => html("th", { scope: "col" }, name)));
  const download = () =>
    downloadCsv("real-counts.csv", "tally", tallyQuestion(lesson, only(gridAsText(outcomes, grid)))).catch(notify);
  await replace(grid);
  return html(
    "div",
    {},
    html(
      "section",
      { class: "card" },
      html("h2", {}, `Real counts for ${sample.phrase}`),
      html(
        "p",
        { class: "help" },
        "Type each student's counts, or paste cells from a spreadsheet, with or without its header.",
      ),
      html(
        "div",
        { id: "grid", tabindex: 0, role: "group", "aria-label": "Counts" },
        html("table", {}, html("thead", {}, head), body),
      ),
      reason,
      html(
        "div",
        { class: "row" },
        button({}, () => replace([...grid, emptyRow()]), "Add a row"),
        button({ id: "csv" }, download, "Download CSV"),
        button({}, () => confirm("Clear every count?") && replace(emptyGrid()), "Clear"),
      ),
    ),
    tally.element,
  );
}
