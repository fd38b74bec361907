import { type BullmqFrontier, bullmqFrontier } from '@netweir/crawler-bullmq';
import type { SharedFlags } from '../shared-flags.js';
import { writeErr } from '../terminal/status.js';
import { plain } from '../terminal/text.js';
import type { RedisFlags } from './flags.js';
import { locationOf, withFlagErrors } from './location.js';

export function frontierOf(flags: RedisFlags & SharedFlags): Promise<BullmqFrontier> {
  const onWarning = (message: string): void => warn(flags, message);
  const leaseMs = flags.lease && Math.round(flags.lease);
  return withFlagErrors(() => bullmqFrontier({ ...locationOf(flags), leaseMs, onWarning }));
}

export function warn({ logLevel }: SharedFlags, message: string): void {
  if (logLevel !== 'error' && logLevel !== 'silent') writeErr(`warning: ${plain(message)}\n`);
}
