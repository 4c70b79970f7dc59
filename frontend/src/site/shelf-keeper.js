// The script of shelf.html, whose storage holds the work of every page. See shelf.js.

import { hasPass, PASS_KEY, PASS_QUERY } from "../learner/shelf-pass.js";
import { Store } from "../learner/storage.js";

const PREFIX = "ttt:shelf:";
const BOOK = new URL("..", location.href).href;
const store = new Store("localStorage");
/** @param {any} copy */
const isCopy = ({ text, time }) => (text === null || typeof text === "string") && time > 0;
/** Whether the page that opened the shelf has shown the pass. */
let isAdmitted = false;

/** @returns {string} */
function ownPass() {
  if (!store.read(PASS_KEY, hasPass)) store.write(PASS_KEY, { pass: crypto.randomUUID() }, hasPass);
  return store.read(PASS_KEY, hasPass).pass;
}

/** Only a page inside the book's folder is given the pass. @param {string} address */
function givePass(address) {
  const page = new URL(PASS_QUERY + ownPass(), address);
  if (!page.href.startsWith(BOOK) || /%2f|%5c/i.test(page.href.slice(BOOK.length))) return;
  const frame = Object.assign(document.createElement("iframe"), { src: page.href });
  document.documentElement.append(frame);
}

function tellPage() {
  if (!isAdmitted) return;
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
    isAdmitted ||= data.pass === ownPass();
    if (!isAdmitted) return givePass(data.address);
    for (const [key, copy] of Object.entries(data.copies)) {
      const known = store.read(PREFIX + key, isCopy);
      if (copy.time > (known?.time ?? 0)) store.write(PREFIX + key, copy, isCopy);
    }
    tellPage();
  });
  addEventListener("storage", tellPage);
}
