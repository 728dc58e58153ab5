/** A probability lesson: predict, roll, tally, pool. Every device works out its own tallies from the settings. */
/** @import { Visit } from "../types.js" */
/** @import { Lesson } from "./settings.js" */
import { ask } from "../api.js";
import { html, notify, redraw, setScreen } from "../dom.js";
import { linkTo, setAddress } from "../navigation.js";
import { answerKey, worksheet } from "./paper.js";
import { projector } from "./projector.js";
import { realCounts } from "./real-counts.js";
import { fieldsOf, lessonPath, withDefaults } from "./settings.js";
import { joinForm, student } from "./student.js";
import { teacher } from "./teacher.js";

/** @type {Record<string, [string, (lesson: Lesson) => Promise<Node>]>} */
const VIEWS = {
  projector: ["Projector", projector],
  real: ["Real counts", realCounts],
  worksheet: ["Worksheet", worksheet],
  key: ["Answer key", answerKey],
};

/** @param {Visit} visit */
export async function showLesson({ games, address, signal }) {
  const given = fieldsOf(address.searchParams);
  try {
    const usual = games.find(({ spinnerOrDice }) => spinnerOrDice === ("spinner" in given ? "spinner" : "dice"));
    const link = await ask("page/link", { game: given.game ?? usual?.id });
    const game = games.find(({ id }) => id === link.game) ?? games[0];
    const lesson = { game, typed: withDefaults(game, given), signal };
    const view = Object.keys(VIEWS).find((name) => name === given.view) ?? "";
    const tabs = tabsOf(lesson, view);
    // Without the teacher's seed, a student's counts would match nobody's key.
    const forStudent = given.seed && (given.student || given.view === "join");
    let problem = !given.seed && given.student ? "This link has no seed. Type the one that your teacher gave." : "";
    let content;
    if (forStudent) {
      content = await (given.student ? student(lesson, given.student) : joinForm(lesson));
    } else {
      content = await VIEWS[view]?.[1](lesson).catch((error) => void (problem = error.message));
      content ??= teacher(lesson, games, tabs.update);
    }
    if (!signal.aborted) {
      setAddress(lessonPath(lesson, forStudent ? { view: given.view, student: given.student } : { view }));
      setScreen("A lesson", [], ...(forStudent ? [] : [tabs.element]), content);
      notify([problem, ...link.ignored].join(" ").trim(), "link");
    }
  } catch (error) {
    notify(signal.aborted ? "" : error);
  }
}

/**
 * @param {Lesson} lesson
 * @param {string} current
 */
function tabsOf(lesson, current) {
  const views = ["", ...Object.keys(VIEWS)];
  const element = html("nav", { class: "row", "aria-label": "Parts of the lesson" });
  /** @param {string} view */
  const tab = (view) =>
    html(
      "a",
      { class: "button", "aria-current": view === current && "page", ...linkTo(lessonPath(lesson, { view })) },
      VIEWS[view]?.[0] ?? "Set up",
    );
  const update = () => redraw(element, ...views.map(tab));
  update();
  return { element, update };
}
