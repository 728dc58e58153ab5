/**
 * Keeps the site's page, so that it starts with no network. The page is one file that needs nothing more once it is
 * open, so a new release can take over at once, and is seen at the next start. Games are not kept here.
 */
const worker = /** @type {any} */ (self);

/**
 * The build fills this in, and ends the page with it too.
 * @type {string}
 */
const release = worker.RELEASE;

// Several copies of the site may share a host, so a cache's name starts with the copy's path.
const prefix = `potluck ${worker.registration.scope} `;
const cacheName = prefix + release;

async function keepPage() {
  const page = await (await fetch("index.html", { cache: "reload" })).text();
  if (!page.includes(release)) {
    throw new Error("The host does not have the whole of this release yet.");
  }
  // A copy, since a browser refuses to open a page from a response that was redirected.
  const copy = new Response(page, { headers: { "Content-Type": "text/html" } });
  await (await caches.open(cacheName)).put("index.html", copy);
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {any} event */
async function openPage(event) {
  const kept = await caches.match("index.html", { cacheName }).catch(() => undefined);
  if (!kept) {
    event.waitUntil(keepPage());
  }
  return kept ?? fetch(event.request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepPage().then(() => worker.skipWaiting()));

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherReleases());

worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "") === worker.registration.scope) {
    event.respondWith(openPage(event));
  }
};

export {};
