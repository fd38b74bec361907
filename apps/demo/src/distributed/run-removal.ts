import { removeCrawl } from '@netweir/crawler-bullmq';
import { writeErr } from '../terminal/status.js';
import type { RedisFlags } from './flags.js';
import { locationOf, withFlagErrors } from './location.js';

/** `netweir remove-crawl`. */
export async function runRemoval(flags: RedisFlags): Promise<boolean> {
  const location = locationOf(flags);
  const wasThere = await withFlagErrors(() => removeCrawl(location));
  if (!wasThere) throw new Error(`There is no crawl "${location.name}" in this Redis`);
  writeErr(`Removed the crawl "${location.name}".\n`);
  return true;
}
