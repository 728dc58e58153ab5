/**
 * Small children slide, linger, rest a hand on the glass and tap twice. One rule serves the whole page: a touch that
 * starts and ends on a control presses it, unless it scrolled the screen or is the second half of a double tap.
 *
 * A press is always a "click" on the control. The browser makes that for a tidy tap, and this file for any other. Keys
 * and screen readers click without touching, and are left alone.
 *
 * A control may be marked:
 * - "data-repeats", if every tap on it counts, however quick.
 * - "data-flicks", if a touch that starts on it may end anywhere.
 * - "data-needs-leave", if it opens a file, copies, prints or downloads, which the browser allows only to its user.
 * - "data-turn", on it or around it, if a touch is to press nothing once that has changed.
 */

import { isPressKey, listen } from "./events.js";

/**
 * Where and when, by the event's own clock: a slow tablet handles a tap long after it was made.
 * @typedef {{ time: number, x: number, y: number }} Point
 */

/** @typedef {Point & { control: Element | null, box?: DOMRect }} Tap */

/**
 * A finger, or the mouse's button, while it is down.
 * @typedef {object} Contact
 * @property {Element | null} control
 * @property {boolean} isSpent It is part of a press that has been counted.
 * @property {string | null} [turn] The one in which it began.
 * @property {boolean} mayScroll
 * @property {boolean} [hasTravelled] It has gone further than a tap slides.
 */

const DOUBLE_TAP_MS = 600;
const BOUNCE_MS = 300;

/** How long the browser has to make its own click. */
const CLICK_MS = 50;

/** A screen that scrolled this lately after a drag is still gliding. */
const GLIDE_MS = 100;

const FINGER_PX = 24;
const SLIDE_PX = 32;
const CONTROLS = "button, .button, .brand, label, summary, [type=checkbox], [role=button], [data-flicks]";
const FIELDS = "input:not([type=checkbox]), select, textarea";
const MOUSE = "mouse";

/**
 * @param {MouseEvent | TouchEvent} event
 * @param {{ clientX: number, clientY: number }} place one of its fingers, if it is a touch
 * @returns {Point}
 */
export const pointOf = (event, { clientX, clientY } = /** @type {MouseEvent} */ (event)) => ({
  time: event.timeStamp,
  x: clientX,
  y: clientY,
});

/**
 * @param {Point} one
 * @param {Point} other
 */
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < FINGER_PX;

/**
 * @param {Point} point
 * @param {DOMRect} box
 */
export const isInside = ({ x, y }, { left, right, top, bottom }, margin = 0) =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

/**
 * A tap soon after a press, and in its place, is part of it. So whatever has appeared under a finger never takes that
 * finger's second tap.
 * @param {Tap | undefined} press
 * @param {Tap} tap
 * @returns {boolean}
 */
export function isPartOf(press, tap) {
  if (!press || tap.time - press.time > DOUBLE_TAP_MS) {
    return false;
  }
  if ([press, tap].every(({ control }) => control?.matches("[data-repeats]"))) {
    return false;
  }
  return isNear(press, tap) || (press.box !== undefined && isInside(tap, press.box));
}

/**
 * The same for things that are closer together than a finger is wide, such as cherries. Only time can tell a double
 * tap from a tap on the next one.
 * @param {Point | undefined} last
 * @param {Point} tap
 * @returns {boolean}
 */
export const isBounceOf = (last, tap) => last !== undefined && tap.time - last.time < BOUNCE_MS && isNear(last, tap);

/**
 * @param {Contact} contact
 * @param {Point} end
 * @param {number} margin how far outside its control it may end
 * @returns {boolean}
 */
export function presses({ control, isSpent, mayScroll, hasTravelled }, end, margin) {
  if (!control || isSpent || control.matches(":disabled")) {
    return false;
  }
  const isDrag = mayScroll && hasTravelled;
  return control.matches("[data-flicks]") || (!isDrag && isInside(end, control.getBoundingClientRect(), margin));
}

/** @param {Element | null} control */
const turnAt = (control) => control?.closest("[data-turn]")?.getAttribute("data-turn");

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Without the browser's leave, a click from here would do nothing, and would take the place of the browser's own.
 * @param {Element | null | undefined} control
 */
// eslint-disable-next-line compat/compat -- Older browsers wait for their own click.
const canClick = (control) => !control?.matches("[data-needs-leave]") || navigator.userActivation?.isActive;

