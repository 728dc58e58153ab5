/** Shows the screen that the address names. */

/** @import { Backend, Screen } from "./types.js" */
import { ask, backend, useBackend } from "./api.js";
import { loadLook } from "./game-looks.js";
import { showHome } from "./home/home.js";
import { showLesson } from "./lesson/lesson.js";
import { showOdds } from "./odds/odds.js";
import { showSetup } from "./setup/setup.js";
import { wakeSoundAtEveryTap } from "./sound/sound.js";
import { allowSpeechAtFirstClick } from "./sound/speech.js";
import { showTable } from "./table/table.js";
import { byId, describe } from "./ui/dom.js";
import { followLanguage } from "./ui/language.js";
import { currentAddress, linkTo, onNavigation } from "./ui/navigation.js";
import { clearScreen, notify } from "./ui/screen.js";
import { say } from "./ui/sentences.js";
import { guardTaps } from "./ui/taps.js";

/** @type {Record<string, Screen>} */
const SCREENS = { home: showHome, setup: showSetup, table: showTable, odds: showOdds, lesson: showLesson };

/** @param {Backend} chosen */
export async function start(chosen) {
  if (!byId("too-old").hidden) {
    return;
  }
  useBackend(chosen);
  // A screen that fails says so, and is never just blank.
  addEventListener("unhandledrejection", ({ reason }) => notify(reason));
  guardTaps();
  wakeSoundAtEveryTap();
  allowSpeechAtFirstClick();
  describe(byId("home"), { "aria-label": say("Potluck: front page"), ...linkTo("/") });
  const [games] = await Promise.all([ask("page/games", {}), backend.load("art/faces.svg"), followLanguage()]);
  await Promise.all(games.map(loadLook));
  let leaving = new AbortController();
  onNavigation(() => {
    leaving.abort();
    leaving = new AbortController();
    followLanguage();
    const address = currentAddress();
    const name = Object.keys(SCREENS).find((each) => each === address.pathname.split("/")[1]) ?? "home";
    document.body.className = `screen-${name}`;
    clearScreen();
    SCREENS[name]({ games, address, signal: leaving.signal });
  });
}
