import { prefersReducedMotion, wait } from "../dom.js";

const HURRIED = 6;

/** An animation in a hidden tab may never report its end, so none is waited for much longer than it should take. */
const GRACE_MS = 250;

/** The speed of one run of turns. Hurrying once speeds it up, and hurrying again skips the rest. */
export class Pace {
  hurried = false;
  skipping = false;

  /** @type {Set<Animation>} */
  #running = new Set();

  #interrupt = () => {};

  hurry() {
    if (this.hurried) {
      this.skip();
    }
    this.hurried = true;
    this.#running.forEach((animation) => (animation.playbackRate = HURRIED));
    this.#interrupt();
  }

  skip() {
    this.hurried = this.skipping = true;
    this.#running.forEach((animation) => animation.finish());
    this.#interrupt();
  }

  /**
   * Animates an element whose style already holds the end. With reduced motion it takes as long, but nothing moves.
   * @param {Element} element
   * @param {Keyframe[]} keyframes
   * @param {number} duration in milliseconds
   */
  async move(element, keyframes, duration, easing = "ease-in-out") {
    if (!this.skipping) {
      const animation = element.animate(prefersReducedMotion() ? [] : keyframes, { duration, easing });
      animation.playbackRate = this.hurried ? HURRIED : 1;
      this.#running.add(animation);
      await Promise.race([animation.finished.catch(() => {}), wait(duration / animation.playbackRate + GRACE_MS)]);
      animation.cancel();
      this.#running.delete(animation);
    }
  }

  /** @param {number} duration in milliseconds */
  wait(duration) {
    return this.move(document.body, [], duration);
  }

  /**
   * @param {Promise<unknown> | undefined} slow
   * @returns {Promise<unknown>}
   */
  async unlessHurried(slow) {
    return this.hurried || Promise.race([slow, new Promise((done) => (this.#interrupt = () => done(undefined)))]);
  }
}
