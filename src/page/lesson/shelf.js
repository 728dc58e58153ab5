/** The ready-made lessons. A link names one by its id, so an id's experiment and event never change. */

/** @import { Typed } from "../types.js" */
/** @import { Sentence } from "../ui/sentences.js" */
import { say } from "../ui/sentences.js";

/**
 * @typedef {object} Ready
 * @property {string} id
 * @property {Sentence} name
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

/**
 * Each is a lesson, and perhaps the one that follows on from it.
 * @type {Ready[][]}
 */
export const SHELF = [
  [
    {
      id: "coin",
      name: say("A coin"),
      answer: say("Probably not exactly, but near it."),
      settings: { steps: "coin", event: "heads", question: say("Will exactly half of the tosses be heads?").english },
    },
    {
      id: "spinner",
      name: say("A coloured spinner"),
      answer: say("No. Red has half of the wheel."),
      settings: {
        steps: "spinner red,red,blue,green",
        event: "red",
        question: say("There are three colours. Will red come up one time in three?").english,
      },
    },
  ],
  [
    {
      id: "even",
      name: say("Even numbers"),
      settings: {
        steps: "die",
        event: "even",
        trials: "100",
        question: say("How often does a die show an even number?").english,
      },
    },
    {
      id: "prime",
      name: say("Prime numbers"),
      settings: {
        steps: "die",
        event: "prime",
        trials: "100",
        question: say("How often does a die show a prime number?").english,
      },
    },
  ],
  [
    {
      id: "one-or-two",
      name: say("1 or 2 wins"),
      settings: {
        steps: "die",
        event: "1,2",
        trials: "60",
        question: say("You win on a 1 or a 2. Where does your fraction of wins settle?").english,
      },
    },
  ],
  [
    {
      id: MYSTERY_BAG,
      name: say("The mystery bag"),
      settings: {
        steps: "bag green:9,white:3",
        event: "green",
        hidden: "true",
        question: say("The bag holds 12 counters. How many of them are green?").english,
      },
    },
  ],
  [
    {
      id: "paper-cup",
      name: say("A paper cup"),
      settings: {
        outcomes: "side,up,down",
        question: say("Toss a paper cup. How likely is it to land on its side, upright, or upside down?").english,
      },
    },
  ],
  [
    {
      id: "two-dice",
      name: say("Two dice"),
      topic: "likeliest",
      answer: say("7, because the most ways give it."),
      settings: {
        steps: "die x2",
        by: "total",
        trials: "108",
        question: say("Add two dice. Which total comes up most often, and why?").english,
      },
    },
  ],
  [
    {
      id: "a-six",
      name: say("At least one six"),
      settings: {
        steps: "die x2",
        by: "highest",
        event: "6",
        question: say("How often do two dice show at least one six?").english,
      },
    },
  ],
  [
    {
      id: "difference",
      name: say("A fair game"),
      topic: "fair",
      answer: say("No. You are favoured."),
      settings: {
        steps: "die x2",
        by: "difference",
        event: "0-2",
        question: say("You win if two dice differ by 0, 1 or 2, and I win if they differ by 3, 4 or 5. Is that fair?")
          .english,
      },
    },
    {
      id: "product",
      name: say("Odd products"),
      topic: "fair",
      answer: say("No. I am favoured."),
      settings: {
        steps: "die x2",
        by: "product",
        event: "odd",
        question: say("Multiply two dice. You win on an odd product, and I win on an even one. Is that fair?").english,
      },
    },
  ],
  [
    {
      id: "three-dice",
      name: say("Three dice"),
      answer: say("10, narrowly, because more ways give it."),
      settings: {
        steps: "die x3",
        by: "total",
        trials: "200",
        question: say("Add three dice. Which is more likely: 9 or 10?").english,
      },
    },
  ],
  [
    {
      id: "spinner-and-coin",
      name: say("A spinner and a coin"),
      settings: {
        steps: "spinner red,blue,green then coin",
        event: "red+heads",
        question: say("Spin, and then toss. How often do you get red and heads?").english,
      },
    },
  ],
  [
    {
      id: "three-coins",
      name: say("Three coins"),
      settings: {
        steps: "coin x3",
        howMany: "heads",
        event: "2-3",
        question: say("How often do three coins show at least two heads?").english,
      },
    },
    {
      id: "ten-coins",
      name: say("Ten coins"),
      topic: "chance",
      settings: {
        steps: "coin x10",
        howMany: "heads",
        event: "5",
        trials: "40",
        question: say("How often do ten coins show exactly five heads?").english,
      },
    },
  ],
  [
    {
      id: "even-sum",
      name: say("An even sum"),
      answer: say("No. An odd sum is likelier."),
      settings: {
        steps: "bag 2,3,4,5,6 x2 without replacement",
        by: "total",
        event: "even",
        question: say("Take two counters from a bag of 2, 3, 4, 5 and 6. Is an even sum as likely as an odd one?")
          .english,
      },
    },
  ],
  [
    {
      id: "same-colour",
      name: say("Two of a colour"),
      settings: {
        steps: "bag red:3,blue:2 x2",
        event: "same",
        question: say("Draw a counter, put it back, and draw again. How often are the two the same colour?").english,
      },
    },
    {
      id: "same-colour-kept-out",
      name: say("Keep the first one out"),
      settings: {
        steps: "bag red:3,blue:2 x2 without replacement",
        event: "same",
        question: say("Draw a counter, keep it out, and draw again. How often are the two the same colour?").english,
      },
    },
  ],
  [
    {
      id: "rain",
      name: say("Three days of rain"),
      settings: {
        steps: "spinner rain:40,dry:60 then spinner rain:50,dry:50 then spinner rain:90,dry:10",
        howMany: "rain",
        event: "2-3",
        question: say("The chances of rain on three days are 40%, 50% and 90%. How often are at least two days wet?")
          .english,
      },
    },
  ],
  [
    {
      id: "donors",
      name: say("Blood donors"),
      topic: "chance",
      settings: {
        steps: "spinner A:40,other:60 x3",
        howMany: "A",
        event: "0",
        question: say("Two donors in five have type A blood. How often is none of the first three a match?").english,
      },
    },
  ],
];
