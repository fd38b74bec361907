export type { CrawlStatus } from './census.js';
export { type BullmqFrontier, bullmqFrontier } from './frontier.js';
export type { BullmqFrontierOptions, CrawlLocation } from './options.js';
export { findCrawl, type FindOptions, removeCrawl, type StoredCrawl } from './stored-crawl.js';
