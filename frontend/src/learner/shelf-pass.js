// Any file on the disk can open the shelf in a frame, and the shelf cannot see which file did. So
// it serves only a page that knows its pass, which is a random word. To give the pass to a page of
// the book, the shelf opens that page in a frame of its own, with the pass in the address. The page
// puts it in its storage, which no other file can read.

/** Where the pass is stored, both by the shelf and by each page. */
export const PASS_KEY = "ttt:shelf-pass";
export const PASS_QUERY = "?shelf-pass=";

/** @param {any} stored */
export const hasPass = ({ pass }) => typeof pass === "string";

/** If this page was opened only to be given the pass, store it and load no further. */
export function acceptPass() {
  if (parent === window || !location.search.startsWith(PASS_QUERY)) return;
  stop();
  const pass = location.search.slice(PASS_QUERY.length);
  localStorage.setItem(PASS_KEY, JSON.stringify({ pass, v: 1 }));
}
