import type { FetchResponseOptions } from '@netweir/transport';

/** The transport's options, with its defaults: 180 s in all, 128 MiB, redirects followed. */
export type GetOptions = Omit<FetchResponseOptions, 'pool'>;

/** Functions and live objects, which belong to the thread that made them. */
export const THREAD_BOUND = [
  'signal',
  'onProgress',
  'onUploadProgress',
  'beforeSend',
  'network',
  'cookieJar',
  'lookup',
  'classifyAddress',
  'isUrlAllowed',
  'pool',
] as const;

/** The options that can cross to the worker thread. Any other is refused by name, with `INVALID_REQUEST`. */
export interface SyncOptions extends Omit<GetOptions, (typeof THREAD_BOUND)[number] | 'proxy' | 'body'> {
  /** An http, https, socks5 or socks5h URL, or `false` for none. Default: the environment's, at the call. */
  readonly proxy?: string | URL | false | undefined;
  /** A string, bytes, which are copied, `URLSearchParams`, or `FormData` without files. Default: none. */
  readonly body?: string | ArrayBufferView | ArrayBuffer | URLSearchParams | FormData | null | undefined;
}
