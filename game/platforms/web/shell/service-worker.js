// Keeps one release whole in a cache. The build puts its name and its files in place of these.
const RELEASE = "$release";
const FILES = "$files".split(" ");

const service = /** @type {ServiceScope} */ (/** @type {unknown} */ (self));
const FAMILY = `doppelblock ${service.registration.scope} `;

async function install() {
  const cache = await caches.open(FAMILY + RELEASE);
  const page = await fetch("./", { cache: "reload" });
  // In the middle of an upload, the page may still be another release's.
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the site is changing");
  await cache.addAll(FILES);
  await cache.put("./", page);
}

async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/"));
  const kept = await caches.match(address, { cacheName: FAMILY + RELEASE, ignoreVary: true });
  return kept ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
service.addEventListener("message", () => service.skipWaiting());
