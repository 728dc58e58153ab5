/** A screen is one state and one function that draws it. Events, and the engine's answers, only make a new state. */

/**
 * @template S
 * @typedef {object} ScreenState
 * @property {() => S} current
 * @property {(change: Partial<S> | ((state: S) => S)) => S} update Changes some fields, or takes a step to the next
 *   state, and draws that. It returns the new state.
 */

/**
 * @template S
 * @param {S} first
 * @param {(state: S) => void} draw
 * @param {AbortSignal} leaving
 * @returns {ScreenState<S>}
 */
export function screenState(first, draw, leaving) {
  let state = first;
  return {
    current: () => state,
    update(change) {
      state = change instanceof Function ? change(state) : { ...state, ...change };
      if (!leaving.aborted) {
        draw(state);
      }
      return state;
    },
  };
}

/**
 * @template T
 * @param {Promise<T>} asking
 * @returns {Promise<{ answer?: T, problem?: Error }>}
 */
export const settled = (asking) => asking.then((answer) => ({ answer })).catch((problem) => ({ problem }));

/**
 * For questions that replace each other. Asking cancels the one before, and leaving the screen cancels the last.
 * A cancelled question's promise never settles, so the code that awaits it never goes on, and needs no check.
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
    const never = new Promise(() => {});
    return signal.aborted || leaving.aborted ? never : result;
  };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
