/** The lesson's settings, and the two ways to hand them out: a link, and a blackboard. */
/** @import { Game } from "../types.js" */
/** @import { Question } from "../form.js" */
/** @import { Lesson } from "./settings.js" */
import { html, notify } from "../dom.js";
import { form, gameField } from "../form.js";
import { invitation } from "../invitation.js";
import { goTo, linkButton, setAddress } from "../navigation.js";
import { capitalised } from "../words.js";
import { getSample, lessonPath, withDefaults } from "./settings.js";

/** @type {(key: string, label: string, help: string, shape?: Question["shape"]) => Question} */
const question = (key, label, help, shape = "number") => ({ key, label, help, shape, classic: "", choices: [] });

/**
 * @param {Lesson} lesson its settings follow the form
 * @param {Game[]} games
 * @param {() => void} onChange
 */
export function teacher(lesson, games, onChange) {
  const { game } = lesson;
  const help = game.spinnerOrDice === "dice" ? "6,6 is two ordinary dice, and 6 is one." : "Its sections, in order.";
  const questions = [
    question(game.spinnerOrDice, capitalised(game.spinnerOrDice), help, "text"),
    question("trials", "Trials", "For each student."),
    question("students", "Students", "Give each a number, from 1 up."),
    question("seed", "Seed", "The same seed gives every student the same results again."),
  ];
  const fields = form("lesson", questions);
  const offered = games.filter((each) => !each.variantOf || each === game);
  const choice = gameField(
    offered,
    game,
    ({ title, spinnerOrDice }) => `${title}: ${spinnerOrDice}`,
    (other) => goTo(lessonPath({ game: other, typed: withDefaults(other, lesson.typed) })),
  );
  const handout = html("section", { id: "handout", class: "card" });
  let asked = 0;

  async function refresh() {
    const mine = ++asked;
    const next = { ...lesson, typed: { ...lesson.typed, ...fields.read() } };
    handout.classList.add("stale");
    try {
      const { typed } = await getSample(next);
      next.typed[game.spinnerOrDice] = typed;
      const join = lessonPath(next, { view: "join" });
      const link = await invitation(join, "Students open this, and enter their number.");
      if (mine === asked && !lesson.signal.aborted) {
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
        student.replaceChildren(linkButton(join, "I am a student"));
        handout.classList.remove("stale");
        fields.explain(undefined);
        notify("");
        setAddress(lessonPath(lesson));
        onChange();
      }
    } catch (error) {
      if (mine === asked && !lesson.signal.aborted) {
        student.replaceChildren();
        notify(fields.explain(error) ? "" : error);
      }
    }
  }

  const student = html("p", { id: "to-student" });
  fields.write(lesson.typed);
  fields.element.addEventListener("input", refresh);
  refresh();
  return html(
    "div",
    { class: "two-cards" },
    html("section", { class: "card" }, html("h2", {}, "The experiment"), choice, fields.element, student),
    handout,
  );
}
