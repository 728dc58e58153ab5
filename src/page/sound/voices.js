/** What everything sounds like. A phone gives little below 500 Hz, so a low voice is heard by its overtones. */

import { range } from "../ui/lists.js";

/**
 * Times are in seconds.
 * @typedef {object} Note
 * @property {OscillatorType | "noise"} wave
 * @property {number[]} pitch In hertz. It slides through these, evenly. Noise has none.
 * @property {number[]} [mouth] The band that is let through, which slides likewise. It gives a voice its vowel.
 * @property {number} length
 * @property {number} [start]
 * @property {number} [loudness] Beside a plain note's 1.
 * @property {boolean} [rings] It dies away from the start, like something struck.
 */

/**
 * @param {number} times
 * @param {number} gap
 * @param {...Note} notes
 * @returns {Note[]}
 */
const repeat = (times, gap, ...notes) => range(times).flatMap((i) => after(i * gap, notes));

/**
 * @param {number} delay
 * @param {Note[]} notes
 * @returns {Note[]}
 */
const after = (delay, notes) => notes.map((note) => ({ ...note, start: (note.start ?? 0) + delay }));

/**
 * A tune on a xylophone.
 * @param {number} gap
 * @param {number} length
 * @param {...number} pitches
 * @returns {Note[]}
 */
const chime = (gap, length, ...pitches) =>
  pitches.flatMap((hertz, i) => [
    { wave: "sine", pitch: [hertz], length, start: i * gap, rings: true, loudness: 1.3 },
    { wave: "sine", pitch: [4 * hertz], length: length / 4, start: i * gap, rings: true, loudness: 0.3 },
  ]);

/**
 * @param {number} length
 * @param {...number} pitch
 * @returns {Note}
 */
const whistle = (length, ...pitch) => ({ wave: "sine", pitch, length, loudness: 0.6 });

/**
 * @param {number} length
 * @param {number[]} pitch
 * @param {number[]} mouth
 * @returns {Note}
 */
const cry = (length, pitch, mouth) => ({ wave: "sawtooth", pitch, mouth, length, loudness: 3 });

/**
 * @param {number} length
 * @param {...number} mouth
 * @returns {Note}
 */
const breath = (length, ...mouth) => ({ wave: "noise", pitch: [], mouth, length, loudness: 2.5 });

/**
 * Wood on wood.
 * @param {number} hertz
 * @returns {Note[]}
 */
const knock = (hertz) => [
  { ...breath(0.04, 2 * hertz), rings: true, loudness: 5 },
  { wave: "triangle", pitch: [hertz, 0.8 * hertz], length: 0.06, rings: true, loudness: 1.4 },
];

/** @type {Note} */
const PLOP = { wave: "sine", pitch: [600, 1300], length: 0.09, rings: true, loudness: 1.5 };

const CROAK = [
  { ...cry(0.08, [55, 70], [1000]), loudness: 6 },
  { ...cry(0.1, [70, 130], [1300, 1900]), loudness: 6, start: 0.1 },
];

/** @type {Record<string, Note[]>} */
export const VOICES = {
  // The games.
  tick: [{ wave: "triangle", pitch: [1500, 1000], length: 0.03, rings: true }],
  knock: knock(900),
  dice: [...knock(1150), ...after(0.045, knock(1500)), ...after(0.1, knock(950))],
  cherry: chime(0, 0.45, 659),
  bird: [
    ...repeat(2, 0.16, whistle(0.1, 2100, 3300, 2700)),
    ...after(0.34, repeat(4, 0.055, whistle(0.04, 3400, 2600))),
  ],
  dog: repeat(2, 0.25, cry(0.16, [300, 470, 380, 220], [800, 1400, 1000, 700]), breath(0.12, 1500, 800)),
  spill: [whistle(0.5, 1500, 1350, 560), ...after(0.5, knock(760)), ...after(0.58, repeat(4, 0.09, PLOP))],
  relief: [breath(0.3, 2600, 1100), ...after(0.3, chime(0.12, 0.4, 784, 1047))],
  hit: chime(0.08, 0.5, 784, 988, 1175, 1568),
  win: chime(0.15, 0.6, 659, 659, 831, 988, 831, 988, 1319, 1319),
  right: chime(0.1, 0.4, 880, 1319),
  hmm: [whistle(0.3, 700, 620, 800)],

  // The meadow.
  tree: [...repeat(3, 0.12, breath(0.11, 3000, 5000)), ...after(0.35, repeat(3, 0.08, whistle(0.05, 1700, 2300)))],
  basket: [...knock(800), { wave: "triangle", pitch: [520, 1100, 700, 1200, 850, 1250], length: 0.4, start: 0.08 }],
  sun: chime(0.07, 0.5, 1047, 1319, 1568, 2093, 1568, 2093),

  // The players.
  cat: [cry(0.55, [560, 820, 760, 480], [1100, 2300, 1500, 800])],
  bear: [cry(0.55, [95, 140, 120, 80], [750, 1100, 750])],
  frog: repeat(2, 0.24, ...CROAK),
  rabbit: repeat(3, 0.17, whistle(0.13, 550, 1300)),
  pig: repeat(2, 0.23, cry(0.16, [110, 190, 130], [800, 1700, 1200]), breath(0.08, 900)),
  mouse: repeat(2, 0.16, whistle(0.11, 2600, 3700, 3300)),
  chick: repeat(3, 0.16, whistle(0.09, 3200, 2200)),
  fox: repeat(3, 0.15, cry(0.09, [600, 950, 700], [1500, 2200])),
  koala: [cry(0.35, [45, 65], [900, 1200]), { ...whistle(0.3, 1500, 800), start: 0.38 }],
  monkey: [
    ...repeat(2, 0.16, whistle(0.12, 560, 760)),
    ...after(0.34, repeat(2, 0.17, cry(0.13, [700, 1000], [1500]))),
  ],
  owl: [whistle(0.17, 640, 700, 640), { ...whistle(0.4, 660, 720, 660, 600), start: 0.26 }],
  dragon: [cry(0.6, [120, 210, 90], [800, 1400, 800]), breath(0.7, 900, 2600, 1000)],
  robot: [880, 1320, 660, 1760].map((hertz, i) => ({
    ...whistle(0.08, hertz),
    wave: "square",
    start: i / 10,
    loudness: 0.35,
  })),
};
