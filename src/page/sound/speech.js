/** Speaks with the browser's own voice. */

/** @import { Words } from "../ui/sentences.js" */
import { wait } from "../ui/dom.js";

/** Some browsers never report the end of a sentence. */
const LONGEST_SENTENCE_MS = 6_000;

/** Apple's list starts with joke voices, under other names in every language. Its plain ones keep theirs. */
const PLAIN_VOICES = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa|Alex|Mónica|Paulina|Jorge|Juan|Diego)\b/;

const hasSpeech = () => "speechSynthesis" in window;

/** An iPad lets a page speak only once it has done so in answer to a real click, if only to say nothing. */
export function allowSpeechAtFirstClick() {
  /** @param {Event} event */
  function allow(event) {
    if (event.isTrusted && hasSpeech()) {
      removeEventListener("click", allow, true);
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    }
  }
  addEventListener("click", allow, true);
}

export const hush = () => hasSpeech() && speechSynthesis.cancel();

/** @param {{ lang: string }} voice */
const tagOf = ({ lang }) => lang.replace("_", "-");

/** @type {<T>(all: T[], isBetter: (each: T) => boolean) => T[]} */
const preferring = (all, isBetter) => (all.some(isBetter) ? all.filter(isBetter) : all);

/**
 * A voice on the device needs no internet, and sends no names anywhere. Safari calls every voice the default.
 * @template {Pick<SpeechSynthesisVoice, "name" | "lang" | "default" | "localService">} V
 * @param {V[]} voices
 * @param {string} language such as "es"
 * @param {readonly string[]} accents the browser's languages, such as "es-MX"
 * @returns {V | undefined}
 */
export function chooseVoice(voices, language, accents) {
  const ofLanguage = voices.filter((voice) => tagOf(voice).split("-")[0] === language);
  const local = preferring(ofLanguage, ({ localService }) => localService);
  const defaults = local.filter((voice) => voice.default);
  const plain = preferring(local, ({ name }) => PLAIN_VOICES.test(name));
  return defaults.length === 1 ? defaults[0] : preferring(plain, (voice) => accents.includes(tagOf(voice)))[0];
}

const voiceOfPage = () => chooseVoice(speechSynthesis.getVoices(), document.documentElement.lang, navigator.languages);

/** Never in a voice of another language. A browser that lists no voices may still have an English one. */
export const canSpeak = () =>
  hasSpeech() &&
  (speechSynthesis.getVoices().length > 0 ? voiceOfPage() !== undefined : document.documentElement.lang === "en");

/**
 * Done when it has been said.
 * @param {Words} words
 */
export async function speak(words) {
  if (canSpeak()) {
    const sentence = new SpeechSynthesisUtterance(String(words));
    const voice = voiceOfPage();
    sentence.voice = voice ?? null;
    // Android goes by the language, and not by the voice.
    sentence.lang = voice ? tagOf(voice) : "en";
    const said = new Promise((done) => (sentence.onend = sentence.onerror = done));
    hush();
    speechSynthesis.speak(sentence);
    // A browser that does not yet let the page speak drops the sentence without a word.
    if (speechSynthesis.speaking || speechSynthesis.pending) {
      await Promise.race([said, wait(LONGEST_SENTENCE_MS)]);
    }
  }
}
