/** The odds screen. It asks the engine again whenever a setting changes. Its address repeats the result. */

/** @import { Visit } from "../types.js" */
/** @import { State } from "./state.js" */
import { ask } from "../api.js";
import { byId, wait } from "../ui/dom.js";
import { downloadCsv } from "../ui/downloads.js";
import { readLink, setAddress } from "../ui/navigation.js";
import { notify } from "../ui/screen.js";
import { latestOnly, screenState } from "../ui/state.js";
import { recall, remember } from "../ui/storage.js";
import { draw } from "./draw.js";
import {
  addressOf,
  deviceIn,
  isStale,
  luck,
  opened,
  questionOf,
  RUNS,
  stopped,
  withAnswer,
  withRun,
  withSettling,
} from "./state.js";

const STEP_MS = 1_100;
const PROGRESS_MS = 400;

/**
 * @typedef {object} Actions
 * @property {(step: (state: State) => State, delay?: number) => Promise<void>} ask
 * @property {() => unknown} settle
 * @property {() => unknown} stop
 * @property {() => unknown} download
 */

/** @param {Visit} visit */
export async function showOdds(visit) {
  const { link, game } = await readLink(visit);
  const playersGiven = [...visit.address.searchParams.keys()].some((name) => name.toLowerCase() === "players");
  const first = opened(game, link, playersGiven, recall("drawnSeed", ""));
  const actions = { ask: refresh, settle, stop, download };
  const { current, update } = screenState(first, (state) => draw(state, visit.games, actions), visit.signal);
  const latest = latestOnly(visit.signal);

  let progressShownAt = 0;

  /**
   * Drawing takes longer than a lot of games, so it is done only now and then.
   * @param {number} progress
   */
  function onProgress(progress) {
    if (current().progress !== undefined && Date.now() - progressShownAt > PROGRESS_MS) {
      update({ progress });
      progressShownAt = Date.now();
    }
  }

  /** @type {Actions["ask"]} */
  async function refresh(step, delay = 0) {
    const asking = update(step);
    const asked = questionOf(asking);
    const exact = await latest(async (signal) => {
      await wait(delay);
      await ask("page/seed", { seed: asking.fields.seed.trim() || undefined }, { signal });
      return ask("odds?format=page", asked.rules, { signal });
    });
    const next = update((state) => withAnswer(state, { rules: asked.rules, games: 0 }, exact));
    if (!exact.answer) {
      return readPicture();
    }
    remember("drawnSeed", next.drawnSeed);
    setAddress(addressOf(next));
    if (asked.games) {
      const { rules, ...run } = asked;
      const seen = await latest((signal) =>
        ask("simulations?format=page", { ...rules, ...run }, { signal, onProgress }),
      );
      update((state) => withAnswer(state, asked, seen));
    }
  }

  /** While some other setting is refused, the spinner or the dice can still be read. */
  async function readPicture() {
    const { game, fields } = current();
    const query = { game: game.id, [game.spinnerOrDice]: fields[game.spinnerOrDice] };
    const { answer: link } = await latest((signal) => ask("page/link", query, { signal }));
    if (link?.ignored.length === 0) {
      update({ pictured: deviceIn(game, link.typed) });
    }
  }

  /** Any other question ends it, since `latest` then never answers. */
  async function settle() {
    byId("settle").scrollIntoView({ block: "start" });
    for (const games of RUNS) {
      await refresh((state) => withSettling(state, games, luck()));
      if (current().problem || games === RUNS.at(-1)) {
        break;
      }
      await latest(() => wait(STEP_MS));
    }
    update({ settling: false });
  }

  async function stop() {
    const state = update(stopped);
    if (isStale(state)) {
      await refresh(stopped);
    } else {
      await latest(async () => setAddress(addressOf(state)));
    }
  }

  async function download() {
    // The games are played again for their table, so this too shows its progress and can be stopped.
    const state = update({ progress: current().games ? 0 : undefined });
    const { rules, ...run } = questionOf(state);
    const [route, question] = run.games ? ["simulations", { ...rules, ...run }] : ["odds", rules];
    if (run.games) {
      byId("settle").focus();
    }
    const { problem } = await latest((signal) =>
      downloadCsv(state.answer?.fileName ?? "", route, question, { signal, onProgress }),
    );
    update({ progress: undefined });
    notify(problem ?? "", "download");
  }

  refresh((state) => (link.seed ? state : withRun(state, link.games, luck())));
}
