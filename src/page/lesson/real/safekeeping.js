/** What keeps a class from being lost: the file of all classes, the cleared ones, and the ways to other lessons'. */

/** @import { Words } from "../../ui/sentences.js" */
/** @import { ClassEditor } from "./class-editor.js" */
/** @import { Class } from "./types.js" */
import { button, card, h2, h3, helpText, html, li, p, row } from "../../ui/dom.js";
import { download, downloadButton } from "../../ui/downloads.js";
import { linkTo } from "../../ui/navigation.js";
import { say } from "../../ui/sentences.js";
import { fieldsOf } from "../links.js";
import { readyMade, settingsOf } from "../settings.js";
import { allClasses, isFileUpToDate, saveClasses } from "./class-file.js";
import { clearing, forgetting, labelOf } from "./classes.js";
import { store, storedClasses } from "./kept-classes.js";

/**
 * @param {string} keptAs
 * @param {ClassEditor} editor
 */
export function safekeeping(keptAs, { update, edit }) {
  const all = allClasses();
  const isSafe = all.length === 0 || isFileUpToDate();
  const status = isSafe ? say("Your file of classes is up to date.") : say("You have changes that are in no file yet.");

  function save() {
    download("potluck-classes.json", saveClasses(), "application/json");
    update({});
  }

  /** @param {Class} kept */
  function clearedItem(kept) {
    const { id } = kept;
    const name = labelOf(kept);
    function forget() {
      if (confirm(String(say("Delete {name} for good?", { name })))) {
        store(keptAs, forgetting(id));
        update({ undos: [] });
      }
    }
    return li(
      { class: "row" },
      button({}, () => edit(clearing(false), id), say("Bring back {name}", { name })),
      button({ "aria-label": say("Delete {name} for good", { name }) }, forget, "×"),
    );
  }

  const cleared = storedClasses(keptAs).filter(({ isCleared }) => isCleared);
  const elsewhere = all
    .filter(({ experiment }) => experiment !== keptAs)
    .map((kept) => li({}, html("a", linkTo(`${kept.link}&class=${kept.id}`), labelOf(kept)), " ", lessonOf(kept)));
  return card(
    { id: "safekeeping" },
    h2({}, say("Keep your classes safe")),
    helpText(say("A browser may clear what it keeps. Open your file here to bring every class back.")),
    row(
      downloadButton({ disabled: all.length === 0 }, save, say("Save all classes")),
      p({ id: "saved", class: !isSafe && "note", role: "status" }, all.length > 0 && status),
    ),
    ...list(say("Cleared classes"), cleared.map(clearedItem)),
    ...list(say("Classes in other lessons"), elsewhere),
  );
}

/**
 * What a class's lesson is called, or else what it tries, unless that is hidden.
 * @param {Class} kept
 */
function lessonOf({ link = "" }) {
  try {
    const settings = settingsOf(fieldsOf(new URLSearchParams(link.split("?")[1])));
    return (
      readyMade(settings)?.name ??
      settings.question ??
      (!settings.hidden && (settings.steps ?? settings.outcomes ?? settings.spinner))
    );
  } catch {
    return "";
  }
}

/**
 * @param {Words} title
 * @param {Element[]} items
 */
const list = (title, items) => (items.length > 0 ? [h3({}, title), html("ul", {}, ...items)] : []);
