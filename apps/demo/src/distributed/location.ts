import type { NetError } from '@netweir/core';
import type { CrawlLocation } from '@netweir/crawler-bullmq';
import { UsageError } from '../run-command.js';
import type { RedisFlags } from './flags.js';

export function locationOf({ redis, name }: RedisFlags): CrawlLocation {
  if (redis === undefined || name === undefined) throw new UsageError('Give both --redis and --name');
  return { redis, name, password: process.env.NETWEIR_REDIS_PASSWORD };
}

/** Runs `work`, and words a refused option as the flag that set it. */
export async function withFlagErrors<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code, reason } = error as NetError;
    if (code !== 'INVALID_REQUEST') throw error;
    throw new UsageError(reason.replace(/^`(redis|name|lease)(Ms)?`/, '--$1'));
  }
}
