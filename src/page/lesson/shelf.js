/** The ready-made lessons. A link names one by its id, so an id's experiment and event never change. */

/** @import { Typed } from "../types.js" */

/**
 * @typedef {object} Ready
 * @property {string} id
 * @property {string} name
 * @property {string} [answer] For the key, where the chance of the event does not answer the question by itself.
 * @property {string} [topic] Of the worksheet's question that its own takes the place of.
 * @property {Typed} settings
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

/**
 * Each is a lesson, and perhaps the one that follows on from it.
 * @type {Ready[][]}
 */
export const SHELF = [
  [
    {
      id: "coin",
      name: "A coin",
      answer: "Probably not exactly, but near it.",
      settings: { steps: "coin", event: "heads", question: "Will exactly half of the tosses be heads?" },
    },
    {
      id: "spinner",
      name: "A coloured spinner",
      answer: "No. Red has half of the wheel.",
      settings: {
        steps: "spinner red,red,blue,green",
        event: "red",
        question: "There are three colours. Will red come up one time in three?",
      },
    },
  ],
  [
    {
      id: "even",
      name: "Even numbers",
      settings: { steps: "die", event: "even", trials: "100", question: "How often does a die show an even number?" },
    },
    {
      id: "prime",
      name: "Prime numbers",
      settings: { steps: "die", event: "prime", trials: "100", question: "How often does a die show a prime number?" },
    },
  ],
  [
    {
      id: "one-or-two",
      name: "1 or 2 wins",
      settings: {
        steps: "die",
        event: "1,2",
        trials: "60",
        question: "You win on a 1 or a 2. Where does your fraction of wins settle?",
      },
    },
  ],
  [
    {
      id: MYSTERY_BAG,
      name: "The mystery bag",
      settings: {
        steps: "bag green:9,white:3",
        event: "green",
        hidden: "true",
        question: "The bag holds 12 counters. How many of them are green?",
      },
    },
  ],
  [
    {
      id: "paper-cup",
      name: "A paper cup",
      settings: {
        outcomes: "side,up,down",
        question: "Toss a paper cup. How likely is it to land on its side, upright, or upside down?",
      },
    },
  ],
  [
    {
      id: "two-dice",
      topic: "likeliest",
      name: "Two dice",
      answer: "7, because the most ways give it.",
      settings: {
        steps: "die x2",
        by: "total",
        trials: "108",
        question: "Add two dice. Which total comes up most often, and why?",
      },
    },
  ],
  [
    {
      id: "a-six",
      name: "At least one six",
      settings: {
        steps: "die x2",
        by: "highest",
        event: "6",
        question: "How often do two dice show at least one six?",
      },
    },
  ],
  [
    {
      id: "difference",
      topic: "fair",
      name: "A fair game",
      answer: "No. You are favoured.",
      settings: {
        steps: "die x2",
        by: "difference",
        event: "0-2",
        question: "You win if two dice differ by 0, 1 or 2, and I win if they differ by 3, 4 or 5. Is that fair?",
      },
    },
    {
      id: "product",
      topic: "fair",
      name: "Odd products",
      answer: "No. I am favoured.",
      settings: {
        steps: "die x2",
        by: "product",
        event: "odd",
        question: "Multiply two dice. You win on an odd product, and I win on an even one. Is that fair?",
      },
    },
  ],
  [
    {
      id: "three-dice",
      name: "Three dice",
      answer: "10, narrowly, because more ways give it.",
      settings: {
        steps: "die x3",
        by: "total",
        trials: "200",
        question: "Add three dice. Which is more likely: 9 or 10?",
      },
    },
  ],
  [
    {
      id: "spinner-and-coin",
      name: "A spinner and a coin",
      settings: {
        steps: "spinner red,blue,green then coin",
        event: "red+heads",
        question: "Spin, and then toss. How often do you get red and heads?",
      },
    },
  ],
  [
    {
      id: "three-coins",
      name: "Three coins",
      settings: {
        steps: "coin x3",
        howMany: "heads",
        event: "2-3",
        question: "How often do three coins show at least two heads?",
      },
    },
    {
      id: "ten-coins",
      name: "Ten coins",
      settings: {
        steps: "coin x10",
        howMany: "heads",
        event: "5",
        trials: "40",
        question: "How often do ten coins show exactly five heads?",
      },
    },
  ],
  [
    {
      id: "rain",
      name: "Three days of rain",
      settings: {
        steps: "spinner rain:40,dry:60 then spinner rain:50,dry:50 then spinner rain:90,dry:10",
        howMany: "rain",
        event: "2-3",
        question: "The chances of rain on three days are 40%, 50% and 90%. How often are at least two days wet?",
      },
    },
  ],
  [
    {
      id: "donors",
      name: "Blood donors",
      settings: {
        steps: "spinner A:40,other:60 x3",
        howMany: "A",
        event: "0",
        question: "Two donors in five have type A blood. How often is none of the first three a match?",
      },
    },
  ],
];
