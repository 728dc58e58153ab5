/** Has the site kept on the device, so that it starts with no network. A file on disk needs no help. */

import { notify } from "../ui/screen.js";
import { say } from "../ui/sentences.js";
import { recall, remember } from "../ui/storage.js";

const NOT_OFFLINE = say("Potluck plays here, but this address or browser cannot keep it for use without a network.");

/** Some hosts show a folder without its last slash, and its files would then be sought one folder too high. */
export function mendAddress() {
  const manifest = document.querySelector("link[rel=manifest]");
  if (manifest && !/(\/|\.html?)$/i.test(location.pathname)) {
    history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
    // A link is looked up again only when it is put in afresh.
    document.head.append(...document.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]"));
  }
}

/** If it cannot, it says so once. */
export async function keepForOffline() {
  if (!document.querySelector("link[rel=manifest]")) {
    return;
  }
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    if (navigator.onLine && !recall("toldNotOffline", false)) {
      remember("toldNotOffline", true);
      notify(NOT_OFFLINE, "offline");
    }
  }
}
