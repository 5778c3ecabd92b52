import { cacheNames, clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { getCacheKeyForURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { CHECK_CACHE } from './messages.ts';

declare const self: ServiceWorkerGlobalScope;

const ESSENTIALS = self.__WB_MANIFEST as PrecacheEntry[];

/** WebGPU's script and runtime, of this release and the last. */
const MOST_OPTIONAL_FILES = 4;

precacheAndRoute(ESSENTIALS, { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  new CacheFirst({ plugins: [new ExpirationPlugin({ maxEntries: MOST_OPTIONAL_FILES })] }),
);
clientsClaim();

/** Browsers evict caches, and Workbox fills its own only on install (its issue 2765). */
async function refill(): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = ESSENTIALS.filter(({ url }) => !stored.has(getCacheKeyForURL(url)!));
  if (missing.length === 0) return true;

  // If the host has a newer release, its files must not be stored as this one's.
  await self.registration.update();
  if (self.registration.installing ?? self.registration.waiting) return false;
  for (const { url } of missing) {
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok) return false;
    // A page cannot be opened from a redirected response, and some hosts redirect index.html.
    await cache.put(getCacheKeyForURL(url)!, new Response(response.body, response));
  }
  return true;
}

self.addEventListener('message', (event) => {
  const { type } = event.data as { type?: string };
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === CHECK_CACHE) {
    const isComplete = refill().catch(() => false);
    event.waitUntil(isComplete.then((answer) => event.ports[0]?.postMessage(answer)));
  }
});
