// In the oldest syntax, since it is for browsers that cannot even read the rest of the page.
if (!("HTMLDialogElement" in window && "at" in Array.prototype)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
