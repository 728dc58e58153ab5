/** A screen is one state and one function that shows it. Events, and the engine's answers, only make a new state. */

/**
 * @template S
 * @typedef {(change?: Partial<S> | ((state: S) => S)) => S} Update Changes some fields, or takes a step to the next
 *   state, and shows that. It returns the state.
 */

/**
 * @template S
 * @param {S} first
 * @param {(state: S) => void} show
 * @param {AbortSignal} leaving
 * @returns {Update<S>}
 */
export function screenState(first, show, leaving) {
  let state = first;
  return (change) => {
    state = change instanceof Function ? change(state) : { ...state, ...change };
    if (change && !leaving.aborted) {
      show(state);
    }
    return state;
  };
}

/**
 * @template T
 * @param {Promise<T>} asking
 * @returns {Promise<{ answer?: T, problem?: Error }>}
 */
export const settled = (asking) => asking.then((answer) => ({ answer })).catch((problem) => ({ problem }));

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
    const result = await settled(question(signal));
    return signal.aborted || leaving.aborted ? new Promise(() => {}) : result;
  };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
