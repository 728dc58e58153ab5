import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lettersOf } from "../../page/drawings/spinner.js";
import { animalsOf } from "../../page/lesson/check-picture.js";
import { respelled } from "../../page/lesson/kept.js";
import { fieldsOf, lessonPath, unknownIn } from "../../page/lesson/links.js";
import { experimentOfRuns, inOwnWords, NEW_STEPS, withExperiment } from "../../page/lesson/set-up/draft.js";
import { onShelf, readyMade, settingsOf } from "../../page/lesson/settings.js";
import { SHELF } from "../../page/lesson/shelf.js";
import { runsOf } from "../../page/lesson/things.js";
import { say, useCatalogue } from "../../page/ui/sentences.js";
import { queryOf } from "../../page/ui/navigation.js";

const [COIN, DIE, SPINNER, BAG] = NEW_STEPS;
const CLASS = { trials: "36", students: "28", seed: "7" };
const queryIn = (path) => queryOf(new URL(path, "https://example.test"));
const read = (path) => fieldsOf(queryIn(path));
const opened = (path) => settingsOf(read(path));

test("an empty field means the usual, and another experiment drops the event", () => {
  assert.deepEqual(settingsOf({ trials: " ", seed: "7" }), CLASS);
  const next = withExperiment({ game: "chicago", dice: "6", event: "odd", seed: "7" }, { steps: "coin" });
  assert.deepEqual(settingsOf(next), { steps: "coin", ...CLASS });
});

test("a link gives its lesson back, and never spells out what is hidden", () => {
  const question = "<b>Zoë's</b> bag & 李明's: 100%?";
  const bag = settingsOf({ steps: "bag green:7,white:5", event: "green", question, hidden: "TRUE", ...CLASS });
  const coins = settingsOf({ steps: "coin x2", howMany: "heads", event: "1", question, theory: "off", ...CLASS });
  const shelved = SHELF.map(({ settings }) => settingsOf({ ...CLASS, ...settings }));
  for (const settings of [bag, coins, ...shelved]) {
    assert.deepEqual(opened(lessonPath(settings)), settings);
    assert.equal(Boolean(settings.hidden) && /green|white/.test(lessonPath(settings)), false);
  }
  assert.match(lessonPath(coins), /&how-many=heads&/);
  assert.deepEqual(opened("/lesson?Steps=coin+x2&HowMany=heads").howMany, "heads");
});

test("a link that has lost its lesson is refused, and not taken for two dice", () => {
  const hidden = lessonPath(settingsOf({ steps: "bag a:7,b:5", hidden: "true" }));
  assert.throws(() => opened(hidden.slice(0, 40)), /cut short/);
  assert.throws(() => opened("/lesson?shelf=mistery-bag"), /no lesson called mistery-bag/);
});

test("a link's unknown names are told, but not its language or what mail adds", () => {
  const query = queryIn("/lesson?shelf=coin&lang=es&utm_source=mail&fbclid=1&until=6&Seed=7&bag=123");
  assert.deepEqual(unknownIn(query), ["until=6", "bag=123"]);
  assert.deepEqual(fieldsOf(query), { ...onShelf("coin").settings, seed: "7" });
});

test("each class has a mystery bag of its own, and the shelf's link keeps its nine and three", () => {
  const bagOf = (bag, seed) => settingsOf({ ...onShelf("mystery-bag").settings, ...CLASS, bag, seed });
  const numbers = Array.from({ length: 50 }, (_, i) => String(100 + i));
  assert.equal(new Set(numbers.map((seed) => bagOf("482", seed).steps)).size, 7);
  assert.equal(new Set(numbers.map((bag) => bagOf(bag, "7").steps)).size, 7);
  assert.equal(bagOf("482", "7").steps, "bag green:7,white:5");
  assert.equal(readyMade(bagOf("482", "7")).id, "mystery-bag");
  assert.deepEqual(opened(lessonPath(bagOf("482", "7"))), bagOf("482", "7"));
  assert.equal(opened("/lesson?shelf=mystery-bag").steps, "bag green:9,white:3");
});

test("a student's link to a hidden lesson stays a student's, and hidden, whatever is done to its end", () => {
  for (const lesson of [onShelf("mystery-bag").settings, { steps: "bag a:7,b:5", hidden: "true" }]) {
    const link = lessonPath(settingsOf({ ...lesson, ...CLASS }), { view: "join" });
    const { forStudents, hidden } = read(link.replace("&view=join", "&view=key&hidden=false"));
    assert.deepEqual([forStudents, hidden], ["true", "true"]);
    assert.equal(read(lessonPath(settingsOf(lesson), { view: "key" })).forStudents, undefined);
  }
});

