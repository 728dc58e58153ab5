/** The link and the QR code that bring another device to this table. */

import { getLink } from "../api.js";
import { byId, html, notify } from "../dom.js";

/**
 * @param {string} id
 * @param {string | null} link
 */
function invitation(id, link) {
  if (link === null) {
    return [
      html(
        "p",
        {},
        "Only this computer can reach Potluck now. To let other devices on your network join, start it like this:",
      ),
      html("code", {}, "potluck serve --host 0.0.0.0"),
    ];
  }
  return [
    html("img", { src: `/api/tables/${id}/qr`, alt: "A QR code of the link below" }),
    html("a", { href: link }, link),
    html("p", { class: "help" }, "Anyone with this link can watch, take turns and delete the game."),
  ];
}

/** @param {string} id */
export function offerSharing(id) {
  byId("share").addEventListener("click", () =>
    getLink(id).then(({ link }) => {
      byId("invitation").replaceChildren(...invitation(id, link));
      /** @type {HTMLDialogElement} */ (byId("sharing")).showModal();
    }, notify),
  );
}
