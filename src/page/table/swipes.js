/** No touch leads away from a game. table.css stops most swipes, and this stops the rest. */

/** Safari goes back at a swipe that starts this near the edge, whatever the style sheet says. */
const EDGE_PX = 24;

/** @param {AbortSignal} signal */
export function blockSwipes(signal) {
  /** @param {TouchEvent} event */
  function stopAtEdge(event) {
    if ([...event.changedTouches].some(({ clientX }) => Math.min(clientX, innerWidth - clientX) < EDGE_PX)) {
      event.preventDefault();
    }
  }
  /**
   * A long press would open the browser's menu, with Back in it. Only a link or a result is worth copying.
   * @param {MouseEvent} event
   */
  function stopMenu(event) {
    if (event instanceof PointerEvent && event.pointerType === "touch" && !document.querySelector("dialog, #ending")) {
      event.preventDefault();
    }
  }
  addEventListener("touchstart", stopAtEdge, { passive: false, signal });
  addEventListener("contextmenu", stopMenu, { signal });
}
