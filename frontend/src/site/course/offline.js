// Asks the browser to keep this edition. It waits for `load`, so as not to slow the first board.

import { element } from "../../core/dom.js";
import { askToLast, isFirefox } from "../../learner/lasting.js";

const PATIENCE_MS = 3000;

/** @param {URL} folder the edition's folder */
export function keepOffline(folder) {
  if (!folder.protocol.startsWith("http")) return;
  const start = () => {
    const manifest = new URL("manifest.webmanifest", folder).href;
    document.head.append(element("link", { rel: "manifest", href: manifest }));
    // Plain HTTP off loopback has no service workers, and a private window may refuse one.
    if (navigator.serviceWorker) keepCopy(folder).catch(() => {});
  };
  addEventListener("load", () => setTimeout(start));
  // Firefox would interrupt the first move with a question, so there it waits for a name.
  if (!isFirefox()) addEventListener("click", askToLast, { once: true });
  for (const link of document.querySelectorAll(".frame-header a[hreflang]")) {
    guardEditionLink(/** @type {HTMLAnchorElement} */ (link), folder);
  }
}

/** Have the worker check its copy, and say when the copy is whole. @param {URL} folder */
async function keepCopy(folder) {
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => {
    for (const note of document.querySelectorAll("[data-note=offline]")) {
      note.toggleAttribute("hidden", !data?.isKept);
    }
  });
  const registration = await workers.register(new URL("service-worker.js", folder));
  const check = () => registration.active?.postMessage("refill");
  workers.addEventListener("controllerchange", check);
  addEventListener("online", check);
  check();
}

/**
 * An edition that was never opened has no worker to answer for it, unless it lies inside this one.
 * So its link is tried first, and leads to a page of ours if the network does not answer.
 * @param {HTMLAnchorElement} link
 * @param {URL} folder
 */
function guardEditionLink(link, folder) {
  link.addEventListener("click", async (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!isPlain || !navigator.serviceWorker?.controller) return;
    event.preventDefault();
    const hasWorker = (await navigator.serviceWorker.getRegistration(link.href))?.active;
    const canOpen = hasWorker || (await isReachable(link.href));
    location.assign(canOpen ? link.href : new URL("_static/offline.html", folder));
  });
}

/** A slow network gets the benefit of the doubt. @param {string} address */
function isReachable(address) {
  const asked = fetch(address, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);
  return Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true))]);
}
