import { NetHeaders } from '@netweir/core';

export interface ByteRange {
  readonly start: number;
  /** One past the last byte. */
  readonly end: number;
}

/** The bytes that a `Range` header asks of a body. Several ranges, or one outside the body, are left to the server. */
export function parseRange(header: string, length: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header) ?? [];
  if (!first && !last) return undefined;
  const start = first ? Number(first) : Math.max(0, length - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, length) : length;
  return start < end ? { start, end } : undefined;
}

/** The headers of a 206 for one range of a whole response. */
export function partialHeaders(whole: NetHeaders, { start, end }: ByteRange, length: number): NetHeaders {
  return new NetHeaders({
    ...whole.toJSON(),
    'content-digest': undefined,
    'content-length': String(end - start),
    'content-range': `bytes ${start}-${end - 1}/${length}`,
  });
}
