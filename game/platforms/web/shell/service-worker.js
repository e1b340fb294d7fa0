// Keeps one release whole in a cache. The build puts its name and its files in place of these.
const RELEASE = "$release";
const FILES = "$files".split(" ").map((file) => file.split("#")); // each with any digest

const service = /** @type {ServiceScope} */ (/** @type {unknown} */ (self));
const FAMILY = `doppelblock ${service.registration.scope} `;

/** In the middle of an upload a file may be short, and the browser may have cached it so.
 * @param {Cache} cache @param {string[]} file */
async function keep(cache, [name, integrity]) {
  /** @param {RequestCache} how */
  const add = (how) => cache.add(new Request(name, { integrity, cache: how }));
  await add("default").catch(() => add("reload"));
}

async function install() {
  const cache = await caches.open(FAMILY + RELEASE);
  const page = await fetch("./", { cache: "reload" });
  const text = await page.clone().text(); // it too may be short, or still another release's
  const isWhole = text.includes(RELEASE) && text.includes("</html>");
  if (!isWhole) throw new Error("the site is changing");
  await Promise.all(FILES.map((file) => keep(cache, file)));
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
service.addEventListener("fetch", (event) => {
  // A host's streams would end whenever the browser puts this worker to sleep.
  if (!event.request.url.startsWith(`${service.registration.scope}api/`))
    event.respondWith(answer(event.request));
});
service.addEventListener("message", () => service.skipWaiting());
