// The service worker: keeps one version of the site, whole, for offline play.
//
// Files are cached under their content's hash, so an update fetches only what changed and can
// never serve a file of another version. The build puts its constants ahead of this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `kotha ${SCOPE}`;

const FILE_AT = new Map(FILES.map((file) => [new URL(file.path, SCOPE).href, file]));
/** @type {Set<Promise<unknown>>} */
const writes = new Set();

/** @param {SiteFile} file */
const keyOf = (file) => new URL(`${file.path}?sha256=${file.sha256}`, SCOPE).href;

/** @param {SiteFile} file */
const cached = (file) => caches.match(keyOf(file), { cacheName: CACHE }).catch(() => undefined);

/** @param {SiteFile[]} files */
async function missing(files) {
  const found = await Promise.all(files.map(cached));
  return files.filter((_, index) => !found[index]);
}

/**
 * Caches a response if it is the whole of the right file.
 * @param {SiteFile} file
 * @param {Response} response
 */
async function keep(file, response) {
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (sha256 !== file.sha256) throw new Error(`${file.path} is not the expected file`);
  // The type is the build's own, since a host may not know .wasm or .mjs.
  const headers = { "Content-Type": file.type };
  await (await caches.open(CACHE)).put(keyOf(file), new Response(body, { headers }));
}

/**
 * Tries the browser's own cache first: on a first visit, the page has just filled it.
 * @param {SiteFile} file
 */
async function download(file) {
  const url = new URL(file.path, SCOPE);
  try {
    await keep(file, await fetch(url, { cache: "force-cache" }));
  } catch (_) {
    await keep(file, await fetch(url, { cache: "reload" }));
  }
}

async function install() {
  // The page fetches the search's large files itself, when the player can spare the data. But
  // someone who has them must not lose them to an update.
  const keys = await (await caches.open(CACHE)).keys();
  const hasSearch = keys.some((request) => request.url.includes("pyodide.asm.wasm"));
  const wanted = FILES.filter((file) => hasSearch || !file.search);
  await Promise.all((await missing(wanted)).map(download));
}

async function activate() {
  const cache = await caches.open(CACHE);
  const current = new Set(FILES.map(keyOf));
  const stale = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

/**
 * @param {SiteFile} file
 * @param {FetchEvent} event
 */
async function serve(file, event) {
  const hit = await cached(file);
  if (hit) return hit;
  const response = await fetch(event.request);
  if (response.ok) {
    // A write that fails leaves the file missing, which the page finds out and reports.
    const write = keep(file, response.clone())
      .catch(() => download(file))
      .catch(() => {})
      .finally(() => writes.delete(write));
    writes.add(write);
    event.waitUntil(write);
  }
  return response;
}

function pageNotCached() {
  const page = `<!doctype html><html lang="en"><title>Kotha</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <body style="font: 1.1rem/1.5 system-ui; max-width: 28rem; margin: 3rem auto; padding: 1rem">
    <main>${NOT_CACHED}</main>`;
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {ExtendableMessageEvent} event */
async function answer(event) {
  if (event.data === "missing") {
    await Promise.all(writes);
    event.ports[0].postMessage((await missing(FILES)).map((file) => file.path).join("\n"));
  } else if (event.data === "claim") {
    await worker.clients.claim();
  } else if (event.data === "take over") {
    // Another tab may be in the middle of a match on the old version.
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (tabs.filter((tab) => tab.url.startsWith(SCOPE)).length <= 1) await worker.skipWaiting();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = FILE_AT.get(origin + pathname.replace(/\/index\.html$/, "/"));
  if (!file || event.request.method !== "GET") return;
  const response = serve(file, event);
  event.respondWith(event.request.mode === "navigate" ? response.catch(pageNotCached) : response);
});
