/** What this browser remembers. With storage off or full, it remembers only until the page is closed. */

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(`potluck.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} false if it will not outlive the page
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`potluck.${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
  return isLasting(key);
}

/**
 * False if what was last remembered under this key will not outlive the page.
 * @param {string} key
 */
export const isLasting = (key) => !unstored.has(key);

/** @returns {string[]} */
export function rememberedKeys() {
  try {
    const stored = Object.keys(localStorage).flatMap((key) => key.match(/^potluck\.(.*)/s)?.[1] ?? []);
    return [...stored, ...unstored.keys()];
  } catch {
    return [...unstored.keys()];
  }
}

/** Asks the browser not to clear this page's storage when space is short. It may say no. */
export function askForLastingStorage() {
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/**
 * A line to the other tabs. Firefox has none while cookies are blocked.
 * @param {string} name
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
