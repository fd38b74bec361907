import { MIMEType } from 'node:util';
import type { NetHeaders } from '@netweir/core';

export interface MediaType {
  /** Such as `text/html`: lower-case, without parameters. Empty if the server gave none that is valid. */
  readonly essence: string;
  readonly charset: string | undefined;
  readonly format: 'html' | 'xml' | 'other' | 'unknown';
}

const UNKNOWN: MediaType = { essence: '', charset: undefined, format: 'unknown' };

/** As in the Fetch standard, the last valid `Content-Type` counts, and keeps the charset of a like one before it. */
export function mediaTypeOf(headers: NetHeaders): MediaType {
  let result = UNKNOWN;
  for (const value of headers.get('content-type')?.match(/(?:[^",]+|"[^"]*"?)+/g) ?? []) {
    const type = parse(value);
    if (type === undefined || type.essence === '*/*') continue;
    const { essence } = type;
    const charset = type.params.get('charset') ?? (essence === result.essence ? result.charset : undefined);
    result = { essence, charset, format: formatOf(essence) };
  }
  return result;
}

function parse(value: string): MIMEType | undefined {
  try {
    return new MIMEType(value);
  } catch {
    return undefined;
  }
}

function formatOf(essence: string): MediaType['format'] {
  if (essence === 'text/html' || essence === 'application/xhtml+xml') return 'html';
  if (essence === 'unknown/unknown' || essence === 'application/unknown') return 'unknown';
  return /[/+]xml$/.test(essence) ? 'xml' : 'other';
}
