/** Starts the page with a Potluck server behind it. */

import { Failure } from "./api.js";
import { start } from "./app.js";
import { byId, html, parseSvg } from "./ui/dom.js";
import { openChannel } from "./ui/storage.js";

/** A browser allows only a few connections to one server, so the window that listened last takes the only stream. */
const streams = openChannel("potluck.stream");

start({
  hasServer: true,

  async send(method, path, body, { signal }) {
    try {
      const response = await fetch(`/api/${path}`, { method, body, signal });
      // Not text(), which would drop the mark that Excel needs.
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
      return { status: response.status, text };
    } catch {
      throw new Failure("Potluck cannot be reached. Is it still running?", 0);
    }
  },

  listen(id, onTable, onEnd) {
    const events = new EventSource(`/api/tables/${id}/events`);
    events.onmessage = (event) => onTable(JSON.parse(event.data));
    events.onerror = () => onEnd(true);
    const giveWay = () => onEnd(false);
    streams?.addEventListener("message", giveWay);
    streams?.postMessage(id);
    return () => {
      events.close();
      streams?.removeEventListener("message", giveWay);
    };
  },

  async load(file) {
    if (file.endsWith(".svg")) {
      byId("art").append(parseSvg(await (await fetch(`/page/${file}`)).text()));
    } else {
      const style = html("link", { rel: "stylesheet", href: `/page/${file}` });
      document.head.append(style);
      await new Promise((done) => (style.onload = style.onerror = done));
    }
  },
});
