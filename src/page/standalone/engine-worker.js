/** Calls the engine, which runs in a worker so that the page never freezes. */
/** @import { Waiting } from "../types.js" */
import { Failure } from "../api.js";
import { byId } from "../dom.js";

/** @typedef {{ status: number, text: string, saved: string }} Answer */

export class EngineWorker {
  /** @type {Worker | undefined} */
  #worker;

  /** @type {Promise<unknown>} */
  #previous = Promise.resolve();

  /**
   * Calls take turns. One that is cancelled while it waits is never made, and one that reports progress is stopped.
   * @param {string} name of a function that Engine.java exports
   * @param {unknown[]} args
   * @param {Waiting} waiting
   */
  call(name, args, waiting = {}) {
    const answer = this.#previous.then(() => this.#run(name, args, waiting));
    this.#previous = answer.catch(() => {});
    return answer;
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {Waiting} waiting
   * @returns {Promise<Answer>}
   */
  #run(name, args, { signal, onProgress }) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) {
        return reject(new Failure("Stopped.", 0));
      }
      this.#worker ??= new Worker(
        URL.createObjectURL(new Blob([byId("engine").textContent], { type: "text/javascript" })),
      );
      const worker = this.#worker;

      /** @param {Failure} failure */
      const stop = (failure) => {
        worker.terminate();
        this.#worker = undefined;
        reject(failure);
      };
      worker.onerror = (event) => stop(new Failure(`Potluck has a fault: ${event.message}`, 500));
      worker.onmessage = ({ data }) => {
        if (typeof data === "number") {
          onProgress?.(data);
          return signal?.aborted && stop(new Failure("Stopped.", 0));
        }
        resolve({ status: Number(data[0]), text: data[1], saved: data[2] });
      };
      worker.postMessage({ name, args });
    });
  }
}
