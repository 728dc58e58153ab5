/** Draws the words, charts and tables that the engine has made. */
/** @import { ChartFigures, ChartSeries, Figures, OddsPage } from "../types.js" */
/** @import { Series } from "../charts.js" */
import { drawChances } from "../charts.js";
import { figureGrid, html, setText } from "../dom.js";

/** Dark, middling and light, so that they also differ in black and white. */
const COLOURS = { exact: "#a3102a", classic: "#858585", observed: "#9ccaf7" };

/**
 * @param {ChartSeries} series
 * @param {boolean} asCurve
 * @returns {Series}
 */
function styled({ name, role, values }, asCurve) {
  const common = { label: name, data: values, borderColor: COLOURS[role], backgroundColor: COLOURS[role] };
  const classic = role === "classic";
  return asCurve && role !== "observed"
    ? {
        ...common,
        type: "line",
        pointRadius: classic ? 0 : 2.5,
        borderWidth: 2.5,
        borderDash: classic ? [6, 4] : [],
        pointStyle: classic ? "line" : "circle",
      }
    : { ...common, type: "bar", pointStyle: "rect", order: asCurve ? 1 : 0 };
}

/**
 * The rules that were asked for set the scale of a curve, even if the classic game's goes off the top.
 * @param {ChartSeries[]} series
 */
export function topOfScale(series) {
  /** @param {ChartSeries[]} some */
  const highest = (some) => Math.max(...some.flatMap(({ values }) => values));
  const asked = 1.25 * highest(series.filter(({ role }) => role !== "classic"));
  return highest(series) > asked ? asked : undefined;
}

/** @param {string} id */
function chartCard(id) {
  const title = html("h2", { id: `${id}-title` });
  const canvas = html("canvas", { id, role: "img", "aria-labelledby": title.id });
  const element = html("section", { class: "card", hidden: "" }, title, html("div", { class: "chart" }, canvas));
  return {
    element,
    /** @param {ChartFigures | undefined} chart */
    show(chart) {
      element.hidden = !chart;
      if (chart) {
        const asCurve = chart.across !== "";
        title.textContent = chart.title;
        drawChances(
          canvas,
          chart.across,
          chart.labels,
          chart.series.map((each) => styled(each, asCurve)),
          asCurve ? topOfScale(chart.series) : undefined,
        );
      }
    },
  };
}

/**
 * @param {string} id
 * @param {string} title
 */
function foldedTables(id, title) {
  const tables = html("div", { class: "tables" });
  const element = html("details", { id, hidden: "" }, html("summary", {}, title), tables);
  return {
    element,
    /** @param {Figures[]} figures */
    show(figures) {
      element.hidden = figures.length === 0;
      tables.replaceChildren(...figures.map(figureGrid));
    },
  };
}

export function answers() {
  const rules = html("h2", { id: "rules-shown" });
  const summary = html("p", { id: "summary", role: "status" });
  const charts = ["spread", "winners"].map(chartCard);
  const tables = html("div", { id: "figures", class: "tables" });
  const details = foldedTables("details", "Means, deviations and intervals");
  const chain = foldedTables("chain", "The Markov chain");
  return {
    words: html("div", { class: "answer" }, rules, summary),
    charts: html("div", { id: "charts", class: "answer" }, ...charts.map((chart) => chart.element)),
    tables: html("div", { class: "answer" }, tables, details.element, chain.element),
    /** @param {OddsPage} view */
    show(view) {
      setText(rules, view.rules);
      setText(summary, view.summary);
      charts.forEach((chart, i) => chart.show(view.charts[i]));
      tables.replaceChildren(...view.tables.map(figureGrid));
      details.show(view.details);
      chain.show(view.chain);
    },
  };
}
