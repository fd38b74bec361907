import { describeCause, NetError, type NetHeaders } from '@netweir/core/internal';
import { mediaTypeOf } from '@netweir/scheduler/internal';
import { isChallenge } from './answer.js';
import type { Client } from './client.js';
import type { Entry } from './frontier.js';
import type { OriginDown } from './health.js';
import { readHeaderLinks, readLinks } from './page-links.js';
import type { Row } from './page.js';
import type { Errand } from './sender.js';
import type { Reading } from './visited-page.js';

/** Fetches one URL. What is wrong with the URL is told in the row; a site that is down throws `OriginDown`. */
export async function visit(client: Client, entry: Entry, errand: Errand): Promise<Reading> {
  const { url, from, via } = entry;
  const kind = from === null ? 'start' : 'link';
  const { answer, refusal, ...arrival } = await client.get(
    kind,
    url,
    via?.urls.at(-1) ?? from ?? url,
    client.sender.readHtml,
    errand,
    via?.urls,
  );
  const row = emptyRow(entry);
  const { head, body, error } = answer ?? {};
  const reading = { row, headers: head?.headers, enqueued: [] };
  row.finalUrl = arrival.url;
  row.status = head?.status ?? error?.status ?? (refusal && via ? via.status : null);
  row.ms = Math.round(arrival.ms) + (via?.ms ?? 0);
  if (refusal === 'forward') {
    const soFar = { urls: arrival.visited.slice(0, -1), status: row.status!, ms: row.ms };
    return { ...reading, forward: { ...entry, url: arrival.url, via: soFar } };
  }
  if (typeof refusal === 'string') row.skipped = refusal;
  else if (refusal) row.error = client.describeRobots(refusal);
  if (refusal) return reading;

  if (head) {
    row.contentType = mediaTypeOf(head.headers)?.essence ?? null;
    row.bytes = declaredBytes(head.headers);
  }
  if (head && error?.code === 'NOT_HTML')
    return { ...reading, found: readHeaderLinks(head.headers, arrival.url) };
  if (error || !body?.ok || isChallenge(body.headers)) {
    row.error = client.origins.describe(answer!);
    return reading;
  }
  row.bytes = body.bytes;
  try {
    const found = readLinks(body, row.contentType, client.settings.options.noscript);
    row.title = found.title ?? null;
    return { ...reading, body, found };
  } catch (cause) {
    row.error =
      cause instanceof NetError ? `${cause.code}: ${cause.reason}` : `UNREADABLE: ${describeCause(cause)}`;
    return reading;
  }
}

/** What there is to tell of an entry whose site is down. */
export function pendingReading(client: Client, entry: Entry, { answer, message }: OriginDown): Reading {
  const status = message === '' ? (answer.head?.status ?? null) : null;
  const error = client.origins.describe(answer, message);
  return { row: { ...emptyRow(entry), status, error }, pending: true, enqueued: [] };
}

function emptyRow({ url, depth, from, via }: Entry): Row {
  return {
    url: via?.urls[0] ?? url,
    finalUrl: url,
    status: null,
    contentType: null,
    title: null,
    depth,
    from,
    bytes: null,
    ms: 0,
  };
}

function declaredBytes(headers: NetHeaders): number | null {
  const length = headers.get('content-length') ?? '';
  return /^\d+$/.test(length) && !headers.has('content-encoding') ? Number(length) : null;
}
