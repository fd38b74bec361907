import { stat } from 'node:fs/promises';
import type { HttpCache } from '@netweir/cache';
import { UsageError } from './run-command.js';
import { counted } from './terminal/text.js';

/** The cache for `--cache DIR`; without a folder, one in memory. Its package is loaded only when it is wanted. */
export async function openCache(dir: string | undefined): Promise<HttpCache> {
  const found = dir === undefined ? undefined : await stat(dir).catch(() => undefined);
  if (found?.isDirectory() === false) throw new UsageError(`--cache: ${dir} is not a folder`);
  const { HttpCache } = await import('@netweir/cache');
  return new HttpCache({ dir });
}

/** Waits until all is stored. Gives a warning if some of it could not be, as no request fails for that. */
export async function closeCache(cache: HttpCache): Promise<string | undefined> {
  await cache.flush();
  const { errors } = cache.stats();
  if (errors === 0) return undefined;
  return `--cache: ${counted(errors, 'file')} could not be read or written; is the disk full or read-only?`;
}
