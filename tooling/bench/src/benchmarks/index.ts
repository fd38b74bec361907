import type { Benchmark } from '../harness/benchmark.js';
import { cacheDisk, cacheMemory, cacheMisses } from './cache.js';
import { check } from './check.js';
import { crawl, crawlOrigins } from './crawl.js';
import { document, parse } from './documents.js';
import { readers, stalledReader, stream } from './large-bodies.js';
import { priority, stalledOrigin } from './latency.js';
import { links } from './links.js';
import { crawlRedis, redisLoad, workers } from './many-machines.js';
import { queue, queueOrigins } from './queue.js';
import {
  cookies,
  createFetch,
  gzip,
  hooks,
  http2,
  interfaces,
  realReplies,
  small,
  sync,
  tls,
} from './requests.js';
import { startup } from './startup.js';
import { buildUrl, canonicalUrl } from './url-tools.js';

/** Every contender's process loads this list, so its files import libraries only inside functions. */
export const BENCHMARKS: readonly Benchmark[] = [
  small,
  realReplies,
  tls,
  cookies,
  hooks,
  interfaces,
  createFetch,
  http2,
  gzip,
  cacheMemory,
  cacheDisk,
  cacheMisses,
  stream,
  readers,
  stalledReader,
  queue,
  queueOrigins,
  priority,
  stalledOrigin,
  ...links,
  sync,
  document,
  parse,
  canonicalUrl,
  buildUrl,
  crawl,
  crawlOrigins,
  check,
  crawlRedis,
  workers,
  redisLoad,
  startup,
];
