// For LayoutIT, which runs this in the page: says what is wrong with the text of the screen or the dialog on show.
// Text in a chart is out of its reach, so a chart is only held to its box.

/** Boxes are placed to a fraction of a pixel, and measured to a whole one. */
const SLACK = 1.5;

/** A name may end in an ellipsis, as long as this much of it shows. */
const LETTERS_OF_A_NAME = 6;

const dialog = document.querySelector("dialog[open]");

/** What matters of an element and of each that it is in. Asking the browser is slow, so each is asked once. */
const known = new Map([[document.documentElement, []]]);

function ancestors(element) {
  if (!known.has(element)) {
    const { overflow, textOverflow, position, clipPath } = getComputedStyle(element);
    const isEdge =
      (overflow !== "visible" || element.matches("button, .button, .card")) && !element.matches("body, svg *");
    const edge = isEdge && element.getBoundingClientRect();
    known.set(element, [{ overflow, textOverflow, position, clipPath, edge }, ...ancestors(element.parentElement)]);
  }
  return known.get(element);
}

function isShown(element) {
  const isFolded = element.closest("details:not([open]) > :not(summary)");
  const isForScreenReaders = ancestors(element).some(({ clipPath }) => clipPath === "inset(50%)");
  const { visibility, fontSize } = getComputedStyle(element);
  return !isFolded && !isForScreenReaders && visibility === "visible" && fontSize !== "0px";
}

/** Each run of letters, digits and marks, with a box for each line that it stands on. */
function wordsIn(root) {
  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const matches = node.data.trim() && isShown(node.parentElement) ? node.data.matchAll(/[^\s\-–/,+\u200B]+/g) : [];
    for (const { 0: text, index } of matches) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      words.push({ text, index, node, element: node.parentElement, boxes });
    }
  }
  return words.filter(({ boxes }) => boxes.length > 0);
}

/** A line's box has room above and below the letters, which may well stick out. */
function inked({ left, right, top, bottom, height }) {
  return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
}

function sticksOut(box, of) {
  return Math.max(of.left - box.left, box.right - of.right, of.top - box.top, box.bottom - of.bottom) > SLACK;
}

function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return across > SLACK && down > SLACK;
}

/** Nobody scrolls a projector, so there a box that scrolls only hides its text. */
const isProjected = (element) => Boolean(element.closest("#projector")) && innerWidth >= 900;

/** Whether the word is "whole", "scrolled" out of sight, "shortened" by an ellipsis or "cut". */
function fit({ element, boxes, index, text }) {
  const box = inked(boxes[0]);
  const passed = ancestors(element).find(({ edge }) => edge && sticksOut(box, edge));
  if (passed?.textOverflow === "ellipsis") {
    const shown = (text.length * (passed.edge.right - box.left)) / (box.right - box.left);
    return index >= LETTERS_OF_A_NAME || index + shown > LETTERS_OF_A_NAME ? "shortened" : "cut";
  }
  if (passed) {
    return passed.overflow.includes("auto") && !isProjected(element) ? "scrolled" : "cut";
  }
  const bottom = isProjected(element) ? innerHeight : Infinity;
  return sticksOut(box, { left: 0, right: innerWidth, top: -Infinity, bottom }) ? "cut" : "whole";
}

/** In pixels on the screen, also where a drawing is scaled. */
function sizeOf(element) {
  const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
  return parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
}

/** The larger the screen, the further away its reader. A projector is read from the back of a room. */
function leastSize(element) {
  return isProjected(element) ? innerHeight / 48 : Math.max(10, Math.min(innerWidth, innerHeight) / 72);
}

function faultsOf(word) {
  const { text, element, boxes } = word;
  const isLink = element.matches(".invitation a");
  const isBroken = !isLink && boxes.some(({ top }) => Math.abs(top - boxes[0].top) > SLACK);
  const isDecoration = element.closest("[aria-hidden=true]");
  const isTiny = !isDecoration && sizeOf(element) < leastSize(element) - 0.05;
  return [
    fit(word) === "cut" && `"${text}" is cut off`,
    isBroken && `"${text}" is broken`,
    isTiny && `"${text}" is ${sizeOf(element).toFixed(1)} px`,
  ];
}

/** What sticks to the window's edge lies over whatever is scrolled beneath it. */
function overlaps(words) {
  const isSticky = (element) => ancestors(element).some(({ position }) => position === "sticky");
  const lying = words.filter((word) => fit(word) === "whole" && word.boxes.length === 1 && !isSticky(word.element));
  const placed = lying.map((word) => ({ ...word, box: inked(word.boxes[0]) }));
  return placed.flatMap((one, i) =>
    placed
      .slice(0, i)
      .filter((other) => other.node !== one.node && overlap(one.box, other.box))
      .map((other) => `"${one.text}" overlaps "${other.text}"`),
  );
}

const leavesItsBox = (chart) => sticksOut(chart.getBoundingClientRect(), chart.parentElement.getBoundingClientRect());

export function layoutFaults() {
  const words = wordsIn(dialog ?? document.body);
  const faults = [
    words.length === 0 && "There is no text",
    document.documentElement.scrollWidth > innerWidth && "The page scrolls sideways",
    dialog && dialog.scrollWidth > dialog.clientWidth && "The dialog scrolls sideways",
    [...document.querySelectorAll("canvas")].some(leavesItsBox) && "A chart leaves its box",
    ...words.flatMap(faultsOf),
    ...overlaps(words),
  ];
  return [...new Set(faults.filter(Boolean))];
}
