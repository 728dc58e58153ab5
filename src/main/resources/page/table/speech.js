/** Reads turns aloud with the browser's own voice, while the switch is on. */

import { inputById } from "../dom.js";

/** Some browsers never report the end of a sentence. */
const LONGEST_SENTENCE_MS = 6_000;

const toggle = inputById("read-aloud");
toggle.checked = false;
toggle.disabled = !("speechSynthesis" in window);
// A tablet lets a page speak only once it has done so in answer to a tap.
toggle.addEventListener("change", () => (toggle.checked ? speak("Let's play!") : speechSynthesis.cancel()));

/**
 * @param {string} text
 * @returns {Promise<unknown>} done when it has been said
 */
export function speak(text) {
  if (!toggle.checked) {
    return Promise.resolve();
  }
  const sentence = new SpeechSynthesisUtterance(text);
  sentence.lang = "en";
  // A voice on the device needs no internet, and sends no names anywhere.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en"));
  sentence.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
  speechSynthesis.cancel();
  return new Promise((done) => {
    sentence.onend = sentence.onerror = done;
    setTimeout(done, LONGEST_SENTENCE_MS);
    speechSynthesis.speak(sentence);
  });
}
