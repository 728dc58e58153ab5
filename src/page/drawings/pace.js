import { sound } from "../sound/sound.js";
import { prefersReducedMotion, wait } from "../ui/dom.js";

/**
 * Where a drawing stands. The turn is in degrees, and a height under 1 flattens it.
 * @typedef {{ x?: number, y?: number, size?: number, height?: number, turn?: number, opacity?: number }} Place
 */

const HURRIED = 6;

/** An animation in a hidden tab may never report its end, so none is waited for much longer than it should take. */
const GRACE_MS = 250;

/** @param {Place} place */
const styleAt = ({ x = 0, y = 0, size = 1, height = 1, turn = 0, opacity = 1 }) => ({
  transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size}, ${size * height})`,
  opacity,
});

/**
 * @param {SVGElement} element
 * @param {Place} place
 */
export const put = (element, place) => void Object.assign(element.style, styleAt(place));

/** The speed of one run of turns. */
export class Pace {
  speed = 1;
  skipping = false;

  /** @type {Set<Animation>} */
  #running = new Set();
  #interrupt = () => {};
  #isHurried;

  /** @param {() => boolean} isHurried whether the player has asked for haste */
  constructor(isHurried = () => false) {
    this.#isHurried = isHurried;
  }

  get hurried() {
    return this.skipping || this.#isHurried();
  }

  /** Brings what is already moving, or waiting, up to the hurried speed. */
  hurry() {
    this.#running.forEach((animation) => (animation.playbackRate = HURRIED));
    this.#interrupt();
  }

  skip() {
    this.skipping = true;
    this.hurry();
    this.#running.forEach((animation) => animation.finish());
  }

  /**
   * Takes a drawing through some places, and leaves it at the last. With reduced motion it is there at once, and waits.
   * @param {SVGElement} element
   * @param {Place[]} places
   * @param {number} milliseconds
   * @param {string} [easing]
   */
  move(element, places, milliseconds, easing = "ease-in-out") {
    put(element, places[places.length - 1]);
    const keyframes = prefersReducedMotion() ? [] : places.map(styleAt);
    return this.#animate(element, keyframes, { duration: milliseconds, easing });
  }

  /** @param {number} milliseconds */
  wait(milliseconds) {
    return this.#animate(document.body, [], { duration: milliseconds });
  }

  /**
   * @param {Element} element
   * @param {Keyframe[]} keyframes
   * @param {{ duration: number, easing?: string }} timing
   */
  async #animate(element, keyframes, timing) {
    if (!this.skipping) {
      const animation = element.animate(keyframes, timing);
      animation.playbackRate = this.hurried ? HURRIED : this.speed;
      this.#running.add(animation);
      const overdue = wait(timing.duration / animation.playbackRate + GRACE_MS);
      await Promise.race([animation.finished.catch(() => {}), overdue]);
      animation.cancel();
      this.#running.delete(animation);
    }
  }

  /**
   * Hurried turns are silent.
   * @type {typeof sound}
   */
  sound(name, { stepsUp, delay = 0 } = {}) {
    if (!this.hurried) {
      sound(name, { stepsUp, delay: delay / this.speed });
    }
  }

  /** @type {<T>(slow: Promise<T> | undefined) => Promise<T | undefined>} */
  async unlessHurried(slow) {
    return this.hurried
      ? undefined
      : Promise.race([slow, new Promise((done) => (this.#interrupt = () => done(undefined)))]);
  }
}
