/** A screen is one state and one function that shows it. Events, and the engine's answers, only make a new state. */

/**
 * @template S
 * @typedef {(step?: (state: S) => S) => S} Update Takes any step to the next state, and shows that. It returns the state.
 */

/** @type {<S>(first: S, show: (state: S) => void, leaving: AbortSignal) => Update<S>} */
export function screenState(first, show, leaving) {
  let state = first;
  return (step) => {
    state = step?.(state) ?? state;
    if (step && !leaving.aborted) {
      show(state);
    }
    return state;
  };
}

/**
 * For questions that replace each other. Asking stops the one before, which is then never answered. Nor is one
 * whose screen has been left.
 * @param {AbortSignal} leaving
 * @returns {<T>(question: (signal: AbortSignal) => Promise<T>) => Promise<{ answer?: T, problem?: Error }>}
 */
export function latestOnly(leaving) {
  let latest = new AbortController();
  leaving.addEventListener("abort", () => latest.abort());
  return async (question) => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    const result = await question(signal).then(
      (answer) => ({ answer }),
      (problem) => ({ problem }),
    );
    return signal.aborted || leaving.aborted ? new Promise(() => {}) : result;
  };
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
