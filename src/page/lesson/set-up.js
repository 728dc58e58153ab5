/** Choosing a lesson: a teacher then hands it out, and a student with no link copies it from the board. */

/** @import { Game, Tally, Typed } from "../types.js" */
/** @import { Child } from "../dom.js" */
import { card, div, h2, html, notify, p, row } from "../dom.js";
import { field, reasonFor } from "../form.js";
import { drawInvitation, invitationTo } from "../invitation.js";
import { goTo, linkButton, setAddress } from "../navigation.js";
import { latestOnly, same, screenState } from "../state.js";
import { remember } from "../storage.js";
import { experimentFields } from "./experiment.js";
import { getTally, lessonPath, settingsOf, USUAL } from "./settings.js";

/**
 * @typedef {object} State
 * @property {Typed} fields As they stand in the form.
 * @property {Tally} [sample]
 * @property {import("../invitation.js").Invitation} [invitation]
 * @property {Typed} [answeredFor]
 * @property {Error} [problem]
 */

/** @type {Record<string, { label: string, help: string, classic?: string }>} */
const NUMBERS = {
  trials: { label: "Trials", help: "For each student.", classic: USUAL.trials },
  students: { label: "Students", help: "Each has a number, from 1 up.", classic: USUAL.students },
  seed: { label: "Seed", help: "The same seed gives every student the same results again." },
  student: { label: "Your number", help: "Your teacher gives you one." },
};

/**
 * @param {object} visit
 * @param {Game[]} visit.games
 * @param {Typed} visit.given
 * @param {boolean} visit.joining
 * @param {AbortSignal} visit.signal
 * @param {(settings: Typed, ...content: Child[]) => void} visit.show
 */
export function setUp({ games, given, joining, signal, show }) {
  const { update } = screenState(/** @type {State} */ ({ fields: given }), draw, signal);
  const latest = latestOnly(signal);

  /** @param {Typed} fields */
  async function change(fields) {
    update({ fields, problem: undefined });
    const settings = settingsOf(fields);
    const { answer, problem } = await latest(async (stop) => {
      const sample = await getTally({ ...settings, student: fields.student?.trim() || 1 }, stop);
      const path = lessonPath({ ...settings, ...sample.settings }, { view: "join" });
      return { sample, invitation: joining ? undefined : await invitationTo(path) };
    });
    update({ ...answer, answeredFor: answer && settings, problem });
    if (answer && settings.seed && !joining) {
      remember("lastLesson", settings);
      setAddress(lessonPath(settings));
    }
  }

  /** @param {State} state */
  function draw(state) {
    const { fields, problem } = state;
    const settings = settingsOf(fields);
    const isCurrent = same(settings, state.answeredFor);
    /** @param {string} key */
    const number = (key) =>
      field("lesson", { key, shape: "number", ...NUMBERS[key] }, fields[key], problem, (text) =>
        change({ ...fields, [key]: text }),
      );
    // A student who came by a link has only their number to give, unless the link is wrong.
    const isLinked =
      joining && given.seed && same(settings, settingsOf(given)) && (!problem || reasonFor(problem, "student"));
    const experiment = card(
      {},
      h2({}, joining ? "Copy the experiment from the board" : "The experiment"),
      ...experimentFields(games, state, isCurrent, change),
      div({ class: "numbers" }, ...["trials", "students", "seed"].map(number)),
    );
    const next = joining ? joinCard(state, number("student")) : handout(state, isCurrent);
    show(settings, div({ class: isLinked ? "narrow" : "two-cards" }, !isLinked && experiment, next));
    const isByAField = ["dice", "spinner", "event", ...Object.keys(NUMBERS)].some((key) => reasonFor(problem, key));
    notify(isByAField ? "" : (problem ?? ""));
  }

  change(given);
}

/**
 * @param {State} state
 * @param {Element} number
 * @returns {Element}
 */
function joinCard({ fields, sample }, number) {
  const settings = settingsOf(fields);
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    return settings.seed && fields.student.trim() && goTo(lessonPath(settings, { student: fields.student.trim() }));
  }
  return html(
    "form",
    { id: "join", class: "card", onsubmit },
    h2({}, sample?.title ?? "Join the lesson"),
    p({}, settings.seed ? `The seed is ${settings.seed}.` : "Type the seed that your teacher gave."),
    number,
    html("button", { class: "primary play", "aria-disabled": !settings.seed }, "Start"),
  );
}

/**
 * The two ways to hand a lesson out: a link, and the board.
 * @param {State} state
 * @param {boolean} isCurrent
 * @returns {Element}
 */
function handout({ fields, sample, invitation, problem }, isCurrent) {
  const settings = settingsOf(fields);
  const { trials, students, seed } = settings;
  const board = Object.entries({ ...sample?.settings, trials, students, seed }).map(([key, text]) =>
    div({}, html("dt", {}, key), html("dd", {}, text)),
  );
  return card(
    { id: "handout", class: isCurrent && seed ? "card" : "card stale" },
    h2({}, "For the class"),
    p({ class: "reason" }, !seed && "Type a seed, so that everybody's results match your key."),
    seed && invitation && drawInvitation(invitation, "Students open this, and enter their number."),
    p({}, "Or copy this to the board. Students open A lesson, tap I am a student, and enter it."),
    html("dl", { id: "blackboard" }, ...board),
    row(linkButton(problem || !seed ? undefined : lessonPath(settings, { view: "join" }), "I am a student")),
  );
}
