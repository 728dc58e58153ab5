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
 */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string[]} items */
export function series(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
