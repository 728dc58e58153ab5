/** The lesson's settings, and the two ways to hand them out: a link, and a blackboard. */
/** @import { Game } from "../types.js" */
/** @import { Field } from "../form.js" */
/** @import { Lesson } from "./settings.js" */
import { html, notify, redraw } from "../dom.js";
import { field, filled, reasonFor } from "../form.js";
import { invitation } from "../invitation.js";
import { goTo, linkButton, setAddress } from "../navigation.js";
import { latestOnly } from "../state.js";
import { capitalised } from "../words.js";
import { getSample, lessonPath, withDefaults } from "./settings.js";

/**
 * @param {Lesson} lesson its settings follow the form
 * @param {Game[]} games
 * @param {() => void} onChange
 */
export function teacher(lesson, games, onChange) {
  const { game } = lesson;
  const help = game.spinnerOrDice === "dice" ? "6,6 is two ordinary dice, and 6 is one." : "Its sections, in order.";
  /** @type {Field[]} */
  const questions = [
    { key: game.spinnerOrDice, label: capitalised(game.spinnerOrDice), help },
    { key: "trials", label: "Trials", help: "For each student.", shape: "number" },
    { key: "students", label: "Students", help: "Give each a number, from 1 up.", shape: "number" },
    { key: "seed", label: "Seed", help: "The same seed gives every student the same results again.", shape: "number" },
  ];
  const offered = games.filter((each) => !each.variantOf || each === game);
  const choices = offered.map(({ title }) => title);
  const form = html("section", { class: "card" });
  const handout = html("section", { id: "handout", class: "card" });
  const latest = latestOnly(lesson.signal);

  /** @type {(fields: Record<string, string>, problem?: Error) => void} */
  function showForm(fields, problem) {
    redraw(
      form,
      html("h2", {}, "The experiment"),
      field(
        "lesson",
        { key: "game", label: "Game", help: "", shape: "choice", choices },
        game.title,
        problem,
        (title) => {
          const other = offered[choices.indexOf(title)];
          goTo(lessonPath({ game: other, typed: withDefaults(other, lesson.typed) }));
        },
      ),
      ...questions.map((each) =>
        field("lesson", each, fields[each.key], problem, (text) => refresh({ ...fields, [each.key]: text })),
      ),
      html("p", { id: "to-student" }, !problem && linkButton(lessonPath(lesson, { view: "join" }), "I am a student")),
    );
  }

  /** @param {Record<string, string>} fields */
  async function refresh(fields) {
    const next = { ...lesson, typed: { ...lesson.typed, ...filled(fields) } };
    showForm(fields);
    handout.classList.add("stale");
    const { answer: link, problem } = await latest(async () => {
      next.typed[game.spinnerOrDice] = (await getSample(next)).typed;
      return invitation(lessonPath(next, { view: "join" }), "Students open this, and enter their number.");
    });
    if (link) {
      lesson.typed = next.typed;
      const board = [["Game", game.title], ...questions.map(({ key, label }) => [label, next.typed[key]])];
      handout.replaceChildren(
        html("h2", {}, "For the class"),
        link,
        html("p", {}, "Or copy this to the board. Students open A lesson, type it in, and tap I am a student."),
        html(
          "dl",
          { id: "blackboard" },
          ...board.map(([name, text]) => html("div", {}, html("dt", {}, name), html("dd", {}, text))),
        ),
      );
      handout.classList.remove("stale");
      setAddress(lessonPath(lesson));
      onChange();
    }
    showForm(fields, problem);
    notify(questions.some(({ key }) => reasonFor(problem, key)) ? "" : (problem ?? ""));
  }

  refresh(lesson.typed);
  return html("div", { class: "two-cards" }, form, handout);
}
