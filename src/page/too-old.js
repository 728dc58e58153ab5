// In old syntax, since it is for browsers that cannot even read the rest of the page.
{
  const tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  tooOld.hidden = "HTMLDialogElement" in window && "at" in Array.prototype;

  // The first screen takes the place of both messages.
  const failed = /** @type {HTMLElement} */ (document.getElementById("failed"));
  const explain = () => (failed.hidden = !tooOld.hidden);
  addEventListener("error", explain, true);
  addEventListener("unhandledrejection", explain);
}
