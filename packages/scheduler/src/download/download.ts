import {
  checkOptions,
  httpStatusError,
  is,
  NetError,
  type OptionRules,
  type ResponseInfo,
  setTimeout,
  toNetError,
} from '@netweir/core/internal';
import { infoOf } from '@netweir/transport/internal';
import { checkTarget, writeAtomically } from './atomic-file.js';
import type { Fetcher } from '../fetcher.js';
import { IntegrityCheck } from '../integrity.js';
import { placeOf, REQUEST_RULES, type RequestOptions } from '../options.js';
import { backoffMs, isPassingError } from '../retry-policy.js';
import type { StreamResponse } from '../stream-response.js';

export interface DownloadOptions extends RequestOptions {
  /** Subresource Integrity hashes of the bytes that are saved, such as `sha256-<base64>`. Default: no check. */
  readonly integrity?: string | undefined;
  /** Whether an existing file is replaced. Default false, which fails with `FILE_EXISTS`. */
  readonly overwrite?: boolean | undefined;
  /** Default false here, so that a `.tar.gz` is saved as the server has it. */
  readonly decode?: boolean | undefined;
}

export interface DownloadResult extends ResponseInfo {
  readonly path: string;
  /** The size of the file. */
  readonly bytes: number;
}

const RULES: OptionRules<DownloadOptions> = { ...REQUEST_RULES, integrity: is.string, overwrite: is.boolean };

/**
 * Saves a 2xx response to `path`, making its folders. The file appears whole, by a rename, or not at all. A body that
 * is cut is fetched again from its start, within `retries`.
 */
export async function download(
  fetcher: Fetcher,
  url: string | URL,
  path: string,
  options: DownloadOptions = {},
): Promise<DownloadResult> {
  if (typeof fetcher?.submit !== 'function') throw badArgument('`fetcher` must be a Fetcher');
  if (typeof path !== 'string' || path === '') throw badArgument('`path` must be the name of a file');
  checkOptions(options, RULES, placeOf);
  const { integrity, overwrite = false, decode = false, ...request } = options;
  const newCheck = (): IntegrityCheck | undefined =>
    integrity === undefined ? undefined : new IntegrityCheck(integrity);
  // Refuses a bad hash before anything is sent.
  newCheck();
  const fileError = (cause: unknown): never => {
    const error = toNetError(cause, 'FILE', 'The file could not be written');
    throw error.url === undefined ? error.at({ url: String(url) }) : error;
  };
  const mode = await checkTarget(path, overwrite).catch(fileError);

  const { retries = fetcher.streamDefaults.retries, method = 'GET' } = request;
  for (let attempt = 0; ; attempt++) {
    const live = await fetcher.stream(url, { ...request, decode });
    try {
      if (!live.ok) throw httpStatusError(live);
      return await save(live, path, newCheck(), (chunks) => writeAtomically(path, chunks, overwrite, mode));
    } catch (error) {
      const isCut = error instanceof NetError && isPassingError(error);
      if (!isCut || method !== 'GET' || attempt >= retries) return fileError(error);
    } finally {
      live.cancel();
    }
    await new Promise<void>((resolve) => setTimeout(resolve, backoffMs(attempt)));
  }
}

function badArgument(reason: string): NetError {
  return new NetError('INVALID_REQUEST', `${reason}, in \`download(fetcher, url, path)\``);
}

/** One try, into a temporary file of its own. */
async function save(
  live: StreamResponse,
  path: string,
  check: IntegrityCheck | undefined,
  write: (chunks: AsyncIterable<Uint8Array>) => Promise<void>,
): Promise<DownloadResult> {
  const headedAtMs = performance.now();
  let bytes = 0;
  async function* checked(): AsyncGenerator<Uint8Array, void> {
    for await (const chunk of live.body) {
      bytes += chunk.length;
      check?.update(chunk);
      yield chunk;
    }
    check?.verify(live);
  }
  await write(checked());
  const downloadMs = performance.now() - headedAtMs;
  const timings = { ...live.timings, downloadMs, totalMs: live.timings.totalMs + downloadMs };
  return { ...infoOf(live, timings), path, bytes };
}
