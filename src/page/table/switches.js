/** A table's switches. They are read from where the browser keeps them, so that every table agrees. */

import { recall } from "../ui/storage.js";

/** @param {"chances" | "readAloud"} name */
export const isOn = (name) => recall(name, false);
