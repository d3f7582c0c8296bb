// The service worker: keeps one version of the site, whole, for offline play.
//
// Files are cached under their content's hash, so an update fetches only what changed and can
// never serve a file of another version. The build puts its constants ahead of this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `kotha ${SCOPE}`;
// On a metered connection an update may spend this much on the search without asking.
const UNASKED_BYTES = 1_000_000;

/** @param {string} path */
const addressOf = (path) => new URL(path, SCOPE).href;

const ALL_FILES = FILES.flatMap((file) => [file, ...file.pieces]);
const FILE_AT = new Map(ALL_FILES.map((file) => [addressOf(file.path), file]));

/** @param {SiteFile} file */
const keyOf = (file) => addressOf(`${file.path}?sha256=${file.sha256}`);

/** @param {SiteFile} file */
const cached = (file) => caches.match(keyOf(file), { cacheName: CACHE }).catch(() => undefined);

/**
 * Caches a body, or throws if it is not the whole of the right file. A full cache is no error
 * here: the file is then found to be lacking.
 * @param {SiteFile} file
 * @param {Blob} body
 */
async function keep(file, body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Some hosts compress pictures again, and no version depends on those.
  if (sha256 !== file.sha256 && !file.type.startsWith("image/")) {
    throw new Error(`${file.path} is not the expected file`);
  }
  // The type is the build's own, since a host may not know .wasm or .mjs.
  const response = new Response(body, { headers: { "Content-Type": file.type } });
  await caches
    .open(CACHE)
    .then((cache) => cache.put(keyOf(file), response))
    .catch(() => {});
}

/**
 * Its body ends only once it has been checked and cached.
 * @param {SiteFile} file
 * @param {RequestCache} cache
 */
async function fetchAndKeep(file, cache) {
  const response = await patientFetch(addressOf(file.path), cache);
  if (!response.ok) return response;
  /** @type {BlobPart[]} */
  const chunks = [];
  const collect = new TransformStream({
    transform(chunk, onwards) {
      chunks.push(chunk);
      onwards.enqueue(chunk);
    },
    flush: () => keep(file, new Blob(chunks)),
  });
  const headers = { "Content-Type": file.type };
  return new Response(response.body?.pipeThrough(collect), { headers });
}

/**
 * Makes a large file of its cached pieces, which then go.
 * @param {SiteFile} file
 */
async function join(file) {
  const blobs = await Promise.all(file.pieces.map(async (piece) => (await cached(piece))?.blob()));
  const packed = new Blob(/** @type {Blob[]} */ (blobs)).stream();
  // eslint-disable-next-line compat/compat -- a browser without it never fetches the pieces
  await keep(file, await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).blob());
  const cache = await caches.open(CACHE);
  if (await cached(file)) await Promise.all(file.pieces.map((piece) => cache.delete(keyOf(piece))));
}

/**
 * What must still be downloaded for these files to be cached.
 * @param {SiteFile[]} files
 * @returns {Promise<SiteFile[]>}
 */
async function lacking(files) {
  const lists = files.map(async (file) => {
    if (await cached(file)) return [];
    if (!file.pieces.length) return [file];
    const pieces = await lacking(file.pieces);
    if (pieces.length) return pieces;
    await join(file).catch(() => {});
    return (await cached(file)) ? [] : [file];
  });
  return (await Promise.all(lists)).flat();
}

/**
 * Tries the browser's own cache first: on a first visit, the page has just filled it.
 * @param {SiteFile} file
 */
async function download(file) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    await fetchAndKeep(file, cache)
      .then((response) => response.blob())
      .catch(() => {});
    if (await cached(file)) return;
  }
  throw new Error(`${file.path} could not be downloaded`);
}

/**
 * The page fetches the search itself, when the player can spare the data. But someone who has it
 * should not lose it to an update.
 */
async function searchToUpdate() {
  const keys = await (await caches.open(CACHE)).keys();
  if (!keys.some((request) => request.url.includes("pyodide.asm.wasm?"))) return [];
  const files = await lacking(FILES.filter((file) => file.search));
  const isLarge = files.reduce((sum, file) => sum + file.size, 0) > UNASKED_BYTES;
  return isLarge && isMetered() ? [] : files;
}

async function install() {
  await Promise.all((await lacking(FILES.filter((file) => !file.search))).map(download));
  for (const file of await searchToUpdate()) await download(file);
}

async function activate() {
  const cache = await caches.open(CACHE);
  const current = new Set(ALL_FILES.map(keyOf));
  const stale = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

/** @param {SiteFile} file */
const serve = async (file) => (await cached(file)) ?? fetchAndKeep(file, "no-cache");

/** With no copy, the host's own page will do: it names its files by their hashes. */
async function servePage() {
  const copy = await cached(/** @type {SiteFile} */ (FILE_AT.get(addressOf(PAGE))));
  return copy ?? patientFetch(SCOPE, "no-cache").catch(pageNotCached);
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
    const search = FILES.filter((file) => file.search).map((file) => file.path);
    const files = (await lacking(FILES)).map((file) => [file.path, file.size, file.search]);
    event.ports[0].postMessage(JSON.stringify({ search, files }));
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
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const file = FILE_AT.get(address);
  if (event.request.method !== "GET") return;
  if (address === SCOPE) event.respondWith(servePage());
  else if (file) event.respondWith(serve(file));
});
