/** Numbers for people to read. */

/**
 * Only the impossible is shown as 0%, and only the certain as 100%.
 * @param {number} chance
 */
export function percent(chance, places = 1) {
  const step = 10 ** -places;
  const text = (100 * chance).toFixed(places);
  if (chance > 0 && Number(text) === 0) {
    return `<${step.toFixed(places)}%`;
  }
  return chance < 1 && Number(text) === 100 ? `>${(100 - step).toFixed(places)}%` : `${text}%`;
}

/**
 * @param {number} number
 * @param {string} noun
 * @returns {string}
 */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/**
 * Isolated, so that names written right to left keep their order.
 * @param {{ name: string }[]} players
 * @returns {string}
 */
export const listOfNames = (players) =>
  new Intl.ListFormat("en-GB").format(players.map(({ name }) => `\u2068${name}\u2069`));

/**
 * @param {number} time
 * @param {number} now
 */
export function ago(time, now) {
  const minutes = Math.floor((now - time) / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  const relative = new Intl.RelativeTimeFormat("en");
  if (days > 0) {
    return relative.format(-days, "day");
  }
  if (hours > 0) {
    return relative.format(-hours, "hour");
  }
  return minutes > 0 ? relative.format(-minutes, "minute") : "just now";
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
