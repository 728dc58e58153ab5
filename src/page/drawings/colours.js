/** The colours of sections, counters and bars. */

/** One for each section that a spinner can have. None is like the one before it, or like the first. */
const LABEL_COLOURS = `
  #8fc9ff #ffd166 #9be08a #ffa8c9 #c9a8ff #7fe0d6 #ffab85 #d9d2c5
  #e0709a #c8d94a #b07ad9 #f0933a #4fb873 #fff3c4 #d9685c #2fb3a6
  #c9a227 #f2d4ff #a68a6d #dcf7c5 #ff7ee0 #8f9e4a #ffdcd2 #e8590c`
  .trim()
  .split(/\s+/);

/** Each colour's Spanish names, in the singular and without accents. */
const SPANISH = {
  red: "rojo|roja",
  blue: "azul",
  green: "verde",
  yellow: "amarillo|amarilla",
  orange: "naranja|anaranjado|anaranjada",
  purple: "morado|morada|purpura",
  violet: "violeta|lila",
  pink: "rosa|rosado|rosada",
  brown: "marron|cafe",
  black: "negro|negra",
  white: "blanco|blanca",
  gray: "gris",
  skyblue: "celeste",
  turquoise: "turquesa",
  gold: "dorado|dorada",
  silver: "plateado|plateada",
};

/**
 * Such as "darkred" for "rojas oscuras".
 * @param {string} label in small letters
 */
function fromSpanish(label) {
  const plain = label.normalize("NFD").replace(/\p{M}/gu, "");
  const [, word, light, dark] = /^(\w+)(?: (clar)[ao]s?| (oscur)[ao]s?)?$/.exec(plain) ?? [];
  const found = Object.entries(SPANISH).find(([, names]) => new RegExp(`^(${names})(e?s)?$`).test(word));
  const shade = (light && "light") ?? (dark && "dark") ?? "";
  return found && [shade + found[0], found[0]].find((name) => CSS.supports("color", name));
}

/**
 * The colour that a label such as "light blue" or "azul claro" names, if it names one.
 * @param {string} label
 * @returns {string | undefined}
 */
export function colourNamed(label) {
  const name = label.replaceAll(" ", "").toLowerCase();
  // The browser knows the names, but also takes some words that are no colour to a child.
  const isOther =
    /\W|^(inherit|initial|unset|revert|transparent|canvas|field|mark|menu|window|background|highlight)/.test(name);
  return !isOther && CSS.supports("color", name) ? name : fromSpanish(label.toLowerCase());
}

/**
 * A label has the colour that it names, or else one of its own.
 * @param {string[]} labels
 */
export function coloursOf(labels) {
  const kinds = [...new Set(labels)];
  return labels.map((label) => colourNamed(label) ?? LABEL_COLOURS[kinds.indexOf(label) % LABEL_COLOURS.length]);
}
