/** Choosing sections by their pictures: to change the spinner, or to say what a real one showed. */
/** @import { Setting } from "../../types.js" */
import { button, html, openDialog } from "../../dom.js";
import { drawFace, spinner } from "./spinner.js";

/**
 * @param {string[]} sections
 * @param {(section: string) => void} choose
 */
export function sectionButtons(sections, choose) {
  const buttons = [...new Set(sections)].map((section) =>
    button({ "data-outcome": section }, () => choose(section), drawFace(section)),
  );
  return html("div", { class: "pad" }, ...buttons);
}

/**
 * @param {Setting} setting
 * @param {string[]} sections
 * @param {(sections: string[]) => void} change
 */
export function editor(setting, sections, change) {
  /** @param {number} index of a section, or the one after the last */
  function edit(index) {
    /** @param {string[]} replacement */
    const replace = (...replacement) => {
      dialog.close();
      change([...sections.slice(0, index), ...replacement, ...sections.slice(index + 1)]);
    };
    const remove = button({}, () => replace(), "Take this section off");
    remove.hidden = index === sections.length || sections.length <= setting.min;
    const dialog = openDialog(
      "What should this section show?",
      sectionButtons([...setting.choices, ...sections], replace),
      remove,
    );
  }

  const { element, wedges } = spinner(sections);
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", setting.label);
  wedges.forEach((wedge, index) => {
    Object.entries({
      role: "button",
      tabindex: "0",
      "aria-label": `Change section ${index + 1}, ${sections[index]}`,
    }).forEach(([name, value]) => wedge.setAttribute(name, value));
    wedge.addEventListener("click", () => edit(index));
    wedge.addEventListener("keydown", (event) => {
      if (event.key === " " || event.key === "Enter") {
        event.preventDefault();
        edit(index);
      }
    });
  });
  const add = button({}, () => edit(sections.length), "Add a section");
  add.disabled = sections.length >= setting.max;
  return html(
    "div",
    { class: "spinner-editor" },
    element,
    html("div", {}, html("p", { class: "help" }, "Tap a section to change it."), add),
  );
}
