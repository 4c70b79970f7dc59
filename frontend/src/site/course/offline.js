// Asks the browser to keep this edition. It waits for `load`, so as not to slow the first board.

import { element } from "../../core/dom.js";

/** @param {URL} folder the edition's folder */
export function keepOffline(folder) {
  if (!folder.protocol.startsWith("http")) return;
  const register = () => {
    const manifest = new URL("manifest.webmanifest", folder).href;
    document.head.append(element("link", { rel: "manifest", href: manifest }));
    // Plain HTTP off loopback has no service workers, and a private window may refuse one.
    navigator.serviceWorker?.register(new URL("service-worker.js", folder)).catch(() => {});
  };
  addEventListener("load", () => setTimeout(register));
}
