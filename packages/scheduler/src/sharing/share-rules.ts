import type { NetError, NetHeaders } from '@netweir/core';
import type { BodyStore } from '@netweir/shared-body';
import type { CacheMode, Hop, ResponseHead } from '@netweir/transport/internal';

/** The room that a body of unknown length must have on disk to be shared with a stream. */
const UNKNOWN_LENGTH_BYTES = 256 * 2 ** 20;
/** Callers who came within this much of each other came together, and time out together. */
const SAME_MOMENT_MS = 10;

/**
 * The key under which a request shares an answer, or `undefined` if it shares none. `variant` says, unambiguously,
 * how its options differ from the Fetcher's. With none the key is the URL itself, which costs no memory.
 */
export function coalescingKey(
  { url, method, body, settings }: Hop,
  cache: CacheMode,
  variant: string,
): string | undefined {
  if (cache === 'no-store' || cache === 'reload' || cache === 'no-cache') return undefined;
  if (body !== undefined || (method !== 'GET' && method !== 'HEAD')) return undefined;
  const cacheControl = settings.headers.get('cache-control');
  if (cacheControl && /\bno-(cache|store)\b/i.test(cacheControl)) return undefined;
  // A URL has no space, so it cannot be taken for a part of what follows.
  return method === 'GET' && variant === '' ? url : `${url} ${method} ${variant}`;
}

/** Whether the request runs user code that can make its answer depend on who is calling. */
export function dependsOnCaller({ settings: { values } }: Hop): boolean {
  return values.beforeSend.length > 0 || typeof values.proxy === 'function';
}

/** Whether an answer is meant for one caller only. Callers that share a jar share its cookies too. */
export function isPersonal(headers: NetHeaders, { settings }: Hop): boolean {
  return (
    (settings.values.cookieJar === undefined && headers.has('set-cookie')) ||
    /\bno-store\b/i.test(headers.get('cache-control') ?? '') ||
    (headers.get('vary') ?? '').includes('*') ||
    /\btext\/event-stream\b/i.test(headers.get('content-type') ?? '')
  );
}

/** Whether a body could be kept for a slow stream. A shared one must be, as it comes at the pace of its fastest caller. */
export function hasRoomForBody({ decodedBytes }: ResponseHead, store: BodyStore): boolean {
  return store.hasRoomFor(decodedBytes ?? UNKNOWN_LENGTH_BYTES);
}

/** After a timeout of a shared fetch: how much longer a caller who joined late would have waited alone. */
export function timeLeftMs(error: NetError, { settings: { values } }: Hop, waitedMs: number): number {
  const timeouts: Partial<Record<string, number>> = {
    CONNECT_TIMEOUT: values.connectTimeoutMs,
    HEADERS_TIMEOUT: values.headersTimeoutMs,
    IDLE_TIMEOUT: values.idleTimeoutMs,
  };
  const leftMs = (timeouts[error.code] ?? 0) - waitedMs;
  return leftMs > SAME_MOMENT_MS ? leftMs : 0;
}
