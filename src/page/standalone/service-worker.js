/**
 * Opens the host's page if the whole of it comes soon, and otherwise the copy that is kept here. The page is one file
 * that needs nothing more once it is open, so a new release can take over at once. Games are not kept here.
 */
const worker = /** @type {any} */ (self);

/**
 * The build fills this in, and ends the page with it too.
 * @type {string}
 */
const release = worker.RELEASE;

/** The tag that holds a page's release. A half-uploaded page lacks it, and so does a login's. */
const END_OF_ANY_RELEASE = '<data value="';

const PATIENCE_MS = 1500;

// Several copies of the site may share a host, so a cache's name starts with the copy's path.
const prefix = `potluck ${worker.registration.scope} `;
const cacheName = prefix + release;

/**
 * @param {string} end What a whole page has at its end.
 * @param {RequestCache} cache
 */
async function fetchPage(end, cache) {
  const page = await (await fetch("index.html", { cache })).text();
  if (!page.includes(end)) {
    throw new Error("The host does not have the whole of the page yet.");
  }
  return page;
}

/**
 * Made afresh, since a browser refuses to open a page from a response that was redirected.
 * @param {string} page
 */
const responseOf = (page) => new Response(page, { headers: { "Content-Type": "text/html" } });

/** @param {string} page */
const keep = async (page) => (await caches.open(cacheName)).put("index.html", responseOf(page));

async function install() {
  await keep(await fetchPage(release, "reload"));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * A page that comes too late for this visit is kept for the next.
 * @param {any} event
 */
async function openPage(event) {
  const fresh = fetchPage(END_OF_ANY_RELEASE, "no-cache");
  event.waitUntil(fresh.then(keep).catch(() => {}));
  const kept = await caches.match("index.html", { cacheName }).catch(() => undefined);
  if (!kept) {
    return fresh.then(responseOf, () => fetch(event.request));
  }
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then(responseOf, () => kept), tooLate]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherReleases());

worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "") === worker.registration.scope) {
    event.respondWith(openPage(event));
  }
};

export {};
