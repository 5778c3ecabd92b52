/** Asks the service worker to refill its cache. It answers whether the cache now holds everything. */
export const CHECK_CACHE = 'CHECK_CACHE';
