/** A probability lesson: predict, roll, tally, pool. Every device works out its own tallies from the settings. */

/** @import { Typed, Visit } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Lesson, LessonVisit } from "./types.js" */
/** @import { Words } from "../ui/sentences.js" */
import { backend } from "../api.js";
import { face } from "../drawings/faces.js";
import { div, html } from "../ui/dom.js";
import { linkButton, linkTo, notifyLeftOut, queryOf, setAddress, startOfCopy } from "../ui/navigation.js";
import { notify, setScreen } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { latestOnly } from "../ui/state.js";
import { keptAs, lastLesson, usualSeed } from "./kept.js";
import { fieldsOf, lessonPath, unknownIn } from "./links.js";
import { answerKey } from "./paper/answer-key.js";
import { worksheet } from "./paper/worksheet.js";
import { projector } from "./pool/projector.js";
import { realCounts } from "./real/real-counts.js";
import { chooseLesson } from "./set-up/choose.js";
import { setUp } from "./set-up/set-up.js";
import { getSample, inSteps, namesExperiment, settingsOf } from "./settings.js";
import { joinLesson } from "./student/join.js";
import { student } from "./student/student.js";

/**
 * The teacher's tabs, by their names in a link. Those with a screen here need settings that the engine accepts.
 * @type {Record<string, { title: Words, open?: (lesson: Lesson) => unknown }>}
 */
const PARTS = {
  shelf: { title: say("Shelf") },
  "": { title: say("Set up") },
  projector: { title: say("Projector"), open: projector },
  real: { title: say("Real counts"), open: realCounts },
  worksheet: { title: say("Worksheet"), open: worksheet },
  key: { title: say("Answer key"), open: answerKey },
};

const TITLE = say("A lesson");

/** @type {Promise<unknown> | undefined} */
let drawings;

/** @param {Visit} visit */
export async function showLesson({ address, signal }) {
  drawings ??= backend.load("art/lesson.svg");
  const { answer: given, problem } = await latestOnly(signal)((stop) => readAddress(address, stop));
  notify(problem ?? "");
  if (!given) {
    return showWaysIn();
  }
  const isStudent = given.student || given.forStudents || given.view === "join";
  return isStudent ? showToStudent(given, signal) : showToTeacher(given, signal);
}

/**
 * Nothing if it says nothing. A student who is to copy the board has no experiment yet.
 * @param {URL} address
 * @param {AbortSignal} signal
 */
async function readAddress(address, signal) {
  const fields = fieldsOf(queryOf(address));
  const unknown = unknownIn(queryOf(address));
  const { view = "" } = fields;
  notifyLeftOut([...Object.keys(PARTS), "join"].includes(view) ? unknown : [...unknown, `view=${view}`]);
  if (Object.keys(fields).length === 0) {
    return undefined;
  }
  const needsNone = view === "join" && !fields.seed && !namesExperiment(fields);
  return needsNone ? fields : inSteps(fields, signal);
}

/** Students have their own, which leads to no answers. */
function showWaysIn() {
  const last = lastLesson();
  const ways = [
    linkButton(
      startOfCopy() ?? "/lesson?view=join",
      face({ human: true, face: "frog" }, 0, "glad"),
      say("I am a student"),
    ),
    linkButton(
      last ? lessonPath(last) : "/lesson?view=shelf",
      face({ human: true, face: "owl" }, 0),
      say("I am the teacher"),
    ),
  ];
  setScreen(TITLE, [], div({ id: "ways-in" }, ...ways));
}

/**
 * No seed is made up for a student, whose counts would then match nobody's key.
 * @param {Typed} given
 * @param {AbortSignal} signal
 */
async function showToStudent(given, signal) {
  const settings = settingsOf(given);
  /** @type {LessonVisit} */
  const visit = { settings, given, signal, show: (...content) => setScreen(TITLE, [], ...content) };
  const lesson = given.student && given.seed && given.view !== "join" && (await withSample(visit, given.student));
  setAddress(lessonPath(settings, { view: lesson ? "" : "join", student: given.student }));
  return lesson ? student(lesson) : joinLesson(visit);
}

/**
 * Settings that are refused lead to the set-up, where they can be mended.
 * @param {Typed} given
 * @param {AbortSignal} signal
 */
async function showToTeacher(given, signal) {
  const settings = settingsOf({ seed: usualSeed(), ...given });
  const view = Object.keys(PARTS).find((name) => name === given.view) ?? "";
  /** @type {LessonVisit} */
  const visit = { settings, given, signal, show: (...content) => showUnderTabs(settings, view, ...content) };
  if (view === "shelf") {
    return chooseLesson(visit);
  }
  const { open } = PARTS[view];
  const lesson = open && (await withSample(visit));
  if (!lesson) {
    return setUp(visit, (now, content) => showUnderTabs(now, "", content));
  }
  setAddress(lessonPath(settings, { view }));
  return open(lesson);
}

/**
 * Nothing if the settings are refused.
 * @param {LessonVisit} visit
 * @param {string} [number] a student's
 * @returns {Promise<Lesson | undefined>}
 */
async function withSample(visit, number) {
  const { answer: sample } = await latestOnly(visit.signal)((stop) => getSample(visit.settings, stop, number));
  return sample && { ...visit, sample, keptAs: keptAs(sample) };
}

/**
 * @param {Typed} settings
 * @param {string} current
 * @param {...Child} content
 */
function showUnderTabs(settings, current, ...content) {
  const links = Object.entries(PARTS).map(([view, { title }]) => {
    const link = linkTo(lessonPath(settings, { view }));
    return html("a", { class: "button", "aria-current": view === current && "page", ...link }, title);
  });
  setScreen(TITLE, [html("nav", { class: "row", "aria-label": say("Parts of the lesson") }, ...links)], ...content);
}
