/** The worker's own script: it passes each call on to the engine. */
// @ts-expect-error The build supplies this: it is potluck.browser.Engine, compiled by TeaVM.
import * as engine from "potluck-engine";

onmessage = ({ data: { name, args } }) => {
  const tellProgress = (/** @type {number} */ share) => postMessage(share);
  postMessage([...engine[name](...args, tellProgress)]);
};
