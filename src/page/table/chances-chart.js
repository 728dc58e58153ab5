/** How the chances of winning moved, round by round. */
/** @import { Chances, Table } from "../types.js" */
/** @import { Series } from "../charts.js" */
import { drawChances } from "../charts.js";
import { html } from "../dom.js";
import { percent } from "../words.js";

const MARKS = ["circle", "rect", "triangle", "rectRot"];
const MOST_MARKED_ROUNDS = 30;

/** @param {number} seat */
function colourOf(seat) {
  return getComputedStyle(document.querySelector(`.seat-${seat}`) ?? document.body)
    .getPropertyValue("--seat")
    .trim();
}

/** @param {Table} table */
export function chancesChart({ seats, chances, chancesNow }) {
  /** @type {(label: string, colour: string, chance: (each: Chances) => number | undefined) => { label: string, colour: string, data: number[] }} */
  const line = (label, colour, chance) => ({ label, colour, data: chances.map((each) => chance(each) ?? 0) });
  const lines = [
    ...(chancesNow.wins ? seats.map(({ name }, seat) => line(name, colourOf(seat), ({ wins }) => wins?.[seat])) : []),
    line("The team", "#c8142f", ({ teamWins }) => teamWins),
    line("A tie", "#6b6b6b", ({ tie }) => tie),
  ].filter(({ data }) => data.some((chance) => chance > 0));
  const stories = lines.map(({ label, data }) => {
    const before = data.slice(0, -1);
    return `${label} started on ${percent(data[0])}, and ranged from ${percent(Math.min(...before))} to ${percent(Math.max(...before))}.`;
  });
  const canvas = html("canvas", {
    role: "img",
    "aria-label": `A chart of the chances, round by round. ${stories.join(" ")}`,
  });
  const element = html(
    "div",
    {},
    html("h3", {}, "How the chances of winning moved"),
    html("div", { class: "chart" }, canvas),
  );
  // Somebody who plays alone is certain to win.
  element.hidden = chancesNow.wins?.length === 1;
  const series = lines.map(
    ({ label, colour, data }, i) =>
      /** @type {Series} */ ({
        type: "line",
        label,
        data,
        borderColor: colour,
        backgroundColor: colour,
        pointStyle: MARKS[i % MARKS.length],
        pointRadius: chances.length > MOST_MARKED_ROUNDS ? 0 : 4,
      }),
  );
  return {
    element,
    draw: () =>
      drawChances(
        canvas,
        "Round",
        chances.map(({ round }) => (round ? String(round) : "Start")),
        series,
      ),
  };
}
