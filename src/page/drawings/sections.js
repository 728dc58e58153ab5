/** Choosing sections by their pictures: to change the spinner, or to say what a real one showed. */

/** @import { Field } from "../ui/form.js" */
import { button, div, helpText } from "../ui/dom.js";
import { isPressKey } from "../ui/events.js";
import { openDialog } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { drawSection, sectionName, wheel } from "./spinner.js";

/**
 * @param {string[]} sections
 * @param {(section: string) => void} choose
 */
export function sectionButtons(sections, choose) {
  const buttons = [...new Set(sections)].map((section) =>
    button({ "data-outcome": section }, () => choose(section), drawSection(section)),
  );
  return div({ class: "pad" }, ...buttons);
}

/**
 * @param {Field} setting
 * @param {string[]} sections
 * @param {(sections: string[]) => void} change
 */
export function editor({ label, choices = [], max = Infinity }, sections, change) {
  /** @param {number} index of a section, or the one after the last */
  function edit(index) {
    /** @param {string[]} replacement */
    const replace = (...replacement) => {
      dialog.close();
      change([...sections.slice(0, index), ...replacement, ...sections.slice(index + 1)]);
    };
    const remove =
      index < sections.length && sections.length > 1 && button({}, () => replace(), say("Take this section off"));
    const buttons = sectionButtons([...choices, ...sections], replace);
    const dialog = openDialog(say("What should this section show?"), buttons, remove);
  }

  const element = wheel(sections, { role: "group", "aria-label": label }, (index) => ({
    role: "button",
    tabindex: 0,
    "aria-label": say("Change section {number}, {section}", {
      number: index + 1,
      section: sectionName(sections[index]),
    }),
    onclick: () => edit(index),
    onkeydown(event) {
      if (isPressKey(event)) {
        event.preventDefault();
        edit(index);
      }
    },
  }));
  const add = button({ disabled: sections.length >= max }, () => edit(sections.length), say("Add a section"));
  return div({ class: "spinner-editor" }, element, div({}, helpText(say("Tap a section to change it.")), add));
}
