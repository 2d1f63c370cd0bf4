/// <reference lib="webworker" />

// Keeps one whole version of the home page for when the network is gone.

import { engineCacheName } from "./engine/device/cache-name.ts";

declare const self: ServiceWorkerGlobalScope;
declare const DAM_VERSION: string;
/** Where the `FileList` is. */
declare const DAM_FILE_LIST: string;

interface FileList {
  readonly page: readonly [script: string, ...others: string[]];
  /** What «Spill uten nett» adds. */
  readonly engine: readonly string[];
}

const PATIENCE_MS = 3000;
const DAY_MS = 86_400_000;
/** These differ from the home page only in their link previews. */
const HOME_PAGES = /^((index|invite|puzzle)\.html)?$/;
const STORED = /^(assets\/|icon\.svg$|manifest\.json$)/;

const home = new URL("./", location.href).href;
const cachePrefix = `dam ${home} `;
const cacheName = cachePrefix + DAM_VERSION;

const fileList = async (): Promise<FileList> => (await storedFile(DAM_FILE_LIST)).json();

async function store(): Promise<void> {
  const files = (await fileList()).page;
  const page = await fetch(home, { cache: "no-cache" });
  // In the middle of a release, the page may belong to another version than this worker.
  if (!(await page.clone().text()).includes(files[0])) throw new Error("versions differ");
  const cache = await caches.open(cacheName);
  await cache.addAll([...files, DAM_FILE_LIST]);
  // The older version stays in use until this one has an engine too.
  await storeEngine();
  await storePuzzles();
  // A browser refuses to open a page from a response that was redirected, so only its content is kept.
  await cache.put(home, new Response(page.body, page));
  await self.skipWaiting();
}

/** The puzzles of this month and the next, in any time zone. A page that cannot get them still has its games. */
async function storePuzzles(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const days of [-1, 1, 27]) {
    const file = `puzzles/${new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 7)}.json`;
    if (!(await cache.match(file))) await cache.add(file).catch(() => {});
  }
}

/** Fetches what the kept engine lacks. With `dropOthers`, it deletes what only older versions used. */
async function storeEngine(dropOthers = false): Promise<void> {
  if (!(await caches.has(engineCacheName()))) return;
  const cache = await caches.open(engineCacheName());
  const wanted = (await fileList()).engine.map((path) => home + path);
  const kept = (await cache.keys()).map(({ url }) => url);
  for (const url of wanted) if (!kept.includes(url)) await cache.add(url);
  for (const url of kept) if (dropOthers && !wanted.includes(url)) await cache.delete(url);
}

async function dropOlderVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
  await storeEngine(true);
}

/** The network comes first, so that a new version arrives with an ordinary visit. */
async function freshPage(request: Request): Promise<Response> {
  const stored = await caches.match(home, { cacheName, ignoreVary: true });
  if (!stored) return fetch(request);
  return Promise.race([
    fetch(request).then(
      (response) => (response.status < 500 ? response : stored),
      () => stored,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
  ]);
}

const storedFile = async (request: RequestInfo): Promise<Response> =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("message", (event) =>
  event.waitUntil(storeEngine().finally(() => event.ports[0]?.postMessage(0))),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  if (request.method !== "GET" || !address.startsWith(home)) return;
  const path = address.slice(home.length);
  if (HOME_PAGES.test(path)) {
    event.respondWith(freshPage(request));
    event.waitUntil(storePuzzles());
  } else if (path === "en.html") event.respondWith(fetch(request).catch(() => Response.redirect(`${home}?lang=en`)));
  else if (path.startsWith("puzzles/")) event.respondWith(fetch(request).catch(() => storedFile(request)));
  else if (STORED.test(path)) event.respondWith(storedFile(request));
});
