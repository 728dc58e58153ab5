/** Events on the whole window. */

/**
 * Hears them before any element does, and until the signal says to stop.
 * @param {string[]} types
 * @param {(event: any) => unknown} hear
 * @param {AbortSignal} [signal]
 */
export function listen(types, hear, signal) {
  types.forEach((type) => addEventListener(type, hear, { capture: true, signal }));
}
