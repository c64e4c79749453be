// The service worker. `make web` puts VERSION and FILES above this line.
// A new version takes over once the old one's tabs have closed, so a page never mixes the two.
/* global VERSION, FILES */

// Other copies of the site may be on the same host.
const PREFIX = `parlour ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

// Some hosts redirect index.html to its folder.
const ADDRESSES = FILES.map((name) => (name === "index.html" ? "./" : name));

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/\/index\.html\b/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
