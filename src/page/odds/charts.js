/** The odds screen's two charts, from the figures that the engine has made. */

/** @import { ChartSeries, OddsPage } from "../types.js" */
/** @import { Series } from "../ui/charts.js" */
import { drawChances } from "../ui/charts.js";
import { byId, card, div, h2, html } from "../ui/dom.js";

const IDS = ["spread", "winners"];

/** Dark, middling and light, so that they also differ in black and white. */
const COLOURS = { exact: "#a3102a", classic: "#858585", observed: "#9ccaf7" };

/**
 * @param {ChartSeries} series
 * @param {boolean} asCurve
 * @returns {Series}
 */
function styled({ name, role, values }, asCurve) {
  const common = { label: name, data: values, borderColor: COLOURS[role], backgroundColor: COLOURS[role] };
  const curve = { pointRadius: 0, borderWidth: 2.5, borderDash: role === "classic" ? [6, 4] : [] };
  return asCurve && role !== "observed"
    ? { ...common, ...curve, type: "line", stepped: "middle", pointStyle: "line" }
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

/**
 * @param {OddsPage | undefined} answer
 * @param {Element} verdict goes under the first chart, or else stands alone
 */
export function chartCards(answer, verdict) {
  const cards = (answer?.charts ?? []).map(({ title }, i) => {
    const canvas = html("canvas", { id: IDS[i], role: "img", "aria-label": title });
    return card({}, h2({ class: "answer" }, title), div({ class: "chart" }, canvas), i === 0 && verdict);
  });
  return div({ id: "charts" }, ...(answer ? cards : [card({}, verdict)]));
}

/**
 * Fills the cards' canvases, which must be on the screen.
 * @param {OddsPage} [answer]
 */
export function drawCharts(answer) {
  answer?.charts.forEach(({ across, labels, series }, i) => {
    const styles = series.map((each) => styled(each, across !== ""));
    drawChances(byId(IDS[i]), across, labels, styles, across ? topOfScale(series) : undefined);
  });
}