/** Sees to it that a press is one click, whether the browser makes one, makes it late, or makes none. */
function clicks() {
  /**
   * The last touch to end, if it was a press or part of one.
   * @type {{ time: number, control?: Element | null, isOwed?: boolean } | undefined}
   */
  let lifted;
  let timer = 0;

  function clickIfOwed() {
    clearTimeout(timer);
    if (lifted?.isOwed && canClick(lifted.control)) {
      lifted.isOwed = false;
      lifted.control?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
  }

  /** @param {MouseEvent} event */
  function sift(event) {
    const target = /** @type {Element} */ (event.target);
    // A click with no count of taps comes from a key, a screen reader or this file.
    if (!lifted || event.detail === 0 || event.timeStamp - lifted.time > DOUBLE_TAP_MS) {
      return;
    }
    const { control, isOwed } = lifted;
    const isPassedOn = control instanceof HTMLLabelElement && control.control === target;
    if (isOwed && control?.contains(target)) {
      lifted.isOwed = event.type !== "click";
    } else if (!isPassedOn) {
      drop(event);
    }
  }

  // It is "mousedown" that moves the focus, and opens a list.
  listen(["mousedown", "click"], sift);

  /** @param {typeof lifted} next */
  return (next) => {
    clickIfOwed();
    lifted = next;
    timer = setTimeout(clickIfOwed, CLICK_MS);
  };
}

export function guardTaps() {
  /** @type {Map<number | typeof MOUSE, Contact>} */
  const down = new Map();
  /** @type {Tap | undefined} */
  let lastPress;
  /**
   * When the screen last moved, if the last touch was a drag.
   * @type {number | undefined}
   */
  let glidedAt;
  const expect = clicks();

  /**
   * @param {EventTarget | null} target
   * @param {Point} start
   * @returns {Contact}
   */
  function contactAt(target, start) {
    const control = target instanceof Element && !target.closest(FIELDS) ? target.closest(CONTROLS) : null;
    const mayScroll = document.documentElement.scrollHeight > innerHeight;
    return { control, mayScroll, turn: turnAt(control), isSpent: isPartOf(lastPress, { ...start, control }) };
  }

  /**
   * @param {number | typeof MOUSE} id
   * @param {Point} end
   */
  function lift(id, end) {
    const contact = down.get(id);
    down.delete(id);
    if (contact && contact.turn !== turnAt(contact.control)) {
      contact.isSpent = true;
    }
    glidedAt = contact?.mayScroll && contact.hasTravelled ? end.time : undefined;
    if (!contact || !presses(contact, end, id === MOUSE ? 0 : FINGER_PX)) {
      expect(contact?.isSpent ? end : undefined);
      return;
    }
    const { control } = contact;
    // Two fingers on one control are one press.
    down.forEach((other) => (other.isSpent ||= other.control === control));
    // A tap on a button that is not ready must not use up the next.
    if (!control?.matches("[aria-disabled=true]")) {
      lastPress = { ...end, control, box: control?.getBoundingClientRect() };
    }
    expect({ time: end.time, control, isOwed: true });
  }

  /**
   * Pointer events stop as soon as a finger slides, and touch events do not. They go to the element that was first
   * touched, even once that has been drawn afresh, so that is where to listen.
   * @param {TouchEvent} first
   * @param {Touch} start
   */
  function followFinger(first, start) {
    const contact = contactAt(start.target, pointOf(first, start));
    // A finger that stops a gliding screen is the end of that drag.
    contact.hasTravelled = glidedAt !== undefined && first.timeStamp - glidedAt < GLIDE_MS;
    const following = new AbortController();
    /** @param {any} event */
    function follow(event) {
      const touch = [...event.changedTouches].find(({ identifier }) => identifier === start.identifier);
      if (touch && event.type === "touchmove") {
        contact.hasTravelled ||= Math.hypot(touch.screenX - start.screenX, touch.screenY - start.screenY) > SLIDE_PX;
      } else if (touch) {
        following.abort();
        if (event.type === "touchend") {
          lift(start.identifier, pointOf(event, touch));
        }
        down.delete(start.identifier);
      }
    }
    down.set(start.identifier, contact);
    for (const type of ["touchmove", "touchend", "touchcancel"]) {
      start.target.addEventListener(type, follow, { passive: true, signal: following.signal });
    }
  }

  /** @param {PointerEvent} event */
  function pressMouse(event) {
    if (event.pointerType === MOUSE && event.button === 0 && !event.ctrlKey) {
      const contact = contactAt(event.target, pointOf(event));
      down.set(MOUSE, contact);
      expect(contact.isSpent ? pointOf(event) : undefined);
    }
  }

  /**
   * A long press would open a menu, or pick a link up.
   * @param {Event} event
   */
  function dropUnderFinger(event) {
    if ([...down].some(([id, { control }]) => id !== MOUSE && control)) {
      drop(event);
    }
  }

  /** @param {Event} event */
  function noteScrolling(event) {
    down.forEach((contact) => (contact.mayScroll = true));
    glidedAt &&= event.timeStamp;
  }

  addEventListener("touchstart", (event) => [...event.changedTouches].forEach((touch) => followFinger(event, touch)));
  addEventListener("pointerdown", pressMouse, true);
  addEventListener("pointerup", (event) => event.pointerType === MOUSE && lift(MOUSE, pointOf(event)), true);
  addEventListener("pointercancel", () => down.delete(MOUSE), true);
  addEventListener("scroll", noteScrolling, true);
  visualViewport?.addEventListener("resize", noteScrolling);
  listen(["contextmenu", "dragstart"], dropUnderFinger);
  addEventListener("keydown", (event) => event.repeat && isPressKey(event) && drop(event), true);
}
