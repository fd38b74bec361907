import {
  checkOptions,
  httpStatusError,
  is,
  type OptionRules,
  type ResponseInfo,
  toNetError,
} from '@netweir/core';
import { infoOf } from '@netweir/transport';
import { checkTarget, writeAtomically } from './atomic-file.js';
import type { Fetcher } from './fetcher.js';
import { IntegrityCheck } from './integrity.js';
import { REQUEST_RULES, type RequestOptions } from './options.js';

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

/** Saves a 2xx response to `path`, making its folders. The file appears whole, by a rename, or not at all. */
export async function download(
  fetcher: Fetcher,
  url: string | URL,
  path: string,
  options: DownloadOptions = {},
): Promise<DownloadResult> {
  checkOptions(options, RULES);
  checkOptions({ path: path || null }, { path: { expected: 'the name of a file', test: is.string.test } });
  const { integrity, overwrite = false, decode = false, ...request } = options;
  const check = integrity === undefined ? undefined : new IntegrityCheck(integrity);
  const fileError = (cause: unknown): never => {
    const error = toNetError(cause, 'FILE', 'The file could not be written');
    throw error.url === undefined ? error.at({ url: String(url) }) : error;
  };
  const mode = await checkTarget(path, overwrite).catch(fileError);

  const live = await fetcher.stream(url, { ...request, decode });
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
  try {
    if (!live.ok) throw httpStatusError(live);
    await writeAtomically(path, checked(), overwrite, mode).catch(fileError);
  } finally {
    live.cancel();
  }
  const downloadMs = performance.now() - headedAtMs;
  const timings = { ...live.timings, downloadMs, totalMs: live.timings.totalMs + downloadMs };
  return { ...infoOf(live, timings), path, bytes };
}
