/** Asks the service worker to refill its cache. It answers whether the cache now holds every essential file. */
export const CHECK_CACHE = 'CHECK_CACHE';

/** Asks it to fetch the optional files too. It answers whether it now holds them all. */
export const SAVE_EVERYTHING = 'SAVE_EVERYTHING';
