/** How long ago a game was played. */

import { say } from "../ui/sentences.js";

/**
 * @param {number} time
 * @param {number} now
 */
export function ago(time, now) {
  const minutes = Math.floor((now - time) / 60_000);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) {
    return say("{days|# day|# days} ago", { days });
  }
  if (hours > 0) {
    return say("{hours|# hour|# hours} ago", { hours });
  }
  return minutes > 0 ? say("{minutes|# minute|# minutes} ago", { minutes }) : say("just now");
}
