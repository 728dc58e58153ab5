/** Speaks with the browser's own voice. */

import { wait } from "../ui/dom.js";

/** Some browsers never report the end of a sentence. */
const LONGEST_SENTENCE_MS = 6_000;

/** Apple's list starts with joke voices, under other names in every language. Its plain ones keep theirs. */
const PLAIN_VOICES = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa|Alex)\b/;

export const canSpeak = () => "speechSynthesis" in window;

/** An iPad lets a page speak only once it has done so in answer to a real click, if only to say nothing. */
export function allowSpeechAtFirstClick() {
  /** @param {Event} event */
  function allow(event) {
    if (event.isTrusted && canSpeak()) {
      removeEventListener("click", allow, true);
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    }
  }
  addEventListener("click", allow, true);
}

export const hush = () => canSpeak() && speechSynthesis.cancel();

/**
 * A voice on the device needs no internet, and sends no names anywhere. Safari calls every voice the default.
 * @template {Pick<SpeechSynthesisVoice, "name" | "lang" | "default" | "localService">} V
 * @param {V[]} voices
 * @param {string} language
 * @returns {V | undefined}
 */
export function chooseVoice(voices, language) {
  const local = voices.filter(({ lang, localService }) => localService && lang.startsWith("en"));
  const defaults = local.filter((voice) => voice.default);
  const plain = local.filter(({ name }) => PLAIN_VOICES.test(name));
  const usable = plain.length ? plain : local;
  return defaults.length === 1
    ? defaults[0]
    : (usable.find(({ lang }) => lang.replace("_", "-") === language) ?? usable[0]);
}

/**
 * Done when it has been said.
 * @param {string} text
 */
export async function speak(text) {
  if (canSpeak()) {
    const sentence = new SpeechSynthesisUtterance(text);
    sentence.voice = chooseVoice(speechSynthesis.getVoices(), navigator.language) ?? null;
    // Android goes by the language, and not by the voice.
    sentence.lang = sentence.voice?.lang.replace("_", "-") ?? "en";
    const said = new Promise((done) => (sentence.onend = sentence.onerror = done));
    hush();
    speechSynthesis.speak(sentence);
    // A browser that does not yet let the page speak drops the sentence without a word.
    if (speechSynthesis.speaking || speechSynthesis.pending) {
      await Promise.race([said, wait(LONGEST_SENTENCE_MS)]);
    }
  }
}
