/** Numbers and times for people to read. */

import { say } from "./sentences.js";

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
 * @param {number} time
 * @param {number} now
 */
export function ago(time, now) {
  const minutes = Math.floor((now - time) / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) {
    return say("{days|# day|# days} ago", { days });
  }
  if (hours > 0) {
    return say("{hours|# hour|# hours} ago", { hours });
  }
  return minutes > 0 ? say("{minutes|# minute|# minutes} ago", { minutes }) : say("just now");
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
