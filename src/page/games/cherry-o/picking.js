/** Picking by hand: a cherry is tapped, or dragged to the basket. */

/** @import { Spot } from "./scene.js" */
import { put } from "../../drawings/pace.js";
import { distance, nearest, pointerIn } from "../../drawings/places.js";
import { isBounceOf, pointOf } from "../../ui/taps.js";

/** In the scene's own units. A cherry answers this far from its middle, which is over twice its size. */
const REACH = 34;
const BASKET = { left: 185, top: 90 };

/**
 * Gives a function that waits for the next cherry to be picked, and says where it then is. With none, it stops waiting.
 * @param {SVGSVGElement} scene
 * @param {SVGElement[]} fruit
 * @param {Spot[]} branches
 * @returns {(next: number | undefined) => Promise<Spot>}
 */
export function touches(scene, fruit, branches) {
  /** @type {{ next: number, picked: (spot: Spot) => void, finger?: number } | undefined} */
  let waiting;
  /** @type {import("../../ui/taps.js").Point | undefined} */
  let lastPick;

  /** @param {PointerEvent} event */
  function spotOf(event) {
    const { x, y } = pointerIn(event);
    return { x, y, size: 1.3 * branches[0].size };
  }

  scene.onpointerdown = (event) => {
    const finger = pointerIn(event);
    const branch = waiting && nearest(branches.slice(waiting.next), finger);
    if (waiting && branch && distance(branch, finger) < REACH && !isBounceOf(lastPick, pointOf(event))) {
      // Cherries leave the tree in order, so the next one trades branches with the one that was touched.
      const touched = branches.indexOf(branch);
      branches[touched] = branches[waiting.next];
      branches[waiting.next] = branch;
      [touched, waiting.next].forEach((cherry) => put(fruit[cherry], branches[cherry]));
      // The tree is not poked as well.
      event.stopPropagation();
      // The latest finger has the cherry, so that one that rests on the tree holds nothing up.
      waiting.finger = event.pointerId;
      scene.setPointerCapture(event.pointerId);
    }
  };
  scene.onpointermove = (event) => waiting?.finger === event.pointerId && put(fruit[waiting.next], spotOf(event));
  scene.onpointerup = scene.onpointercancel = (event) => {
    if (waiting?.finger === event.pointerId) {
      const spot = spotOf(event);
      const branch = branches[waiting.next];
      const meant = distance(spot, branch) < 1.5 * REACH || (spot.x > BASKET.left && spot.y > BASKET.top);
      waiting.finger = undefined;
      put(fruit[waiting.next], branch);
      if (meant && event.type === "pointerup") {
        lastPick = pointOf(event);
        waiting.picked(spot);
      }
    }
  };
  return (next) => new Promise((picked) => (waiting = next === undefined ? undefined : { next, picked }));
}
