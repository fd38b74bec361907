import { describeCause, NetError, type NetEvent, type NetHeaders } from '@netweir/core/internal';
import { mediaTypeOf } from '@netweir/scheduler/internal';
import { extractLinks, type Link } from '@netweir/utility-fetch';
import { explain } from '../shared-settings.js';
import { bareUrl } from './bare-url.js';
import { type Client, Errand } from './client.js';
import { type Field, selectFields } from './fields.js';
import type { Entry } from './frontier.js';
import type { Row } from './row.js';

export interface Visit {
  /** With the selected fields, if the page was read. */
  readonly row: Row;
  /** The bare URLs that the page leads to, on any origin. */
  readonly links: string[];
}

/** Fetches one URL. Whatever goes wrong is told in the row. */
export async function visit(client: Client, entry: Entry, fields: readonly Field[]): Promise<Visit> {
  const { url, depth, from } = entry;
  const row: Row = {
    url,
    finalUrl: url,
    status: null,
    contentType: null,
    title: null,
    depth,
    from,
    bytes: null,
    ms: 0,
  };
  const errand = new Errand(from === null ? 'start' : 'link', from ?? url);
  let links: string[] = [];
  try {
    const page = await client.fetchHtml(url, errand, recorder(row));
    row.bytes = page.bytes;
    const found = extractLinks(page.html, page.url);
    row.title = found.title ?? null;
    if (!found.robots.nofollow) links = found.links.filter(leadsToPage).map((link) => bareUrl(link.url));
    if (fields.length > 0) Object.assign(row, selectFields(page.document, fields));
  } catch (error) {
    noteFailure(row, error, errand);
  }
  return { row, links };
}

/** Events tell the same of every request, however it ends: a refused redirect has a status, too. */
function recorder(row: Row): (event: NetEvent) => void {
  let startedAtMs: number | undefined;
  return (event) => {
    if (event.type === 'started') startedAtMs = event.atMs;
    else if (event.type === 'redirected') {
      row.status = event.response.status;
      row.finalUrl = event.location;
    } else if (event.type === 'headers') {
      const { url, status, headers } = event.response;
      row.finalUrl = url;
      row.status = status;
      row.contentType = mediaTypeOf(headers)?.essence ?? null;
      row.bytes = declaredBytes(headers);
    }
    row.ms = Math.round(event.atMs - (startedAtMs ?? event.atMs));
  };
}

function declaredBytes(headers: NetHeaders): number | null {
  const length = headers.get('content-length') ?? '';
  return /^\d+$/.test(length) && !headers.has('content-encoding') ? Number(length) : null;
}

function noteFailure(row: Row, error: unknown, { refusal }: Errand): void {
  if (typeof refusal === 'string') row.skipped = refusal;
  else if (refusal)
    row.error = `${refusal.code}: robots.txt is unreachable, so nothing is allowed. ${explain(refusal)}`;
  else if (!(error instanceof NetError)) row.error = `UNREADABLE: ${describeCause(error)}`;
  else if (error.code !== 'NOT_HTML') {
    row.status = error.status ?? row.status;
    if (redirectsOffTheWeb(error)) row.skipped = 'scope';
    else row.error = `${error.code}: ${explain(error).replace('`maxBytes`', '--max-page-bytes')}`;
  }
}

/** To `mailto:` or an app, say. */
function redirectsOffTheWeb({ code, headers }: NetError): boolean {
  return code === 'INVALID_URL' && /^(?!https?:)[a-z][a-z\d+.-]*:/i.test(headers?.get('location') ?? '');
}

function leadsToPage({ kind, rel }: Link): boolean {
  if (kind === 'related') return rel.includes('next') || rel.includes('prev');
  return kind === 'navigation' || kind === 'frame';
}
