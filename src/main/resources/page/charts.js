/** Charts in the page's own colours. Chart.js is loaded by a script tag. */

/** @import { Chart, ChartDataset, TooltipItem } from "chart.js" */

import { prefersStillness } from "./dom.js";
import { percent } from "./words.js";

/** @typedef {ChartDataset<"bar" | "line", number[]>} Series */

/**
 * @param {string} name a CSS variable
 * @param {Element} element
 */
export function colour(name, element = document.documentElement) {
  return getComputedStyle(element).getPropertyValue(name).trim();
}

/**
 * Draws chances, or moves the bars of the chart that is already on the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {string} across what the labels count
 * @param {string[]} labels
 * @param {Series[]} series
 */
export function drawChances(canvas, across, labels, series) {
  const library = /** @type {typeof Chart} */ (Reflect.get(window, "Chart"));
  const chart = library.getChart(canvas) ?? new library(canvas, { type: "bar", data: { datasets: [] } });
  const color = colour("--ink");
  const before = chart.data.datasets;
  chart.data.labels = labels;
  // A series moves from its old values only if it is still the same object.
  chart.data.datasets = series.map((each, i) =>
    before[i]?.label === each.label ? Object.assign(before[i], each) : each,
  );
  chart.options = {
    maintainAspectRatio: false,
    animation: prefersStillness() ? false : { duration: 350 },
    interaction: { mode: "index", intersect: false },
    plugins: {
      legend: { labels: { color, usePointStyle: true } },
      tooltip: {
        callbacks: {
          label: (/** @type {TooltipItem<"bar" | "line">} */ item) =>
            `${item.dataset.label}: ${percent(Number(item.raw), 2)}`,
        },
      },
    },
    scales: {
      x: {
        offset: series.some((each) => each.type === "bar"),
        title: { display: across !== "", text: across, color },
        ticks: { color, maxRotation: 0, autoSkipPadding: 10 },
        grid: { display: false },
      },
      y: {
        beginAtZero: true,
        ticks: { color, callback: (value) => `${Number((100 * Number(value)).toFixed(2))}%` },
        grid: { color: colour("--line") },
      },
    },
  };
  chart.update();
}
