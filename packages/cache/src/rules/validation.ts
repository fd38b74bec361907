import type { NetError, NetErrorCode, NetHeaders } from '@netweir/core';
import type { HeaderList } from '@netweir/transport/internal';

/** The failures for which `stale-if-error` holds. A refusal of our own, or a bad certificate, is never hidden. */
const OUTAGES: readonly NetErrorCode[] = [
  'DNS',
  'CONNECT',
  'CONNECT_TIMEOUT',
  'PROXY',
  'PROTOCOL',
  'RESET',
  'HEADERS_TIMEOUT',
];

/** The headers that ask whether a stored response still holds. There are none if it has no validator. */
export function conditionsFor(stored: NetHeaders): HeaderList {
  const [etag] = stored.getAll('etag');
  const [lastModified] = stored.getAll('last-modified');
  return [
    ...(etag ? ['if-none-match', etag] : []),
    ...(lastModified ? ['if-modified-since', lastModified] : []),
  ];
}

/** Whether an answer's validators show that it is about another version than the stored one (RFC 9111, section 4.3.4). */
export function isOtherVersion(stored: NetHeaders, answer: NetHeaders): boolean {
  const name = stored.has('etag') && answer.has('etag') ? 'etag' : 'last-modified';
  const [before, after] = [stored, answer].map((headers) => headers.getAll(name)[0]?.replace(/^W\//, ''));
  return before !== undefined && after !== undefined && before !== after;
}

export function isOutageStatus(status: number): boolean {
  return status === 500 || (status >= 502 && status <= 504);
}

export function isOutage({ code }: NetError): boolean {
  return OUTAGES.includes(code);
}
