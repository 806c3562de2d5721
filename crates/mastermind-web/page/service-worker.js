// Keeps the page for offline use.
//
// index.html names a folder that holds all of one build's code and is named for its contents, so
// whichever index.html a visitor gets, every other file belongs to it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "%BUILD%";
const FILES = "%FILES%".split(" ");
/** Copies of the page in other folders of the same site have caches of their own. */
const PREFIX = `mastermind ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
/** How long a poor connection may hold up a game that is already here. */
const PATIENCE_MS = 1500;

async function install() {
  const page = await fetch(".", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The site is being replaced.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(".", page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const whole = [];
  for (const cacheName of older) if (await caches.match(".", { cacheName })) whole.push(cacheName);
  // A tab that is still open starts its solver from the build before.
  const previous = whole.at(-1);
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The site's page if it comes soon, so that a new build shows at once, or else the cached one.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([fresh.catch(() => undefined), timeout]);
  return prompt?.ok ? prompt : ((await caches.match(".", { cacheName: CACHE })) ?? fresh);
}

/** @param {Request} request */
async function cachedFile(request) {
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(worker.registration.scope, "");
  if (file === "" || file === "index.html") event.respondWith(newestPage(event.request));
  else if (FILES.includes(file) || /^build-\w+\/[^/]+$/.test(file)) {
    event.respondWith(cachedFile(event.request));
  }
});
