import { cacheNames, clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { CHECK_CACHE, SAVE_EVERYTHING } from './messages.ts';
import { isOptional } from './optional-files.ts';

declare const self: ServiceWorkerGlobalScope;

const FILES = self.__WB_MANIFEST as PrecacheEntry[];
const ESSENTIALS = FILES.filter(({ url }) => !isOptional(url));
const OPTIONAL = FILES.filter(({ url }) => isOptional(url)).map(
  ({ url }) => new URL(url, location.href).href,
);

precacheAndRoute(ESSENTIALS, { ignoreURLParametersMatching: [/./] });
registerRoute(({ url }) => OPTIONAL.includes(url.href), new CacheFirst());
clientsClaim();

/** Browsers evict caches, and Workbox fills its own only on install (its issue 2765). */
async function refill(cacheName: string, keys: string[]): Promise<boolean> {
  const cache = await caches.open(cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = keys.filter((key) => !stored.has(key));
  if (missing.length === 0) return true;

  // If the host has a newer release, its files must not be stored as this one's.
  await self.registration.update();
  if (self.registration.installing ?? self.registration.waiting) return false;
  for (const key of missing) {
    const response = await fetch(key.split('?')[0]!, { cache: 'no-cache' });
    if (!response.ok) return false;
    // A page cannot be opened from a redirected response, and some hosts redirect index.html.
    await cache.put(key, new Response(response.body, response));
  }
  return true;
}

async function dropOutdatedOptionalFiles(): Promise<void> {
  const cache = await caches.open(cacheNames.runtime);
  for (const request of await cache.keys()) if (!OPTIONAL.includes(request.url)) await cache.delete(request);
}

self.addEventListener('activate', (event) => event.waitUntil(dropOutdatedOptionalFiles()));

self.addEventListener('message', (event) => {
  const { type } = event.data as { type?: string };
  const answer = (isComplete: Promise<boolean>): void =>
    event.waitUntil(isComplete.catch(() => false).then((value) => event.ports[0]?.postMessage(value)));
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === CHECK_CACHE)
    answer(
      refill(
        cacheNames.precache,
        ESSENTIALS.map(({ url }) => getCacheKeyForURL(url)!),
      ),
    );
  if (type === SAVE_EVERYTHING) answer(refill(cacheNames.runtime, OPTIONAL));
});
