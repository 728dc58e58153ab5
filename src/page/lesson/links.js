/** A lesson's settings stand in its address, with the screen that is on show. */

/** @import { Typed } from "../types.js" */
import { Failure } from "../api.js";
import { filled } from "../ui/form.js";
import { pathOf } from "../ui/navigation.js";
import { say } from "../ui/sentences.js";
import { experimentOf, namesExperiment, OF_CLASS, OF_LESSON, only, onShelf, readyMade } from "./settings.js";

const OF_SCREEN = ["view", "student", "class", "revealed"];
const OF_LINK = ["shelf", "secret", ...OF_LESSON, ...OF_CLASS, ...OF_SCREEN];

/**
 * Links are also written by hand, so letter case makes no difference.
 * @param {string} name
 */
const nameInLink = (name) => name.toLowerCase().replace(/^how-?many$/, "howMany");

/** @param {string[][]} query */
export const unknownIn = (query) =>
  query.filter(([name]) => !OF_LINK.includes(nameInLink(name))).map((pair) => pair.join("="));

/**
 * It throws if the link's lesson is not whole.
 * @param {Iterable<string[]>} query
 * @returns {Typed}
 */
export function fieldsOf(query) {
  const named = [...query].map(([name, text]) => [nameInLink(name), text]);
  const { secret, ...open } = only(Object.fromEntries(named), OF_LINK);
  const { shelf, ...given } = { ...open, ...(secret && unscrambled(secret)) };
  const ready = shelf ? onShelf(shelf) : undefined;
  if (shelf && !ready) {
    throw new Failure(say("There is no lesson called {shelf} on the shelf.", { shelf }), 400);
  }
  const replaced = namesExperiment(given) && { steps: "" };
  return filled({ ...ready?.settings, ...replaced, ...given });
}

/**
 * The address is in view of the class, so it never spells out what is hidden. The secret in a student's address also
 * says that it is a student's, so that no change to the rest leads to the teacher's screens.
 * @param {Typed} settings
 * @param {Typed} [screen]
 */
export function lessonPath(settings, screen = {}) {
  const ready = readyMade(settings);
  const own = { ...experimentOf(settings), ...only(settings, ["question"]) };
  const lesson = ready ? { shelf: ready.id, ...only(settings, ["bag"]) } : own;
  const rest = { ...only(settings, OF_CLASS), ...screen };
  if (settings.hidden) {
    const forStudents = screen.student || screen.view === "join" ? "true" : "";
    return pathOf("lesson", { secret: scrambled(filled({ ...lesson, forStudents })), ...rest });
  }
  const { howMany, ...others } = /** @type {Typed} */ (lesson);
  return pathOf("lesson", { ...others, "how-many": howMany, ...rest });
}

/**
 * Base 64 keeps it from a glance, though not from somebody who sets out to read it.
 * @param {Typed} lesson
 */
function scrambled(lesson) {
  return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(lesson))));
}

/**
 * @param {string} secret
 * @returns {Typed}
 */
function unscrambled(secret) {
  try {
    const bytes = Uint8Array.from(atob(secret), (letter) => letter.charCodeAt(0));
    const lesson = only(JSON.parse(new TextDecoder().decode(bytes)), [...OF_LESSON, "shelf", "bag", "forStudents"]);
    return { ...lesson, hidden: "true" };
  } catch {
    throw new Failure(say("This link is cut short or mistyped. Ask for it again."), 400);
  }
}
