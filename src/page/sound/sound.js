/** Plays the table's sounds. Nothing depends on hearing them. */

/** @import { Note } from "./voices.js" */
import { listen } from "../ui/events.js";
import { recall } from "../ui/storage.js";
import { VOICES } from "./voices.js";

/** The semitones of a major scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const VOLUME = 0.16;
const ATTACK_SECONDS = 0.004;
const NARROWNESS = 2.5;

/** A sound that is asked for this soon after a touch may wait for the speaker to wake. A later one would pile up. */
const WAKING_MS = 300;

/** @type {AudioContext | undefined} */
let audio;

/**
 * All that is sounding, or is about to, goes through this.
 * @type {GainNode | undefined}
 */
let output;

/** @type {AudioBuffer | undefined} */
let noise;

let wokenAt = 0;

export const isSoundOn = () => recall("sound", true);

/** Ends every sound at once, also those that have not yet begun. */
export function silence() {
  output?.disconnect();
  output = undefined;
}

/**
 * A browser lets a page start to sound only after a tap, and a flick is none, so the one context is kept. An iPad that
 * has slept can leave it frozen while it claims to run, so it is suspended while the page is hidden.
 */
export function wakeSoundAtEveryTap() {
  function wake() {
    if (isSoundOn() && "AudioContext" in window) {
      wokenAt = performance.now();
      audio ??= new AudioContext();
      audio.resume().catch(() => {});
    }
  }
  listen(["pointerdown", "pointerup", "click", "keydown"], wake);
  document.addEventListener("visibilitychange", () => {
    silence();
    (document.hidden ? audio?.suspend() : audio?.resume())?.catch(() => {});
  });
}

/**
 * @param {AudioParam} setting
 * @param {number[]} values
 * @param {number} from
 * @param {number} length
 */
function slide(setting, [first, ...rest], from, length) {
  setting.setValueAtTime(first, from);
  rest.forEach((value, i) => setting.exponentialRampToValueAtTime(value, from + (length * (i + 1)) / rest.length));
}

/** @param {BaseAudioContext} context */
function hiss(context) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

/**
 * @param {Note} note
 * @param {AudioNode} destination
 * @param {number} when in seconds, by the destination's clock
 * @param {number} [higher] multiplies its pitch
 */
export function playNote(
  { wave, pitch, mouth, length, start = 0, loudness = 1, rings },
  destination,
  when,
  higher = 1,
) {
  const { context } = destination;
  const from = when + start;
  const source = wave === "noise" ? hiss(context) : new OscillatorNode(context, { type: wave });
  if (source instanceof OscillatorNode) {
    const raised = pitch.map((hertz) => higher * hertz);
    slide(source.frequency, raised, from, length);
  }
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setTargetAtTime(VOLUME * loudness, from, rings ? ATTACK_SECONDS / 4 : ATTACK_SECONDS);
  volume.gain.setTargetAtTime(0, from + (rings ? ATTACK_SECONDS : 0.75 * length), length / (rings ? 4 : 8));
  if (mouth) {
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: NARROWNESS });
    slide(band.frequency, mouth, from, length);
    source.connect(band).connect(volume);
  } else {
    source.connect(volume);
  }
  volume.connect(destination);
  source.start(from);
  source.stop(from + 1.5 * length);
}

/**
 * The delay is in milliseconds.
 * @param {string} name one of the voices
 * @param {{ stepsUp?: number, delay?: number }} [how]
 */
export function sound(name, { stepsUp = 0, delay = 0 } = {}) {
  if (!audio || !isSoundOn() || (audio.state !== "running" && performance.now() - wokenAt > WAKING_MS)) {
    return;
  }
  if (!output) {
    output = new GainNode(audio);
    output.connect(audio.destination);
  }
  const higher = 2 ** (SCALE[stepsUp % SCALE.length] / 12);
  for (const note of VOICES[name]) {
    playNote(note, output, audio.currentTime + delay / 1000, higher);
  }
}
