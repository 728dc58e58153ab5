/** The table's sounds, made from plain tones. Nothing depends on hearing them. */

import { recall } from "../storage.js";

/**
 * Times are in seconds.
 * @typedef {[start: number, length: number, hertz: number, slidesTo?: number]} Tone
 */

/**
 * @param {number} gap
 * @param {number} length
 * @param {...number} notes
 * @returns {Tone[]}
 */
const tune = (gap, length, ...notes) => notes.map((hertz, i) => [i * gap, length, hertz]);

/**
 * @param {number} gap
 * @param {number} times
 * @param {number} length
 * @param {number} from
 * @param {number} to
 * @returns {Tone[]}
 */
const calls = (gap, times, length, from, to) => Array.from({ length: times }, (_, i) => [i * gap, length, from, to]);

const SOUNDS = {
  tick: calls(0, 1, 0.03, 950, 650),
  dice: calls(0.05, 2, 0.04, 330, 170),
  cherry: tune(0, 0.35, 392),
  bird: calls(0.13, 3, 0.09, 1900, 2700),
  dog: calls(0.22, 2, 0.14, 380, 190),
  spill: tune(0.08, 0.18, 659, 587, 494, 440, 330, 262),
  hit: tune(0.08, 0.4, 523, 659, 784, 1047),
  win: tune(0.15, 0.5, 523, 523, 659, 784, 659, 784, 1047, 1047),
};

/** The semitones of a major scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const VOLUME = 0.14;

/** @type {AudioContext | undefined} */
let audio;

export const isSoundOn = () => recall("sound", true);

/** A browser lets a page sound only after a tap, and a tablet takes that back whenever it sleeps. */
export function wakeSoundAtEveryTap() {
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(type, () => {
      if (isSoundOn() && "AudioContext" in window) {
        (audio ??= new AudioContext()).resume().catch(() => {});
      }
    });
  }
}

/**
 * The delay is in milliseconds.
 * @param {keyof typeof SOUNDS} name
 * @param {{ stepsUp?: number, delay?: number }} [how]
 */
export function sound(name, { stepsUp = 0, delay = 0 } = {}) {
  if (audio?.state !== "running" || !isSoundOn()) {
    return;
  }
  const higher = 2 ** (SCALE[stepsUp % SCALE.length] / 12);
  for (const [start, length, hertz, slidesTo = hertz] of SOUNDS[name]) {
    const from = audio.currentTime + delay / 1000 + start;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(higher * hertz, from);
    tone.frequency.exponentialRampToValueAtTime(higher * slidesTo, from + length);
    volume.gain.setTargetAtTime(VOLUME, from, 0.003);
    volume.gain.setTargetAtTime(0, from + 0.015, length / 4);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + 2 * length);
  }
}
