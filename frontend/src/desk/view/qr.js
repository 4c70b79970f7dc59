// A link as a QR code that fills the screen, for a projector.

import { encode } from "uqr";
import { button, element, svgElement } from "../../core/dom.js";
import { attempt, InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";

/** @param {string} title @param {string} link @param {Element | null} parent */
export function showQr(title, link, parent) {
  const code = attempt(() => encode(link, { ecc: "L", boostEcc: true, border: 4 }));
  if (!code) throw new InputError(say("desk.qr_too_long"));
  const { data, size } = code;
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": say("desk.qr") };
  const picture = svgElement("svg", attributes);
  picture.append(svgElement("path", { d: squares.join("") }));
  const dialog = element(
    "dialog",
    { class: "desk-qr", "aria-label": title },
    element("p", {}, element("b", {}, title)),
    picture,
    element("p", {}, say("desk.scan")),
    button("close", say("desk.close"), () => dialog.close()),
  );
  dialog.addEventListener("close", () => dialog.remove());
  parent?.append(dialog);
  dialog.showModal();
}
