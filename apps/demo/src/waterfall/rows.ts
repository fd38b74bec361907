import type { CacheStatus, Priority } from '@netweir/scheduler';
import { explain } from '../shared-settings.js';
import { counted, formatBytes, formatMs } from '../terminal/text.js';
import { isFromCache, type Span, type Trace } from './trace.js';

/** A request as the terminal and the report show it. Times count from the first request. */
export interface Row {
  readonly number: number;
  readonly url: string;
  /** The URL, less the page's origin. */
  readonly name: string;
  /** What it is to the page, or whose it is. */
  readonly label: string;
  readonly priority: Priority;
  /** `failed` includes a status from 400. `skipped` is a URL that `--same-origin` kept out. */
  readonly state: 'ok' | 'failed' | 'cancelled' | 'skipped';
  readonly status: number | undefined;
  /** Set if its body came from the cache. */
  readonly cached: Exclude<CacheStatus, 'miss'> | undefined;
  /** On the wire; 0 for a request that shared another's fetch. */
  readonly bytes: number;
  /** The number of the row whose fetch it shared. */
  readonly joined: number | undefined;
  readonly startMs: number;
  readonly endMs: number;
  readonly spans: readonly Span[];
  /** Its redirects and retries. */
  readonly detours: readonly string[];
  readonly fault: string | undefined;
}

const TALLIES: Record<string, (row: Row) => boolean> = {
  coalesced: (row) => row.joined !== undefined,
  cached: (row) => row.cached !== undefined,
  failed: (row) => row.state === 'failed',
  cancelled: (row) => row.state === 'cancelled',
  skipped: (row) => row.state === 'skipped',
};

/** The requests must have ended, and be in the order of their submission. `isUrlAllowed` is their `Fetcher`'s. */
export function toRows(
  requests: readonly { trace: Trace; label: string }[],
  origin: string,
  isUrlAllowed: (url: string) => boolean = () => true,
): Row[] {
  const zeroMs = requests[0]?.trace.startMs ?? 0;
  const numbers = new Map(requests.map(({ trace }, index) => [trace.id, index + 1]));
  const nameOf = (url: string): string => (url.startsWith(`${origin}/`) ? url.slice(origin.length) : url);
  const shifted = ({ startMs, endMs }: Omit<Span, 'phase'>): Omit<Span, 'phase'> => ({
    startMs: startMs - zeroMs,
    endMs: endMs - zeroMs,
  });
  return requests.map(({ trace, label }, index) => {
    const { url, priority, hops, joinedId } = trace;
    const { response, error } = hops.at(-1)!;
    const state = stateOf(trace, isUrlAllowed);
    const bytes = hops.reduce(
      (sum, hop) => sum + (isFromCache(hop) ? 0 : (hop.progress?.receivedBytes ?? 0)),
      0,
    );
    return {
      number: index + 1,
      url,
      name: nameOf(url),
      label,
      priority,
      state,
      status: response?.status,
      cached: response?.cacheStatus === 'miss' ? undefined : response?.cacheStatus,
      bytes: joinedId === undefined ? bytes : 0,
      joined: joinedId === undefined ? undefined : numbers.get(joinedId),
      ...shifted(trace),
      spans: trace.spans.map((span) => ({ ...span, ...shifted(span) })),
      detours: hops
        .slice(0, -1)
        .map((hop) =>
          hop.location
            ? `${hop.response?.status} to ${nameOf(hop.location)}${isFromCache(hop) ? ', from the cache' : ''}`
            : `retried: ${explain(hop.error!)}`,
        ),
      fault: state === 'failed' && error ? `${error.code}: ${explain(error)}` : undefined,
    };
  });
}

/** Whether the cache answered without waiting for the server. */
export function isAnsweredLocally({ cached }: Row): boolean {
  return cached === 'hit' || cached === 'stale';
}

export function durationMs(rows: readonly Row[]): number {
  return rows.reduce((latest, row) => Math.max(latest, row.endMs), 0);
}

export function summarise(rows: readonly Row[]): string {
  const parts = [counted(rows.length, 'request')];
  for (const [word, test] of Object.entries(TALLIES)) {
    const { length } = rows.filter(test);
    if (length > 0) parts.push(`${length} ${word}`);
  }
  const bytes = rows.reduce((sum, row) => sum + row.bytes, 0);
  return `${parts.join(', ')}; ${formatBytes(bytes)} in ${formatMs(durationMs(rows))}`;
}

function stateOf({ outcome, hops }: Trace, isUrlAllowed: (url: string) => boolean): Row['state'] {
  const { response, error } = hops.at(-1)!;
  if (outcome === 'cancelled') return outcome;
  // The policy is asked first, so the address guard refuses only URLs that it allows.
  if (error?.code === 'BLOCKED' && error.url !== undefined && !isUrlAllowed(error.url)) return 'skipped';
  return response === undefined || error || response.status >= 400 ? 'failed' : 'ok';
}
