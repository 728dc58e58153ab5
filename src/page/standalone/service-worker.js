/**
 * Keeps the site's files, so that it starts with no network. The page is one file that needs nothing more once it is
 * open, so a new release can take over at once, and is seen at the next start. Games are not kept here.
 */
const worker = /** @type {any} */ (self);

// The build fills these in. Several copies of the site may share a host, so a cache's name starts with the copy's path.
const { release, files } = /** @type {{ release: string, files: string[] }} */ (Reflect.get(self, "SITE"));
const prefix = `potluck ${worker.registration.scope} `;

worker.oninstall = (/** @type {any} */ event) => {
  const fresh = files.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(
    caches
      .open(prefix + release)
      .then((cache) => cache.addAll(fresh))
      .then(() => worker.skipWaiting()),
  );
};

worker.onactivate = (/** @type {any} */ event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== prefix + release;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
};

worker.onfetch = (/** @type {any} */ event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  event.respondWith(
    caches.match(address, { cacheName: prefix + release }).then((kept) => kept ?? fetch(event.request)),
  );
};

export {};
