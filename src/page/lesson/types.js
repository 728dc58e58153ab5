/** The shapes of what the engine sends for a lesson, and of what the lesson's screens are given. */

/** @import { Figures, Typed } from "../types.js" */
/** @import { Sentence, Words } from "../ui/sentences.js" */

/**
 * @typedef {object} LessonVisit
 * @property {Typed} settings
 * @property {Typed} given All that the address says.
 * @property {(...content: import("../ui/dom.js").Child[]) => void} show
 * @property {AbortSignal} signal Says that the screen has been left.
 */

/**
 * @typedef {object} Accepted
 * @property {Tally} sample One student's tally, which also describes the experiment.
 * @property {string} keptAs The start of the keys under which this experiment's work is kept.
 */

/**
 * A visit whose settings the engine accepts.
 * @typedef {LessonVisit & Accepted} Lesson
 */

/**
 * A side, a section or some like counters.
 * @typedef {{ label: string, size: number }} Part
 */

/**
 * A coin, a die, a spinner or a bag.
 * @typedef {object} Thing
 * @property {"coin" | "die" | "spinner" | "bag"} kind
 * @property {Part[]} parts
 * @property {boolean} [staysOut] What is drawn from this bag is not put back.
 * @property {number} [out] How many counters are out of it before this draw.
 * @property {Sentence[]} [names] Those of its labels that are Potluck's own.
 */

/**
 * A thing with its equally likely ways.
 * @typedef {Thing & { ways: number, staysOut: boolean, out: number }} Step
 */

/**
 * One label from each step with its own ways, how many of all the ways give those, and the outcome that they make.
 * @typedef {{ labels: string[], branches: number[], ways: number, outcome: string }} Path
 */

/**
 * The place of the part that each step showed, and the outcome that they made.
 * @typedef {{ parts: number[], outcome: string }} Trial
 */

/**
 * What was seen of an outcome or an event, beside its theory. That is null where nobody knows the chances.
 * @typedef {object} Pooled
 * @property {Words} phrase
 * @property {number} count
 * @property {number | null} ways
 * @property {number | null} probability
 * @property {string | null} fraction
 * @property {Words | null} chance
 * @property {number | null} expected
 */

/**
 * @typedef {object} Student
 * @property {string} student
 * @property {number[]} counts
 * @property {number} [eventCount]
 */

/**
 * What the engine says of an experiment.
 * @typedef {object} Experiment
 * @property {string | null} game
 * @property {Typed} options How it is spelled in the keys of what is kept.
 * @property {Typed} asSteps The settings that give it: its steps, and what is tallied of them.
 * @property {Step[]} steps Empty where nobody knows the chances.
 * @property {Path[]} paths Empty if there are too many to show.
 * @property {number | null} ways
 * @property {Words} phrase
 * @property {Words} secretPhrase Without the contents of a bag or a spinner.
 * @property {string} action A keyword, such as "roll" or "toss".
 * @property {Words} instruction
 * @property {{ topic: string, text: Words, answer: Words }[]} questions
 * @property {Sentence[]} [names] Those of its labels that are Potluck's own.
 */

/**
 * @typedef {object} Counts
 * @property {string} [seed]
 * @property {number} trials
 * @property {Words} counted Such as "72 rolls by 2 students".
 * @property {Words} verdict
 * @property {Words | null} reading
 * @property {(Pooled & { outcome: string })[]} outcomes
 * @property {Pooled & { outcomes: string[] }} [event]
 * @property {Student[]} students
 * @property {Trial[]} latest The last few of a student who is alone.
 * @property {number[][]} running Pairs of the trials so far and the fraction that were successes.
 * @property {number[]} checkpoints After this many trials, a student notes their successes.
 * @property {number[][]} successes Each student's, at each checkpoint.
 * @property {Figures} details
 */

/** @typedef {Experiment & Counts} Tally */

export {};
