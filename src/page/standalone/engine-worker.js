/** Calls the engine, which runs in a worker so that the page never freezes. */

/** @import { Waiting } from "../types.js" */
import { Failure } from "../api.js";
import { byId } from "../ui/dom.js";
import { say } from "../ui/sentences.js";

/** @typedef {{ status: number, text: string, saved: string }} Answer */

/**
 * A call to one of the functions that Engine.java exports.
 * @typedef {(name: string, args: unknown[], waiting?: Waiting) => Promise<Answer>} Call
 */

/**
 * Calls take turns. One that is cancelled while it waits is never made, and one that tells its progress stops.
 * @returns {Call}
 */
export function engineWorker() {
  /** @type {Worker | undefined} */
  let running;
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();

  /** @type {Call} */
  function run(name, args, { signal, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) {
        return reject(new Failure(say("Stopped."), 0));
      }
      running ??= new Worker(URL.createObjectURL(new Blob([byId("engine").textContent], { type: "text/javascript" })));
      /** @param {Failure} failure */
      const stop = (failure) => {
        running?.terminate();
        running = undefined;
        reject(failure);
      };
      running.onerror = (event) =>
        stop(new Failure(say("Potluck has a fault: {cause}", { cause: event.message }), 500));
      running.onmessage = ({ data }) => {
        if (typeof data === "number") {
          onProgress?.(data);
          return signal?.aborted && stop(new Failure(say("Stopped."), 0));
        }
        resolve({ status: Number(data[0]), text: data[1], saved: data[2] });
      };
      running.postMessage({ name, args });
    });
  }

  return (name, args, waiting) => {
    const answer = previous.then(() => run(name, args, waiting));
    previous = answer.catch(() => {});
    return answer;
  };
}
