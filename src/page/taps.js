/**
 * Small children tap twice and hold keys down. One rule serves the whole page: a tap that comes soon after the last,
 * and in the same place, is part of it. So whatever has appeared under a finger never takes that finger's next tap.
 */

/** @typedef {{ time: number, x: number, y: number, control: Element | null, box?: DOMRect }} Tap */

const SOON_MS = 600;
const FINGER_PX = 24;
const CONTROLS = "button, a, label, summary, input, select, [role=button]";

/** Controls that are meant to be tapped again and again, such as a plus. */
const REPEATING = "[data-repeats], input[type=text], select";

/**
 * @param {Tap | undefined} last
 * @param {Tap} tap
 * @returns {boolean}
 */
export function isPartOf(last, { time, x, y, control }) {
  if (!last || time - last.time > SOON_MS || (control === last.control && control?.matches(REPEATING))) {
    return false;
  }
  const { left = 0, right = 0, top = 0, bottom = 0 } = last.box ?? {};
  return Math.hypot(x - last.x, y - last.y) < FINGER_PX || (x > left && x < right && y > top && y < bottom);
}

export function guardTaps() {
  /** @type {Tap | undefined} */
  let last;
  let dropping = false;

  /** @type {(event: Event, unwanted: boolean) => void} */
  function dropIf(event, unwanted) {
    if (unwanted) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    const box = control?.getBoundingClientRect();
    const tap = { time: performance.now(), x: event.clientX, y: event.clientY, control, box };
    dropping = isPartOf(last, tap);
    last = dropping && last ? { ...last, time: tap.time } : tap;
    dropIf(event, dropping);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    last &&= { ...last, time: performance.now() };
    dropIf(event, dropping);
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  // A click with no count of taps comes from a key.
  addEventListener("click", (event) => dropIf(event, dropping && event.detail > 0), true);
  addEventListener("keydown", (event) => dropIf(event, event.repeat && [" ", "Enter"].includes(event.key)), true);
}
