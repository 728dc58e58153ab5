import assert from "node:assert/strict";
import { test } from "node:test";
import { isBounceOf, isPartOf, presses } from "../../page/ui/taps.js";

const BOX = { left: 0, right: 200, top: 0, bottom: 20 };
const controlWith = (selector) => ({ matches: (css) => css === selector, getBoundingClientRect: () => BOX });

test("a tap soon after a press and in its place is part of it, unless its control repeats", () => {
  const plus = controlWith("[data-repeats]");
  const press = { time: 0, x: 10, y: 10, control: controlWith(), box: BOX };
  const taps = [{ time: 200 }, { time: 500, x: 190 }, { y: 30 }, { control: plus }, { time: 700 }, { y: 60 }];
  assert.deepEqual(
    taps.map((tap) => isPartOf(press, { ...press, ...tap })),
    [true, true, true, true, false, false],
  );
  assert.equal(isPartOf({ ...press, control: plus }, { ...press, control: plus }), false);
  assert.equal(isPartOf({ ...press, control: plus }, { ...press, control: controlWith("[data-repeats]") }), false);
});

test("a neighbouring cherry can be tapped half a second later, but a double tap picks one", () => {
  const last = { time: 100, x: 0, y: 0 };
  const taps = [{ time: 250 }, { time: 500, x: 15 }, { time: 250, x: 40 }];
  assert.deepEqual(
    taps.map((tap) => isBounceOf(last, { ...last, ...tap })),
    [true, false, false],
  );
});

test("a touch presses if it ends on its control and scrolled nothing, and a flick wherever it ends", () => {
  const pressed = (contact, y) => presses({ control: controlWith(), ...contact }, { x: 100, y }, 24);
  assert.deepEqual(
    [pressed({}, 40), pressed({ hasTravelled: true }, 10), pressed({ mayScroll: true }, 10)],
    [true, true, true],
  );
  assert.equal(pressed({ control: controlWith("[data-flicks]") }, 300), true);
  assert.equal(pressed({}, 50), false);
  assert.equal(pressed({ hasTravelled: true, mayScroll: true }, 10), false);
  assert.equal(pressed({ isSpent: true }, 10), false);
  assert.equal(pressed({ control: controlWith(":disabled") }, 10), false);
});
