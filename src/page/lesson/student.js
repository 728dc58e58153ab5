/** One student's part: predict, and then roll. Only the prediction and the number of rolls need to be remembered. */
/** @import { Lesson } from "./settings.js" */
import { button, html, notify, redraw } from "../dom.js";
import { reasonFor } from "../form.js";
import { gameLooks } from "../game-looks.js";
import { goTo, linkButton } from "../navigation.js";
import { latestOnly } from "../state.js";
import { recall, remember } from "../storage.js";
import { capitalised } from "../words.js";
import { bars } from "./bars.js";
import { getTally, lessonPath } from "./settings.js";

const ALL_ALIKE = "All about the same";

/**
 * @param {Lesson} lesson
 * @param {string} [problem]
 */
export function joinForm(lesson, problem = "") {
  const number = html("input", { id: "student", type: "text", inputmode: "numeric", autocomplete: "off" });
  const element = html(
    "form",
    { class: "card narrow" },
    html(
      "div",
      { class: "field" },
      html("label", { for: "student" }, `Your number, from 1 to ${lesson.typed.students}`),
      number,
    ),
    html("p", { class: "reason", role: "alert" }, problem),
    html("button", { class: "primary play" }, "Start"),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    goTo(lessonPath(lesson, number.value.trim() ? { student: number.value.trim() } : { view: "join" }));
  });
  return element;
}

/**
 * @param {Lesson} lesson
 * @param {string} typedNumber
 */
export async function student(lesson, typedNumber) {
  const whole = await getTally(lesson, { student: typedNumber }).catch(
    (error) => reasonFor(error, "student") || Promise.reject(error),
  );
  return typeof whole === "string" ? joinForm(lesson, whole) : predictAndRoll(lesson, whole);
}

/**
 * @param {Lesson} lesson
 * @param {import("../types.js").Tally} whole all of this student's trials
 */
async function predictAndRoll(lesson, whole) {
  const number = whole.students[0].student;
  const key = `lesson.${lesson.game.id}.${whole.typed}.${whole.trials}.${lesson.typed.seed}.${number}`;
  const state = recall(key, { prediction: "", done: 0 });
  const tally = bars(whole, true);
  const latest = latestOnly(lesson.signal);
  const faces = html("p", { id: "latest", role: "status" });
  const progress = html("p", { id: "progress" });
  const verb = capitalised(whole.action);
  const steps = /** @type {[string, number][]} */ ([
    [`${verb} once`, 1],
    [`${verb} 10`, 10],
    ["All the rest", whole.trials],
  ]);
  const rollButtons = steps.map(([label, trials], i) =>
    button({ class: i ? "" : "primary", "data-repeats": true }, () => roll(trials), label),
  );
  const rolling = html(
    "div",
    {},
    html("section", { class: "card" }, progress, faces, html("div", { id: "roll", class: "row" }, ...rollButtons)),
    tally.element,
  );
  const guesses = [...whole.outcomes.map(({ outcome }) => outcome), ALL_ALIKE].map((guess) =>
    button(
      {},
      () => {
        state.prediction = guess;
        roll(0).then(() => rollButtons[0].focus());
      },
      guess,
    ),
  );
  const predicting = html(
    "section",
    { id: "predict", class: "card" },
    html("h2", {}, "First, predict"),
    html("p", {}, `${whole.title}: what do you think will come up most often?`),
    html("div", { class: "row" }, ...guesses),
  );

  /** @param {number} more */
  async function roll(more) {
    const done = Math.min(whole.trials, state.done + more);
    const fresh = done - state.done;
    state.done = done;
    remember(key, state);
    predicting.hidden = Boolean(state.prediction);
    rolling.hidden = !state.prediction;
    rollButtons.forEach((each) => each.setAttribute("aria-disabled", String(done === whole.trials)));
    const { answer: soFar, problem } = await latest(async () =>
      done ? getTally(lesson, { student: number, trials: done }) : undefined,
    );
    notify(problem ?? "");
    if (!problem) {
      redraw(progress, `${done} of ${whole.trials} done. You predicted: ${state.prediction}.`);
      faces.replaceChildren(
        ...(soFar?.latest ?? []).slice(-Math.max(1, fresh)).map(gameLooks[lesson.game.id].drawFace),
      );
      tally.show(soFar);
    }
  }

  await roll(0);
  const who = html(
    "div",
    { class: "row" },
    html("h2", {}, `Student ${number}`),
    linkButton(lessonPath(lesson, { view: "join" }), "Not me"),
  );
  return html("div", { class: "narrow" }, who, predicting, rolling);
}
