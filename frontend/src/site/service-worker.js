// Keeps one whole build of an edition, for use offline. ttt/site/offline.py puts `tttBuild` first.
//
// A page comes from the network whenever that answers, so it is never stale. It names each script
// by a checksum, so it gets the scripts of its own build, whether it came from the network or not.

/**
 * @typedef {object} Build
 * @property {string} id
 * @property {Record<string, {checksum: string, integrity: string}>} files
 * @property {string[]} editions the folders of other editions, which keep copies of their own
 * @property {string} notKept the page to show when neither the network nor the copy has one
 */
/** @type {Build} */
const { id, files, editions, notKept } = /** @type {any} */ (self).tttBuild;
const worker = /** @type {any} */ (self);
const folder = worker.registration.scope;
const PREFIX = `ttt ${folder} `;
const PATIENCE_MS = 3000;
const AT_ONCE = 4;

/** @param {string} path @param {string} checksum */
const keyOf = (path, checksum = files[path].checksum) => `${addressOf(path)}?v=${checksum}`;
/** @param {string} path */
const addressOf = (path) => folder + path.split("/").map(encodeURIComponent).join("/");

/**
 * This fails if the file differs from the build's, as it may in the middle of an upload.
 * @param {string} path
 */
async function download(path) {
  const { integrity } = files[path];
  const response = await fetch(keyOf(path), { integrity, cache: "no-cache" });
  // A browser will not open a page that was kept as a redirect.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Fetch whatever the copy lacks. Pages come last, so that a kept page has its scripts. */
async function fill() {
  const cache = await caches.open(PREFIX + id);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const isPage = (/** @type {string} */ path) => Number(path.endsWith(".html"));
  const left = Object.keys(files)
    .filter((path) => !kept.has(keyOf(path)))
    .sort((one, other) => isPage(other) - isPage(one));
  const keepFiles = async () => {
    for (let path = left.pop(); path; path = left.pop()) {
      await cache.put(keyOf(path), (await caches.match(keyOf(path))) ?? (await download(path)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepFiles));
}

/** If one file fails, so does the install, and the old build stays. */
async function install() {
  await fill();
  await worker.skipWaiting();
}

/** @type {Promise<boolean> | undefined} */
let refilling;

/**
 * Mend the copy, which the browser or another site on this host may have emptied, and tell the page
 * whether it is whole.
 * @param {{postMessage: (message: object) => void}} page
 */
async function refill(page) {
  refilling ??= fill().then(
    () => true,
    () => false,
  );
  const isKept = await refilling;
  refilling = undefined;
  page.postMessage({ isKept });
}

/** Delete old builds but the latest, since one of its pages may be loading at this moment. */
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + id,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} path */
async function networkFirst(request, path) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => {}), late]);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await caches.match(keyOf(path))) ?? orApology(request, fresh);
}

/** @param {Request} request @param {Promise<Response>} fresh */
function orApology(request, fresh) {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return request.mode === "navigate"
    ? fresh.catch(() => new Response(notKept, { headers }))
    : fresh;
}

/**
 * @param {Request} request
 * @returns {Promise<Response> | undefined} nothing, if the request is left to the browser
 */
function answer(request) {
  const address = new URL(request.url);
  const base = address.origin + address.pathname;
  if (request.method !== "GET" || !base.startsWith(folder)) return;
  const asked = decodeURIComponent(base.slice(folder.length));
  // Once another edition has a worker of its own, its pages no longer come here.
  const isOfOtherEdition = editions.some((other) => asked.startsWith(other));
  if (isOfOtherEdition && request.mode === "navigate") return orApology(request, fetch(request));
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((one) => files[one]?.checksum);
  if (!path && !asked.startsWith("_static/")) return;
  const checksum = request.mode !== "navigate" && address.searchParams.get("v");
  if (checksum) return caches.match(keyOf(asked, checksum)).then((kept) => kept ?? fetch(request));
  return path ? networkFirst(request, path) : undefined;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "refill") event.waitUntil(refill(event.source));
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

export {};
