/** A tally as a bar for each outcome. The theory stays hidden until it is asked for. */
/** @import { Tally } from "../types.js" */
import { button, figureGrid, html, redraw, svg } from "../dom.js";

/** More marks than this would not fit beside a bar. */
const MOST_MARKS = 20;

/** @param {number} count */
export function marksPath(count) {
  const marks = Array.from({ length: count }, (_, mark) => {
    const left = 26 * Math.floor(mark / 5);
    return mark % 5 === 4 ? `M${left} 15l21-10` : `M${left + 3 + 5 * (mark % 5)} 2v16`;
  });
  return marks.join("");
}

/**
 * @param {Tally} sample any tally of the same spinner or dice
 * @param {boolean} withMarks
 */
export function bars(sample, withMarks) {
  const rows = sample.outcomes.map(({ outcome }) => {
    const [marks, bar, expected, count] = [svg("path"), html("i"), html("u"), html("b")];
    const drawing = withMarks
      ? svg("svg", { class: "marks", viewBox: "0 0 104 20", "aria-hidden": "true" }, marks)
      : "";
    const element = html(
      "li",
      {},
      html("span", { class: "outcome" }, outcome),
      drawing,
      html("span", { class: "track" }, bar, expected),
      html("span", { class: "unseen" }, " came up "),
      count,
    );
    return { marks, bar, expected, count, element };
  });
  const title = html("h2", { class: "tally-title", role: "status" });
  const theory = html("div", { id: "theory", hidden: "" });
  const reveal = button(
    { id: "reveal", "aria-expanded": "false" },
    () => {
      theory.hidden = !theory.hidden;
      element.classList.toggle("revealed", !theory.hidden);
      reveal.setAttribute("aria-expanded", String(!theory.hidden));
      reveal.textContent = theory.hidden ? "Show the theory" : "Hide the theory";
    },
    "Show the theory",
  );
  const element = html(
    "section",
    { class: "card tally" },
    html(
      "div",
      {},
      html("div", { class: "row" }, title, reveal),
      html("ol", { class: "bars" }, ...rows.map((row) => row.element)),
    ),
    theory,
  );

  return {
    element,
    /** @param {Tally | undefined} tally */
    show(tally) {
      const most = Math.max(5, ...(tally?.outcomes ?? []).flatMap(({ count, expected }) => [count, expected]));
      rows.forEach((row, i) => {
        const { count = 0, expected = 0 } = tally?.outcomes[i] ?? {};
        row.marks.setAttribute("d", most <= MOST_MARKS ? marksPath(count) : "");
        row.bar.style.width = `${(100 * count) / most}%`;
        row.expected.style.left = `${(100 * expected) / most}%`;
        row.count.textContent = count.toLocaleString("en");
      });
      element.classList.toggle("no-marks", most > MOST_MARKS);
      redraw(title, tally?.title ?? "Nothing is counted yet");
      reveal.hidden = !tally;
      const details = tally && html("details", {}, html("summary", {}, "Details"), figureGrid(tally.details));
      theory.replaceChildren(
        ...(tally && details
          ? [
              html("p", { id: "verdict" }, tally.verdict),
              html("p", { class: "help" }, "The line across each bar is the count that we expect."),
              figureGrid(tally.theory),
              details,
            ]
          : []),
      );
    },
  };
}
