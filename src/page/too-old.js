// In old syntax, since it is for browsers that cannot even read the rest of the page.
{
  const tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  tooOld.hidden = "HTMLDialogElement" in window && "at" in Array.prototype;

  // The first screen takes the place of both messages.
  const failed = document.createElement("p");
  failed.className = "notice";
  failed.textContent = "Potluck could not start. Reload the page, or try another browser.";
  const explain = () => tooOld.hidden && tooOld.after(failed);
  addEventListener("error", explain, true);
  addEventListener("unhandledrejection", explain);
}
