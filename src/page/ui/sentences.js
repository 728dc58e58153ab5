/**
 * Words for people. A sentence is its whole English text, which is its key in each catalogue, and the values for its
 * places. It is put into the reader's language only when it is shown. The engine's Sentence.java has the same places:
 *
 *     {name}                       text as it is, another sentence, a whole number, or a list with "and"
 *     {count|# cherry|# cherries}  the form that fits a number, with the number for #
 *     {mean:2} {chance:1%}         so many decimal places
 *     {names:or} {names:; }        a list with "or", or with just that between its items
 *     {event:capital}              with a capital letter
 */

/**
 * @typedef {Sentence | string} Words A string is the same in every language, as a player's name is.
 * @typedef {Words | number | (Words | number)[]} Value
 */

export const PLACE = /\{(\w+):?([^}]*)\}/g;

/** A translation gives a form for each of these that its language has. The last one stands for any that are left. */
const PLURALS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);

/** The language on show, such as "es-MX". */
export let locale = "en-GB";

/** @type {Record<string, string>} */
let catalogue = {};

/**
 * @param {string} newLocale
 * @param {Record<string, string>} newCatalogue
 */
export function useCatalogue(newLocale, newCatalogue) {
  locale = newLocale;
  catalogue = newCatalogue;
}

export class Sentence {
  /**
   * @param {string} english
   * @param {Record<string, Value>} values
   */
  constructor(english, values) {
    this.english = english;
    this.values = values;
  }

  /** @returns {string} */
  toString() {
    return (catalogue[this.english] ?? this.english).replace(PLACE, (_, name, form) => write(this.values[name], form));
  }
}

/**
 * The text must be written out in the call, where the catalogues' test finds it.
 * @param {string} english
 * @param {Record<string, Value>} values
 */
export const say = (english, values = {}) => new Sentence(english, values);

/**
 * Reads JSON that may hold sentences.
 * @param {string} json
 */
export const parseWithSentences = (json) =>
  JSON.parse(json, (_, value) =>
    typeof value?.english === "string" ? new Sentence(value.english, value.values) : value,
  );

/**
 * One after another, without those that are empty or false.
 * @param {...(Words | false | undefined)} sentences
 */
export const paragraph = (...sentences) => say("{all: }", { all: sentences.flatMap((each) => each || []) });

/**
 * @param {Value} value
 * @returns {string}
 */
function write(value, form = "") {
  if (typeof value === "number") {
    return writeNumber(value, form);
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => write(item));
    const type = form ? "disjunction" : "conjunction";
    return form && form !== "or" ? items.join(form) : new Intl.ListFormat(locale, { type }).format(items);
  }
  const text = String(value);
  return form === "capital" ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/**
 * @param {number} number
 * @param {string} form
 */
function writeNumber(number, form) {
  if (form.startsWith("|")) {
    const rules = new Intl.PluralRules(locale);
    const kinds = PLURALS.filter((kind) => rules.resolvedOptions().pluralCategories.includes(kind));
    const forms = form.split("|").slice(1, kinds.indexOf(rules.select(number)) + 2);
    return forms[forms.length - 1].replace("#", number.toLocaleString(locale));
  }
  if (!form) {
    return number.toLocaleString(locale);
  }
  const places = parseInt(form);
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  if (!form.endsWith("%")) {
    return number.toLocaleString(locale, digits);
  }
  // Only the impossible is shown as 0%, and only the certain as 100%.
  const percent = (/** @type {number} */ share) => share.toLocaleString(locale, { style: "percent", ...digits });
  const step = 10 ** -places / 100;
  if (number > 0 && number < step / 2) {
    return `<${percent(step)}`;
  }
  return number < 1 && number >= 1 - step / 2 ? `>${percent(1 - step)}` : percent(number);
}
