/** Events that several parts of the page hear. */

/**
 * Hears them anywhere in the window before any element does, and until the signal says to stop.
 * @param {string[]} types
 * @param {(event: any) => unknown} hear
 * @param {AbortSignal} [signal]
 */
export function listen(types, hear, signal) {
  types.forEach((type) => addEventListener(type, hear, { capture: true, signal }));
}

/**
 * Whether it is one of the keys that press a button.
 * @param {KeyboardEvent} event
 */
export const isPressKey = ({ key }) => key === " " || key === "Enter";
