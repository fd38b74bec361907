import { isSecretName, REDACTED, redactText } from '@netweir/logger';
import type { Cookie as HarCookie, Entry, Har, Header, Page } from 'har-format';
import { Cookie } from 'tough-cookie';
import { version } from '../version.js';
import { type Hop, isFromCache } from '../waterfall/trace.js';
import type { PageRequest } from './page-load.js';

/** What the archive shows of a text, which may be the value of a header. */
type Hide = (text: string, header?: string) => string;

/**
 * A page for each view, and an entry for each hop of each request. What the logger would redact is left out, and so are the values of the
 * headers in `secrets`, unless `secrets` is undefined.
 */
export function toHar(
  views: readonly (readonly PageRequest[])[],
  title: string,
  secrets: readonly string[] | undefined,
): Har {
  const hide: Hide = (text, header = '') => {
    if (secrets === undefined) return text;
    return secrets.includes(header) || isSecretName(header) ? REDACTED : redactText(text);
  };
  const pages = views.map((requests, index): Page => {
    const startMs = requests[0]!.trace.startMs;
    const endMs = requests.reduce((latest, { trace }) => Math.max(latest, trace.endMs), startMs);
    return {
      id: `page_${index + 1}`,
      title: hide(title) + (index > 0 ? ' (repeat view)' : ''),
      startedDateTime: dateOf(startMs),
      pageTimings: { onContentLoad: -1, onLoad: round(endMs - startMs) },
    };
  });
  const entries = views.flatMap((requests, index) =>
    requests
      .flatMap((request) => request.trace.hops.map((hop) => ({ request, hop })))
      .sort((a, b) => a.hop.startMs - b.hop.startMs)
      .map(({ request, hop }) => ({ pageref: pages[index]!.id, ...toEntry(request, hop, hide) })),
  );
  return {
    log: {
      version: '1.2',
      creator: { name: 'netweir', version },
      pages,
      entries,
      comment: 'Request headers are those that the command set; the transport adds others, and cookies.',
    },
  };
}

function toEntry({ trace, kind, headers }: PageRequest, hop: Hop, hide: Hide): Entry {
  const { response, progress, error, ms } = hop;
  const toHeaders = (pairs: Iterable<[string, string | null]>): Header[] =>
    [...pairs].flatMap(([name, value]) => (value === null ? [] : { name, value: hide(value, name) }));
  const url = hide(hop.url);
  const { origin } = new URL(trace.url);
  // Once a redirect has left the origin, the headers that were set are no longer all sent.
  const keptHeaders = trace.hops
    .slice(0, trace.hops.indexOf(hop) + 1)
    .every((other) => other.url.startsWith(`${origin}/`));
  const httpVersion = response ? `HTTP/${response.httpVersion}` : '';
  const isJoined = trace.joinedId !== undefined;
  const timings = {
    blocked: round(ms.queued),
    connect: round(ms.connect),
    wait: round(ms.wait),
    receive: round(ms.download),
  };
  return {
    startedDateTime: dateOf(hop.startMs),
    time: round(Object.values(timings).reduce((sum, part) => sum + part)),
    request: {
      method: 'GET',
      url: strictUrl(url),
      httpVersion,
      cookies: [],
      headers: keptHeaders ? toHeaders(headers) : [],
      queryString: [...(URL.parse(url)?.searchParams ?? [])].map(([name, value]) => ({ name, value })),
      headersSize: -1,
      bodySize: 0,
    },
    response: {
      status: response?.status ?? error?.status ?? 0,
      statusText: response?.statusText ?? '',
      httpVersion,
      cookies: (response?.headers.getSetCookie() ?? []).flatMap((line) => toCookie(line, hide)),
      headers: toHeaders(response?.headers ?? error?.headers ?? []),
      content: {
        size: progress?.decodedBytes ?? 0,
        mimeType: response?.headers.get('content-type') ?? 'x-unknown',
      },
      redirectURL: strictUrl(hide(hop.location ?? '')),
      headersSize: -1,
      bodySize: isJoined || isFromCache(hop) ? 0 : (progress?.receivedBytes ?? -1),
    },
    cache: {},
    timings: { ...timings, dns: -1, ssl: -1, send: 0 },
    ...(response?.remoteAddress !== undefined && { serverIPAddress: response.remoteAddress }),
    _priority: trace.priority,
    _kind: kind,
    _coalesced: isJoined,
    ...(response?.cacheStatus && { _cacheStatus: response.cacheStatus }),
    ...(error && { _error: `${error.code}: ${hide(error.reason)}` }),
  };
}

function toCookie(line: string, hide: Hide): HarCookie[] {
  const cookie = Cookie.parse(line);
  if (!cookie) return [];
  const { key: name, path, domain, httpOnly, secure } = cookie;
  const value = hide(cookie.value, 'set-cookie');
  return [{ name, value, path: path ?? undefined, domain: domain ?? undefined, httpOnly, secure }];
}

/** HAR wants RFC 3986, which has no place for some characters that browsers send as they are. */
function strictUrl(url: string): string {
  return url.replace(/(?<=\/\/[^/]*)\/.*/s, (rest) =>
    rest.replace(/[[\]\\^`{|}]|%(?![\da-f]{2})/gi, encodeURIComponent),
  );
}

function dateOf(atMs: number): string {
  return new Date(performance.timeOrigin + atMs).toISOString();
}

function round(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
