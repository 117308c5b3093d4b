// Keeps one whole build for use offline. scripts/build-web fills in its folder and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");
// Two copies of the site on one host must not clear each other's files.
const PREFIX = `ficheall ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
/** A school's network may take a request and never answer it. */
const PATIENCE_MS = 3000;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD)) {
    throw new Error("The page on the server is not this build's.");
  }
  await cache.addAll(FILES);
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The server's page if it comes in time, so that a new build shows on the next visit; otherwise the kept one.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function freshestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match("./", { cacheName: CACHE });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((page) => (page.ok ? page : kept)).catch(() => kept), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(freshestPage(request));
  } else if (FILES.includes(path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
