// The script of shelf.html, whose storage holds the work of every page. See shelf.js.

import { Store } from "../learner/storage.js";

const PREFIX = "ttt:shelf:";
const store = new Store("localStorage");
/** @param {any} copy */
const isCopy = ({ text, time }) => (text === null || typeof text === "string") && time > 0;

function tellPage() {
  const keys = store.namesUnder(PREFIX);
  const copies = keys
    .map((key) => [key, store.read(PREFIX + key, isCopy)])
    .filter(([, one]) => one);
  // A file has no origin by which a message could be addressed.
  parent.postMessage({ copies: Object.fromEntries(copies), isKept: store.hasStoredAll }, "*");
}

if (location.protocol === "file:" && parent !== window) {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    for (const [key, copy] of Object.entries(data)) {
      const known = store.read(PREFIX + key, isCopy);
      if (copy.time > (known?.time ?? 0)) store.write(PREFIX + key, copy, isCopy);
    }
    tellPage();
  });
  addEventListener("storage", tellPage);
  tellPage();
}
