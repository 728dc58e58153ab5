/** A table's switches. They are read from where the browser keeps them, so that every table agrees. */

/** @import { State } from "./state.js" */
import { doesThemselves } from "../setup/levels.js";
import { recall } from "../ui/storage.js";

/** @param {"chances" | "readAloud"} name */
export const isOn = (name) => recall(name, false);

/**
 * Whether the player picks or adds for themselves.
 * @param {State} state
 * @param {number} seat
 */
export const countsThemselves = ({ table, skill }, seat) => skill && doesThemselves(table.seats[seat], skill);
