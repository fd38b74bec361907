import { is, type OptionRules, type ResponseInfo } from '@netweir/core/internal';
import { REQUEST_RULES, type RequestOptions } from '../options.js';

/** The file to save as, or a function that is asked once, with the head of the first 2xx response. */
export type DownloadPath = string | ((response: ResponseInfo) => string);

export interface DownloadOptions extends RequestOptions {
  /** Subresource Integrity hashes of the bytes that are saved, such as `sha256-<base64>`. Default: no check. */
  readonly integrity?: string | undefined;
  /** Whether an existing file is replaced. Default false, which fails with `FILE_EXISTS`. */
  readonly overwrite?: boolean | undefined;
  /** Default false here, so that a `.tar.gz` is saved as the server has it. */
  readonly decode?: boolean | undefined;
}

/** For a download that builds on an earlier run. With `integrity`, it may need no request at all. */
export interface IncrementalDownloadOptions extends DownloadOptions {
  /**
   * Keep the part after a failure or a kill, and go on from it the next time. A file that is there already is
   * compared with the server's, and is `FILE_EXISTS` only if it differs. Default false.
   */
  readonly resume?: boolean | undefined;
  /** Ask whether an existing file has changed, and replace it only then. Default false. */
  readonly update?: boolean | undefined;
}

/** The response is the one that began the file: a 206 if an earlier run had begun it, a 304 if nothing was sent. */
export interface DownloadResult extends ResponseInfo {
  readonly outcome: 'created' | 'replaced' | 'unchanged';
  readonly path: string;
  /** The size of the file. */
  readonly bytes: number;
  /** How many of those bytes came from the part that an earlier run left. */
  readonly resumedBytes: number;
}

/** A file that matched `integrity` already. No response describes it. */
export interface VerifiedFile extends Partial<Record<keyof ResponseInfo, undefined>> {
  readonly outcome: 'verified';
  readonly path: string;
  readonly bytes: number;
  readonly resumedBytes: 0;
}

export const DOWNLOAD_RULES: OptionRules<IncrementalDownloadOptions> = {
  ...REQUEST_RULES,
  integrity: is.string,
  overwrite: is.boolean,
  resume: is.boolean,
  update: is.boolean,
};
