/** Reads turns aloud with the browser's own voice, while the switch is on. */
import { toggle, wait } from "../dom.js";
import { recall, remember } from "../storage.js";

/** Some browsers never report the end of a sentence. */
const LONGEST_SENTENCE_MS = 6_000;

/** Apple's joke voices, which come first in its list. */
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const canSpeak = () => "speechSynthesis" in window;

/** @param {AbortSignal} leaving */
export function readAloudSwitch(leaving) {
  const isOn = () => canSpeak() && recall("readAloud", false);
  const element = toggle("Read aloud", { id: "read-aloud", disabled: !canSpeak(), checked: isOn() }, (on) => {
    remember("readAloud", on);
    // A tablet lets a page speak only once it has done so in answer to a tap.
    return on ? speak("Let's play!") : speechSynthesis.cancel();
  });
  if (isOn()) {
    addEventListener("click", () => speak(" "), { once: true, capture: true, signal: leaving });
  }
  leaving.addEventListener("abort", () => isOn() && speechSynthesis.cancel());
  return element;
}

/**
 * A voice on the device needs no internet, and sends no names anywhere. Safari calls every voice the default.
 * @template {Pick<SpeechSynthesisVoice, "name" | "lang" | "default" | "localService">} V
 * @param {V[]} voices
 * @param {string} language
 */
export function chooseVoice(voices, language) {
  const usable = voices.filter(
    ({ name, lang, localService }) => localService && lang.startsWith("en") && !NOVELTIES.test(name),
  );
  const defaults = usable.filter((voice) => voice.default);
  return defaults.length === 1 ? defaults[0] : (usable.find(({ lang }) => lang === language) ?? usable[0]);
}

/**
 * @param {string} text
 * @returns {Promise<unknown>} done when it has been said
 */
export function speak(text) {
  if (!canSpeak() || !recall("readAloud", false)) {
    return Promise.resolve();
  }
  const sentence = new SpeechSynthesisUtterance(text);
  sentence.lang = "en";
  sentence.voice = chooseVoice(speechSynthesis.getVoices(), navigator.language) ?? null;
  speechSynthesis.cancel();
  const said = new Promise((done) => (sentence.onend = sentence.onerror = done));
  speechSynthesis.speak(sentence);
  return Promise.race([said, wait(LONGEST_SENTENCE_MS)]);
}
