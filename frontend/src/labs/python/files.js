// Downloading Python, and keeping it for use offline. It is too large for the book's offline copy.

import { sum } from "../../core/arrays.js";
import { InputError } from "../../core/errors.js";
import { say } from "../../core/messages.js";

/**
 * Pyodide's files by name, from the browser's cache or else the network.
 * @param {[URL, number][]} files each one's address and size
 * @param {(share: number) => void} onProgress hears only of a download
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function pyodideFiles(files, onProgress) {
  // Plain HTTP off loopback has no caches, and a private window may refuse one.
  const cache = await self.caches?.open(`python ${new URL("..", files[0][0])}`).catch(() => {});
  const total = sum(files.map(([, size]) => size));
  let arrived = 0;

  /** @param {[URL, number]} file */
  async function fileAt([address, size]) {
    const kept = await (await cache?.match(address))?.arrayBuffer();
    if (kept) {
      arrived += size;
      return kept;
    }
    const content = await download(address, (bytes) => {
      arrived += bytes;
      onProgress(arrived / total);
    });
    // This also refuses an error page, or a hotel's page for logging in.
    if (content.size !== size) throw new Error(`${address} is not the file of this book.`);
    cache?.put(address, new Response(content)).catch(() => {});
    return content.arrayBuffer();
  }

  const contents = await Promise.all(files.map(fileAt));
  for (const old of (await cache?.keys()) ?? []) {
    if (!files.some(([{ href }]) => href === old.url)) cache?.delete(old);
  }
  const names = files.map(([{ pathname }]) => pathname.replace(/.*\//, ""));
  return Object.fromEntries(names.map((name, at) => [name, contents[at]]));
}

/** @param {URL} address @param {(bytes: number) => void} onBytes */
async function download(address, onBytes) {
  const { status, body } = await fetch(address);
  // The book's zip has no Python, and somebody may unpack it on a server.
  if (status === 404) throw new InputError(say("lab_page.no_python"));
  const reader = /** @type {ReadableStream} */ (body).getReader();
  const pieces = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    onBytes(read.value.length);
  }
  return new Blob(pieces);
}
