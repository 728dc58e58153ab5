/** A probability lesson: predict, roll, tally, pool. Every device works out its own tallies from the settings. */

/** @import { Game, Typed, Visit } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Lesson, Tally } from "./types.js" */
import { backend } from "../api.js";
import { face } from "../drawings/faces.js";
import { div, html, notify, setScreen } from "../ui/dom.js";
import { linkButton, linkTo, setAddress } from "../ui/navigation.js";
import { latestOnly } from "../ui/state.js";
import { recall } from "../ui/storage.js";
import { answerKey } from "./paper/answer-key.js";
import { worksheet } from "./paper/worksheet.js";
import { projector } from "./pool/projector.js";
import { realCounts } from "./real/real-counts.js";
import { chooseLesson } from "./set-up/choose.js";
import { setUp } from "./set-up/set-up.js";
import { fieldsOf, freshSeed, getSample, lessonPath, settingsOf } from "./settings.js";
import { joinLesson } from "./student/join.js";
import { student } from "./student/student.js";

/**
 * The teacher's tabs, by their names in a link. Those with a screen here need settings that the engine accepts.
 * @type {Record<string, { title: string, open?: (lesson: Lesson) => unknown }>}
 */
const PARTS = {
  shelf: { title: "Shelf" },
  "": { title: "Set up" },
  projector: { title: "Projector", open: projector },
  real: { title: "Real counts", open: realCounts },
  worksheet: { title: "Worksheet", open: worksheet },
  key: { title: "Answer key", open: answerKey },
};

/** @type {Promise<unknown> | undefined} */
let drawings;

/** @param {Visit} visit */
export function showLesson(visit) {
  drawings ??= backend.load("art/lesson.svg");
  const given = readAddress(visit.address);
  if (Object.keys(given).length === 0) {
    return showWaysIn();
  }
  return given.student || given.view === "join" ? showToStudent(visit, given) : showToTeacher(visit, given);
}

/** @param {URL} address */
function readAddress(address) {
  try {
    return fieldsOf(address.searchParams);
  } catch (problem) {
    notify(problem);
    return {};
  }
}

/** Students have their own, which leads to no answers. */
function showWaysIn() {
  const last = recall("lastLesson", /** @type {Typed | undefined} */ (undefined));
  const ways = [
    linkButton("/lesson?view=join", face({ human: true, face: "frog" }, 0, "glad"), "I am a student"),
    linkButton(
      last ? lessonPath(last) : "/lesson?view=shelf",
      face({ human: true, face: "owl" }, 0),
      "I am the teacher",
    ),
  ];
  setScreen("A lesson", [], div({ id: "ways-in" }, ...ways));
}

/**
 * No seed is made up for a student, whose counts would then match nobody's key.
 * @param {Visit} visit
 * @param {Typed} given
 */
async function showToStudent({ games, signal }, given) {
  const settings = settingsOf(given);
  /** @type {Lesson["show"]} */
  const show = (...content) => setScreen("A lesson", [], ...content);
  const isReady = given.student && given.seed && given.view !== "join";
  const sample = isReady ? await sampleFor(settings, given.student, signal) : undefined;
  if (!sample) {
    return joinLesson({ games, given: { ...given, ...settings }, signal, show });
  }
  setAddress(lessonPath(settings, { student: given.student }));
  return student({ settings, sample, given, keptAs: keptAs(sample, games), signal, show });
}

/**
 * Settings that are refused lead to the set-up, where they can be mended.
 * @param {Visit} visit
 * @param {Typed} given
 */
async function showToTeacher({ games, signal }, given) {
  const settings = settingsOf({ seed: freshSeed(), ...given });
  const view = Object.keys(PARTS).find((name) => name === given.view) ?? "";
  /** @type {Lesson["show"]} */
  const show = (...content) => setScreen("A lesson", [tabs(settings, view)], ...content);
  if (view === "shelf") {
    return chooseLesson({ settings, signal, show });
  }
  const { open } = PARTS[view];
  const sample = open ? await sampleFor(settings, undefined, signal) : undefined;
  if (open && sample) {
    setAddress(lessonPath(settings, { view }));
    return open({ settings, sample, given, keptAs: keptAs(sample, games), signal, show });
  }
  /** @type {(now: Typed, ...content: Child[]) => void} */
  const showSetUp = (now, ...content) => setScreen("A lesson", [tabs(now, "")], ...content);
  return setUp({ games, given: settings, signal, show: showSetUp });
}

/**
 * Nothing if the settings are refused.
 * @param {Typed} settings
 * @param {string | undefined} number a student's
 * @param {AbortSignal} leaving
 */
async function sampleFor(settings, number, leaving) {
  const { answer } = await latestOnly(leaving)((signal) => getSample(settings, number, signal));
  return answer;
}

/**
 * @param {Typed} settings
 * @param {string} current
 */
function tabs(settings, current) {
  const links = Object.entries(PARTS).map(([view, { title }]) => {
    const link = linkTo(lessonPath(settings, { view }));
    return html("a", { class: "button", "aria-current": view === current && "page", ...link }, title);
  });
  return html("nav", { class: "row", "aria-label": "Parts of the lesson" }, ...links);
}

/**
 * Earlier releases' work is under these keys too.
 * @param {Tally} sample
 * @param {Game[]} games
 */
function keptAs({ game, options }, games) {
  const { dice, spinner, steps, outcomes, by, howMany } = options;
  const owner = game ?? ownerOf(options, games);
  const measure = [by && ` by ${by}`, howMany && ` how many ${howMany}`].join("");
  return `lesson.${owner}.${dice ?? spinner ?? steps ?? outcomes}${measure}`;
}

/**
 * Earlier releases kept all dice under the game that has dice, and a plain spinner under no name.
 * @param {Typed} options
 * @param {Game[]} games
 */
function ownerOf(options, games) {
  if (options.dice) {
    return games.find(({ spinnerOrDice }) => spinnerOrDice === "dice")?.id;
  }
  return ["steps", "outcomes"].find((name) => name in options) ?? "";
}
