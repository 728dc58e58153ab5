/** Charts, always dark on light, so that they print as they are shown. Chart.js is loaded by a script tag. */

/** @import { Chart, ChartDataset, TooltipItem } from "chart.js" */
import { prefersReducedMotion } from "./dom.js";
import { percent } from "./words.js";

/** @typedef {ChartDataset<"bar" | "line", number[]>} Series */

const INK = "#33241a";
const GRID = "#ddd2c0";

/** @param {TooltipItem<"bar" | "line">} item */
const label = (item) => `${item.dataset.label}: ${percent(Number(item.raw), 2)}`;

/**
 * Draws chances, or moves the bars of the chart that is already on the canvas.
 * @param {HTMLElement} element a canvas
 * @param {string} across what the labels count
 * @param {string[]} labels
 * @param {Series[]} series
 * @param {number} [max] the top of the scale, if it is not to fit everything
 */
export function drawChances(element, across, labels, series, max) {
  const canvas = /** @type {HTMLCanvasElement} */ (element);
  const library = /** @type {typeof Chart} */ (Reflect.get(window, "Chart"));
  Object.values(library.instances).forEach((old) => old.canvas.isConnected || old.destroy());
  const chart = library.getChart(canvas) ?? new library(canvas, { type: "bar", data: { datasets: [] } });

  const before = chart.data.datasets;
  chart.data.labels = labels;
  // A series moves from its old values only if it is still the same object.
  chart.data.datasets = series.map((each, i) =>
    before[i]?.label === each.label ? Object.assign(before[i], each) : each,
  );
  chart.options = {
    maintainAspectRatio: false,
    animation: prefersReducedMotion() ? false : { duration: 350 },
    interaction: { mode: "index", intersect: false },
    plugins: {
      legend: { labels: { color: INK, usePointStyle: true } },
      tooltip: { callbacks: { label } },
    },
    scales: {
      x: {
        offset: series.some((each) => each.type === "bar"),
        title: { display: across !== "", text: across, color: INK },
        ticks: { color: INK, maxRotation: 0, autoSkipPadding: 10 },
        grid: { display: false },
      },
      y: {
        beginAtZero: true,
        max,
        ticks: { color: INK, includeBounds: false, callback: (value) => `${Number((100 * +value).toFixed(2))}%` },
        grid: { color: GRID },
      },
    },
  };
  chart.update();
}
