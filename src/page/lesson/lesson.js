/** A probability lesson: predict, roll, tally, pool. Every device works out its own tallies from the settings. */

/** @import { Game, Typed, Visit } from "../types.js" */
/** @import { Lesson } from "./settings.js" */
import { div, html, setScreen } from "../dom.js";
import { face } from "../faces.js";
import { linkButton, linkTo, setAddress } from "../navigation.js";
import { latestOnly } from "../state.js";
import { recall } from "../storage.js";
import { answerKey, worksheet } from "./paper.js";
import { projector } from "./projector.js";
import { realCounts } from "./real-counts.js";
import { fieldsOf, freshSeed, getTally, lessonPath, settingsOf } from "./settings.js";
import { setUp } from "./set-up.js";
import { student } from "./student.js";

/**
 * The teacher's, by their names in a link.
 * @type {Record<string, [title: string, open?: (lesson: Lesson) => unknown]>}
 */
const PARTS = {
  "": ["Set up"],
  projector: ["Projector", projector],
  real: ["Real counts", realCounts],
  worksheet: ["Worksheet", worksheet],
  key: ["Answer key", answerKey],
};

/** @param {Visit} visit */
export async function showLesson({ games, address, signal }) {
  const given = fieldsOf(address.searchParams);
  if (Object.keys(given).length === 0) {
    return showWaysIn();
  }
  // Without the teacher's seed, a student's counts would match nobody's key.
  const joining = Boolean(given.student) || given.view === "join";
  const settings = settingsOf(joining ? given : { seed: freshSeed(), ...given });
  const part = Object.keys(PARTS).find((name) => name === given.view) ?? "";
  const open = joining ? given.student && given.seed && student : PARTS[part][1];
  const question = { ...settings, student: given.student ?? 1 };
  const { answer: sample } = open ? await latestOnly(signal)((stop) => getTally(question, stop)) : {};

  /** @type {(now: Typed, ...content: import("../dom.js").Child[]) => void} */
  function showWithTabs(now, ...content) {
    setScreen("A lesson", joining ? [] : [tabs(now, sample ? part : "")], ...content);
  }

  if (open && sample) {
    setAddress(lessonPath(settings, { view: part, student: given.student }));
    /** @type {Lesson["show"]} */
    const show = (...content) => showWithTabs(settings, ...content);
    return open({ settings, sample, keptAs: keptAs(sample, games), signal, show });
  }
  setUp({ games, given: { ...settings, student: given.student ?? "" }, joining, signal, show: showWithTabs });
}

/** Students have their own, which leads to no answers. */
function showWaysIn() {
  const last = lessonPath(recall("lastLesson", { seed: freshSeed() }));
  const students = linkButton("/lesson?view=join", face({ human: true, face: "frog" }, 0, "glad"), "I am a student");
  const teachers = linkButton(last, face({ human: true, face: "owl" }, 0), "I am the teacher");
  setScreen("A lesson", [], div({ id: "ways-in" }, students, teachers));
}

/**
 * @param {Typed} settings
 * @param {string} current
 * @returns {Element}
 */
function tabs(settings, current) {
  const links = Object.entries(PARTS).map(([view, [title]]) => {
    const link = linkTo(lessonPath(settings, { view }));
    return html("a", { class: "button", "aria-current": view === current && "page", ...link }, title);
  });
  return html("nav", { class: "row", "aria-label": "Parts of the lesson" }, ...links);
}

/**
 * Release 1.1 kept all dice under the game that has dice.
 * @param {Lesson["sample"]} sample
 * @param {Game[]} games
 * @returns {string}
 */
function keptAs({ game, typed, settings }, games) {
  const owner = game ?? games.find(({ spinnerOrDice }) => spinnerOrDice === "dice" && settings.dice)?.id ?? "";
  return `lesson.${owner}.${typed}${settings.by ? ` by ${settings.by}` : ""}`;
}
