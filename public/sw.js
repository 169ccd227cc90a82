// Serves one build from one cache, which is filled all or nothing.

/**
 * Filled in by `cargo xtask precache`: an id, the site's size, and each file's integrity hash. It stays
 * null under live reload, where a cache would hide edits.
 * @type {{ id: string, bytes: number, files: Record<string, string> } | null}
 */
const BUILD = JSON.parse('null');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Sites on one origin share caches, and there may be another copy of this app among them.
const PREFIX = `igroteka:${scope}:`;
const CACHE = PREFIX + BUILD?.id;
/** How many files are downloaded at once. All of them together would starve a game that is opened meanwhile. */
const LANES = { large: 2, small: 6 };
const LARGE = /\.(wasm|tsv)$/;

/**
 * An earlier build's copy of a file, if the file hasn't changed since.
 * @param {[string, string]} file Its path and integrity hash.
 */
async function copyFromOldBuild([path, integrity]) {
  for (const cacheName of await oldBuilds()) {
    const response = await caches.match(path, { cacheName });
    if (!response) continue;
    const body = await response.blob();
    const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', await body.arrayBuffer()));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` === integrity) return { path, body, headers: response.headers };
  }
}

/**
 * Downloads a file. Its hash turns away a host that answers a missing file with a page of HTML.
 * @param {[string, string]} file Its path and integrity hash.
 */
async function download([path, integrity]) {
  // The hash also shows whether a copy that the browser already has will do.
  const kept = await fetch(path, { cache: 'only-if-cached', mode: 'same-origin', integrity }).catch(() => undefined);
  const response = kept?.ok ? kept : await fetch(path, { cache: 'reload', integrity, priority: 'low' });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return { path, body: await response.blob(), headers: response.headers };
}

/** Returns what to call with each file's size, so that the open pages are told the percentage. */
async function progress() {
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  let [bytes, told] = [0, -1];
  return (/** @type {number} */ more) => {
    bytes += more;
    const percent = Math.floor((99 * bytes) / (BUILD?.bytes ?? 1));
    for (const page of pages) if (percent > told && page.url.startsWith(scope)) page.postMessage(percent);
    told = percent;
  };
}

async function missingFiles() {
  // One question for all, since the page's own requests wait behind it.
  const requests = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const cached = new Set(requests.map(({ url }) => url));
  return Object.entries(BUILD?.files ?? {}).filter(([path]) => !cached.has(new URL(path, scope).href));
}

/** Fetches whatever the cache lacks, and stores none of it unless all of it came. */
async function fill() {
  const count = await progress();
  const missing = await missingFiles();
  /** @type {Awaited<ReturnType<typeof download>>[]} */
  const downloads = [];
  /** @param {[string, string][]} queue */
  const lane = async (queue) => {
    for (let wanted = queue.pop(); wanted; wanted = queue.pop()) {
      const file = (await copyFromOldBuild(wanted).catch(() => undefined)) ?? (await download(wanted));
      count(file.body.size);
      downloads.push(file);
    }
  };
  const large = missing.filter(([path]) => LARGE.test(path));
  const small = missing.filter(([path]) => !LARGE.test(path));
  await Promise.all([...Array(LANES.large).fill(large), ...Array(LANES.small).fill(small)].map(lane)).finally(() => {
    // After a failure the other lanes stop too.
    for (const queue of [large, small]) queue.length = 0;
  });
  const cache = await caches.open(CACHE);
  // The responses are copied, since a redirected response can't answer a navigation.
  await Promise.all(downloads.map(({ path, body, headers }) => cache.put(path, new Response(body, { headers }))));
}

/** @type {Promise<void> | undefined} */
let repairing;

/**
 * Refills the cache if the browser or another site has emptied it.
 * @param {(status: string) => void} reportStatus
 */
async function check(reportStatus) {
  if (!BUILD) return reportStatus('unsupported');
  if ((await missingFiles()).length > 0) {
    reportStatus('loading');
    repairing ??= fill().finally(() => {
      repairing = undefined;
    });
    await repairing;
  }
  reportStatus('ready');
}

async function oldBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function dropOldBuilds() {
  await Promise.all((await oldBuilds()).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  return (await caches.match(path, { cacheName: CACHE }).catch(() => undefined)) ?? fetch(request);
}

/**
 * Takes a file that another app has shared, and leaves it for `js/inbox.js`. It never goes to the network.
 * @param {Request} request
 */
async function receive(request) {
  try {
    const form = new Response(await request.formData());
    await (await caches.open(`igroteka-inbox:${scope}`)).put('inbox', form);
  } catch {
    // The page then asks for the file to be picked.
  }
  return Response.redirect(`${scope}#/open`, 303);
}

/** @param {ExtendableMessageEvent} event */
async function answer({ data, source }) {
  if (data === 'status') {
    await check((status) => source?.postMessage(status)).catch(() => source?.postMessage('failed'));
  } else if (data === 'update') {
    // An update waits for other tabs to close, since one may be in the middle of a game.
    const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
    if (pages.filter((page) => page.url.startsWith(scope)).length > 1) source?.postMessage('busy');
    else await worker.skipWaiting();
  }
}

worker.addEventListener('install', (event) => event.waitUntil(BUILD ? fill() : worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds().then(() => worker.clients.claim())));
worker.addEventListener('message', (event) => event.waitUntil(answer(event)));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'POST' && event.request.url === `${scope}inbox`)
    event.respondWith(receive(event.request));
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
