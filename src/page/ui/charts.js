/** Charts, always dark on light, so that they print as they are shown. Chart.js is loaded by a script tag. */

/** @import { Chart, ChartDataset, TooltipItem } from "chart.js" */
/** @import { Words } from "./sentences.js" */
import { prefersReducedMotion } from "./dom.js";
import { locale, say } from "./sentences.js";

/** @typedef {Omit<ChartDataset<"bar", number[]>, "label"> | Omit<ChartDataset<"line", number[]>, "label">} Look */
/** @typedef {Look & { label: Words }} Series */

const INK = "#33241a";
const GRID = "#ddd2c0";

/** @param {TooltipItem<"bar" | "line">} item */
const label = (item) => String(say("{name}: {chance:2%}", { name: `${item.dataset.label}`, chance: Number(item.raw) }));

/**
 * How to draw each chart again, in another language.
 * @type {Map<HTMLElement, () => void>}
 */
const redraws = new Map();

export const rewordCharts = () => redraws.forEach((redraw, canvas) => canvas.isConnected && redraw());

/**
 * Draws chances, or moves the bars of the chart that is already on the canvas.
 * @param {HTMLElement} element a canvas
 * @param {Words} across what the labels count
 * @param {Words[]} labels
 * @param {Series[]} series
 * @param {number} [max] the top of the scale, if it is not to fit everything
 */
export function drawChances(element, across, labels, series, max) {
  const canvas = /** @type {HTMLCanvasElement} */ (element);
  const library = /** @type {typeof Chart} */ (Reflect.get(window, "Chart"));
  for (const old of Object.values(library.instances).filter((each) => !each.canvas.isConnected)) {
    redraws.delete(old.canvas);
    old.destroy();
  }
  redraws.set(canvas, () => drawChances(canvas, across, labels, series, max));
  const chart = library.getChart(canvas) ?? new library(canvas, { type: "bar", data: { datasets: [] } });

  const before = chart.data.datasets;
  chart.data.labels = labels.map(String);
  // A series moves from its old values only if it is still the same object.
  chart.data.datasets = series.map((each, i) => {
    const fresh = /** @type {ChartDataset} */ ({ ...each, label: String(each.label) });
    return before[i]?.label === fresh.label ? Object.assign(before[i], fresh) : fresh;
  });
  chart.options = {
    locale,
    maintainAspectRatio: false,
    animation: prefersReducedMotion() ? false : { duration: 350 },
    interaction: { mode: "index", intersect: false },
    plugins: {
      legend: { display: !canvas.hasAttribute("data-own-key"), labels: { color: INK, usePointStyle: true } },
      tooltip: { callbacks: { label } },
    },
    scales: {
      x: {
        offset: series.some((each) => each.type === "bar"),
        title: { display: across !== "", text: String(across), color: INK },
        ticks: { color: INK, maxRotation: 0, autoSkipPadding: 10 },
        grid: { display: false },
      },
      y: {
        beginAtZero: true,
        max,
        ticks: {
          color: INK,
          includeBounds: false,
          format: { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 2 },
        },
        grid: { color: GRID },
      },
    },
  };
  chart.update();
}
