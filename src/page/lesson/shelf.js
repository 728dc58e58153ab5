/** The ready-made lessons. A link names one by its id, so an id's experiment and event never change. */

/** @import { Typed } from "../types.js" */
/** @import { Sentence } from "../ui/sentences.js" */
import { say } from "../ui/sentences.js";

/**
 * @typedef {object} Ready
 * @property {string} id
 * @property {boolean} [followsOn] It is the second part of the lesson before it.
 * @property {Sentence} name
 * @property {Sentence} question
 * @property {string} [topic] Of the worksheet's question that this lesson's own stands in for.
 * @property {Sentence} [answer] For the key, where the chance of the event does not answer the question by itself.
 * @property {Typed} settings They are the same in every language, and `questionOf` translates the question.
 */

export const MYSTERY_BAG = "mystery-bag";
const COUNTERS = 12;

/** Never half, and never the nine of the manual. */
const GREEN_COUNTERS = [2, 3, 4, 5, 7, 8, 10];

/**
 * A class's own mystery bag. Boards and printed keys rely on this never changing.
 * @param {number} luck any whole number
 */
export function mysteryBag(luck) {
  const green = GREEN_COUNTERS[luck % GREEN_COUNTERS.length];
  return `bag green:${green},white:${COUNTERS - green}`;
}

/** @typedef {"steps" | "outcomes" | "by" | "howMany" | "event" | "trials" | "hidden"} Option */

/** @type {(Omit<Ready, "settings"> & Partial<Record<Option, string>>)[]} */
const LESSONS = [
  {
    id: "coin",
    name: say("A coin"),
    question: say("Will exactly half of the tosses be heads?"),
    answer: say("Probably not exactly, but near it."),
    steps: "coin",
    event: "heads",
  },
  {
    id: "spinner",
    followsOn: true,
    name: say("A coloured spinner"),
    question: say("There are three colours. Will red come up one time in three?"),
    answer: say("No. Red has half of the wheel."),
    steps: "spinner red,red,blue,green",
    event: "red",
  },
  {
    id: "even",
    name: say("Even numbers"),
    question: say("How often does a die show an even number?"),
    steps: "die",
    event: "even",
    trials: "100",
  },
  {
    id: "prime",
    followsOn: true,
    name: say("Prime numbers"),
    question: say("How often does a die show a prime number?"),
    steps: "die",
    event: "prime",
    trials: "100",
  },
  {
    id: "one-or-two",
    name: say("1 or 2 wins"),
    question: say("You win on a 1 or a 2. Where does your fraction of wins settle?"),
    steps: "die",
    event: "1,2",
    trials: "60",
  },
  {
    id: MYSTERY_BAG,
    name: say("The mystery bag"),
    question: say("The bag holds 12 counters. How many of them are green?"),
    steps: "bag green:9,white:3",
    event: "green",
    hidden: "true",
  },
  {
    id: "paper-cup",
    name: say("A paper cup"),
    question: say("Toss a paper cup. How likely is it to land on its side, upright, or upside down?"),
    outcomes: "side,up,down",
  },
  {
    id: "two-dice",
    name: say("Two dice"),
    question: say("Add two dice. Which total comes up most often, and why?"),
    topic: "likeliest",
    answer: say("7, because the most ways give it."),
    steps: "die x2",
    by: "total",
    trials: "108",
  },
  {
    id: "a-six",
    name: say("At least one six"),
    question: say("How often do two dice show at least one six?"),
    steps: "die x2",
    by: "highest",
    event: "6",
  },
  {
    id: "difference",
    name: say("A fair game"),
    question: say("You win if two dice differ by 0, 1 or 2, and I win if they differ by 3, 4 or 5. Is that fair?"),
    topic: "fair",
    answer: say("No. You are favoured."),
    steps: "die x2",
    by: "difference",
    event: "0-2",
  },
  {
    id: "product",
    followsOn: true,
    name: say("Odd products"),
    question: say("Multiply two dice. You win on an odd product, and I win on an even one. Is that fair?"),
    topic: "fair",
    answer: say("No. I am favoured."),
    steps: "die x2",
    by: "product",
    event: "odd",
  },
  {
    id: "three-dice",
    name: say("Three dice"),
    question: say("Add three dice. Which is more likely: 9 or 10?"),
    answer: say("10, narrowly, because more ways give it."),
    steps: "die x3",
    by: "total",
    trials: "200",
  },
  {
    id: "spinner-and-coin",
    name: say("A spinner and a coin"),
    question: say("Spin, and then toss. How often do you get red and heads?"),
    steps: "spinner red,blue,green then coin",
    event: "red+heads",
  },
  {
    id: "three-coins",
    name: say("Three coins"),
    question: say("How often do three coins show at least two heads?"),
    steps: "coin x3",
    howMany: "heads",
    event: "2-3",
  },
  {
    id: "ten-coins",
    followsOn: true,
    name: say("Ten coins"),
    question: say("How often do ten coins show exactly five heads?"),
    topic: "chance",
    steps: "coin x10",
    howMany: "heads",
    event: "5",
    trials: "40",
  },
  {
    id: "even-sum",
    name: say("An even sum"),
    question: say("Take two counters from a bag of 2, 3, 4, 5 and 6. Is an even sum as likely as an odd one?"),
    answer: say("No. An odd sum is likelier."),
    steps: "bag 2,3,4,5,6 x2 without replacement",
    by: "total",
    event: "even",
  },
  {
    id: "same-colour",
    name: say("Two of a colour"),
    question: say("Draw a counter, put it back, and draw again. How often are the two the same colour?"),
    steps: "bag red:3,blue:2 x2",
    event: "same",
  },
  {
    id: "same-colour-kept-out",
    followsOn: true,
    name: say("Keep the first one out"),
    question: say("Draw a counter, keep it out, and draw again. How often are the two the same colour?"),
    steps: "bag red:3,blue:2 x2 without replacement",
    event: "same",
  },
  {
    id: "rain",
    name: say("Three days of rain"),
    question: say("The chances of rain on three days are 40%, 50% and 90%. How often are at least two days wet?"),
    steps: "spinner rain:40,dry:60 then spinner rain:50,dry:50 then spinner rain:90,dry:10",
    howMany: "rain",
    event: "2-3",
  },
  {
    id: "donors",
    name: say("Blood donors"),
    question: say("Two donors in five have type A blood. How often is none of the first three a match?"),
    topic: "chance",
    steps: "spinner A:40,other:60 x3",
    howMany: "A",
    event: "0",
  },
];

/** @type {Ready[]} */
export const SHELF = LESSONS.map(({ id, followsOn, name, question, topic, answer, ...options }) => {
  const settings = { ...options, question: question.english };
  return { id, followsOn, name, question, topic, answer, settings };
});
