import { checkOptions, NetError, parseHttpUrl, toNetError } from '@netweir/core/internal';
import { infoOf } from '@netweir/transport/internal';
import type { Fetcher } from '../fetcher.js';
import { IntegrityCheck } from '../integrity.js';
import { placeOf } from '../options.js';
import {
  DOWNLOAD_RULES,
  type DownloadOptions,
  type DownloadPath,
  type DownloadResult,
  type IncrementalDownloadOptions,
  type VerifiedFile,
} from './options.js';
import { DownloadRequests } from './requests.js';
import { save } from './save.js';
import { checkWholeFile } from './transfer.js';
import { fingerprint } from './validators.js';

export type { DownloadOptions, DownloadPath, DownloadResult, IncrementalDownloadOptions, VerifiedFile };

/**
 * Saves a 2xx response to `path`, making its folders. The file appears whole, by a rename, or not at all. After a cut
 * or a stall the download goes on where it stopped if the server allows that, and otherwise starts again.
 */
export function download(
  fetcher: Fetcher,
  url: string | URL,
  path: DownloadPath,
  options?: DownloadOptions & { readonly resume?: false | undefined; readonly update?: false | undefined },
): Promise<DownloadResult>;
export function download(
  fetcher: Fetcher,
  url: string | URL,
  path: DownloadPath,
  options: IncrementalDownloadOptions,
): Promise<DownloadResult | VerifiedFile>;
export async function download(
  fetcher: Fetcher,
  url: string | URL,
  path: DownloadPath,
  options: IncrementalDownloadOptions = {},
): Promise<DownloadResult | VerifiedFile> {
  if (typeof fetcher?.submit !== 'function') throw badArgument('`fetcher` must be a Fetcher');
  if (typeof path !== 'function') checkPath(path);
  checkOptions(options, DOWNLOAD_RULES, placeOf);
  const {
    integrity,
    overwrite = false,
    resume = false,
    update = false,
    decode = false,
    ...request
  } = options;
  // Refuses a bad hash before anything is sent.
  if (integrity !== undefined) new IntegrityCheck(integrity);
  const { origin, pathname, search, href } = parseHttpUrl(url);
  const source = fingerprint(`${origin}${pathname}${search} decode=${decode}`);
  // Whether the file has changed is a question for the server, not for a cache.
  const cache = request.cache ?? (update ? 'no-store' : undefined);
  const plan = { source, integrity, overwrite, resume, update };

  const requests = new DownloadRequests(fetcher, href, { ...request, decode, cache });
  try {
    if ((resume || update) && (!requests.isGet || requests.hasOwnRange))
      throw new NetError('INVALID_REQUEST', '`resume` and `update` need a GET without a Range header');
    if (typeof path === 'string') return await save(requests, { ...plan, path });
    const first = await requests.send();
    checkWholeFile(first, requests.hasOwnRange);
    return await save(requests, { ...plan, path: checkPath(path(infoOf(first, first.timings))) }, first);
  } catch (cause) {
    const error = toNetError(requests.explain(cause), 'FILE', 'The file could not be written');
    throw error.url === undefined
      ? error.at({ method: request.method?.toUpperCase() ?? 'GET', url: href })
      : error;
  } finally {
    requests.close();
  }
}

function checkPath(path: unknown): string {
  if (typeof path !== 'string' || path === '') throw badArgument('`path` must be the name of a file');
  return path;
}

function badArgument(reason: string): NetError {
  return new NetError('INVALID_REQUEST', `${reason}, in \`download(fetcher, url, path)\``);
}
