export { type CacheStats, HttpCache, type HttpCacheOptions } from './http-cache.js';
export type { CacheMode, CacheStatus } from '@netweir/transport';
