/** The link and the QR code that bring another device to a screen. */

/** @import { Words } from "./sentences.js" */
import { ask, backend } from "../api.js";
import { describe, div, helpText, html, p, parseSvg } from "./dom.js";
import { say } from "./sentences.js";

/**
 * It is empty if no other device can reach this page.
 * @typedef {{ link?: string, qrCode?: string }} Invitation
 */

/**
 * The link for other devices, if they can reach this page.
 * @param {string} path
 * @returns {Promise<string | undefined>}
 */
async function sharedLink(path) {
  if (backend.hasServer) {
    const { address } = await ask("page/address");
    return address ? address + path.slice(1) : undefined;
  }
  const isPrivate = !location.protocol.startsWith("http") || /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);
  return isPrivate ? undefined : `${location.href.split("#")[0]}#${path}`;
}

/**
 * @param {string} path
 * @returns {Promise<Invitation>}
 */
export async function invitationTo(path) {
  const link = await sharedLink(path);
  return link ? { link, qrCode: await ask("page/qr", { text: link }) } : {};
}

/**
 * @param {Invitation} invitation
 * @param {Words} note shown with the link
 */
export function drawInvitation({ link, qrCode = "" }, note) {
  if (!link) {
    const advice = backend.hasServer
      ? [
          say("To let others on your network join, start Potluck with this command:"),
          " ",
          html("code", {}, "potluck serve --host 0.0.0.0"),
        ]
      : [say("To share a link, put Potluck's site folder on any web space. Or pass this file around.")];
    return p({}, say("Only this device can reach this page."), " ", ...advice);
  }
  const code = parseSvg(qrCode);
  describe(code, { role: "img", "aria-label": say("A QR code of the link below"), "data-drawing": link });
  return div({ class: "invitation" }, code, html("a", { href: link }, link), helpText(note));
}