test("a lesson that an earlier release kept has the labels that it had", () => {
  assert.equal(respelled({ spinner: "green:9, white" }).spinner, '"green:9":1,white:1');
  assert.equal(respelled({ steps: "bag 3 red;blue: 2 x2, then coin" }).steps, 'bag "3 red":1,blue:2 x2 then coin');
  const shelved = ["coin", "spinner", "mystery-bag", "rain", "donors"].map((id) => onShelf(id).settings);
  for (const same of [{ game: "cherry-o", spinner: "1,dog:2" }, ...shelved]) {
    assert.deepEqual(respelled(same), same);
  }
});

test("the manual has the fifteen lessons of the shelf, with their questions and their options", () => {
  const rows = readFileSync("docs/lesson.md", "utf8").match(/^\| `[a-z-]+` \| .*\? \| `--.*$/gm);
  const quoted = (text) => (text.includes(" ") ? `"${text}"` : text);
  const expected = SHELF.map(({ id, name, settings: { question, hidden, ...options } }) => {
    const typed = Object.entries(options).map(
      ([key, text]) => `--${key.replace("howMany", "how-many")} ${quoted(text)}`,
    );
    return `| \`${id}\` | **${name}.** ${question} | \`${typed.join(" ")}\`${hidden ? ", hidden" : ""} |`;
  });
  assert.equal(SHELF.filter(({ followsOn }) => !followsOn).length, 15);
  assert.deepEqual(rows, expected);
});

test("what is tallied, and the event, stay for as long as they fit the steps", () => {
  const after = (fields, before, runs) =>
    settingsOf(withExperiment({ ...fields, ...CLASS }, experimentOfRuns(fields, before, runs)));
  const twoDice = [{ ...DIE, times: 2 }];
  assert.deepEqual(after({ event: "6" }, [DIE], twoDice), { steps: "die x2", by: "total", ...CLASS });
  assert.deepEqual(after({ by: "total" }, twoDice, [...twoDice, COIN]), { steps: "die x2 then coin", ...CLASS });
  assert.deepEqual(after({ howMany: "red", event: "2" }, [SPINNER, SPINNER], [SPINNER, BAG]), {
    steps: "spinner red,blue,green then bag red:3,blue:2",
    howMany: "red",
    event: "2",
    ...CLASS,
  });
  const renamed = {
    ...SPINNER,
    parts: [
      { label: "pink", size: 1 },
      { label: "prize x2", size: 1 },
    ],
  };
  assert.deepEqual(after({ event: "red" }, [SPINNER], [renamed]), { steps: 'spinner pink:1,"prize x2":1', ...CLASS });
  assert.deepEqual(
    runsOf([COIN, COIN, DIE, COIN]).map(({ times }) => times),
    [2, 1, 1],
  );
});

test("a bag's draws stay out only while there are several", () => {
  const steps = (times) => experimentOfRuns({}, [BAG], [{ ...BAG, times, staysOut: true }]).steps;
  assert.deepEqual([2, 1].map(steps), ["bag red:3,blue:2 x2 without replacement", "bag red:3,blue:2"]);
});

test("a rebuilt lesson from the shelf keeps the labels that the teacher saw, and what is tallied", (context) => {
  useCatalogue("es", { red: "rojo", blue: "azul" });
  context.after(() => useCatalogue("en-GB", {}));
  const shelved = { ...BAG, times: 2, names: [say("red"), say("blue")] };
  const { steps, howMany } = experimentOfRuns({ howMany: "red" }, [shelved], [{ ...inOwnWords(shelved), times: 3 }]);
  assert.deepEqual([steps, howMany], ["bag rojo:3,azul:2 x3", "rojo"]);
});

test("the check picture changes with any slip that matters, and not with the spelling", () => {
  const sample = {
    asSteps: { steps: "coin x3", howMany: "heads" },
    event: { outcomes: ["2", "3"] },
    trials: 36,
    seed: "714",
  };
  const slips = [
    { seed: "741" },
    { seed: "715" },
    { trials: 63 },
    { event: { outcomes: ["2"] } },
    { asSteps: { steps: "coin x3" } },
  ];
  const pictures = [{}, ...slips].map((slip) => animalsOf(CLASS, { ...sample, ...slip }).join());
  assert.equal(new Set(pictures).size, pictures.length);
  assert.equal(animalsOf({ ...CLASS, students: "028", event: "2-3" }, sample).join(), pictures[0]);
});

test("labels that would be tiny on a wheel, or cover each other, give way to letters", () => {
  const even = (labels) =>
    lettersOf(
      labels,
      labels.map(() => 1),
    );
  assert.deepEqual(even(["strawberries", "lemon", "strawberries"]), ["A", "B", "A"]);
  assert.equal(even("red orange yellow green blue purple pink brown black".split(" ")).length, 9);
  assert.equal(even(["red", "blue", "green"]), undefined);
  assert.equal(even(Array(24).fill("bird")), undefined);
  assert.deepEqual(lettersOf(["rain", "dry"], [99, 1]), ["A", "B"]);
});
