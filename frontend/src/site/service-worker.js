// Keeps one whole build of an edition, for use offline. ttt/site/offline.py puts `tttBuild` first.
//
// A page comes from the network whenever that answers, so it is never stale. It names each script
// by a checksum, so it gets the scripts of its own build, whether it came from the network or not.

/** @type {{id: string, files: Record<string, {checksum: string, integrity: string}>}} */
const { id, files } = /** @type {any} */ (self).tttBuild;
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

/** Keep every file of the build. If one fails, so does the install, and the old build stays. */
async function install() {
  const cache = await caches.open(PREFIX + id);
  const left = Object.keys(files);
  const keepFiles = async () => {
    for (let path = left.pop(); path; path = left.pop()) {
      await cache.put(keyOf(path), (await caches.match(keyOf(path))) ?? (await download(path)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepFiles));
  await worker.skipWaiting();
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
  return (await caches.match(keyOf(path))) ?? fresh;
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
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((one) => files[one]?.checksum);
  if (!path && !asked.startsWith("_static/")) return;
  const checksum = request.mode !== "navigate" && address.searchParams.get("v");
  if (checksum) return caches.match(keyOf(asked, checksum)).then((kept) => kept ?? fetch(request));
  return path ? networkFirst(request, path) : undefined;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

export {};
