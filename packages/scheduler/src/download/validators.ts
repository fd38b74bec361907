import { createHash } from 'node:crypto';
import type { ResponseInfo } from '@netweir/core';

/** What tells one version of a file on a server from another. It is stored, so it holds no URL in clear. */
export interface Validators {
  /** A hash of the URL that answered, as validators mean nothing at another. */
  readonly resource: string;
  readonly etag: string | undefined;
  /** Left out if the file may have changed again within that same second. */
  readonly lastModified: string | undefined;
}

export function validatorsOf(response: ResponseInfo): Validators {
  const { headers } = response;
  const etag = headers.get('etag') || undefined;
  const modified = headers.get('last-modified') ?? '';
  const isStrongDate = Date.parse(headers.get('date') ?? '') - Date.parse(modified) >= 1000;
  return { resource: resourceOf(response, etag), etag, lastModified: isStrongDate ? modified : undefined };
}

/** The value for `If-Range`, if there is a strong validator (RFC 9110, section 13.1.5). */
export function strongValidator({ etag, lastModified }: Validators): string | undefined {
  if (etag === undefined) return lastModified;
  return etag.startsWith('W/') ? undefined : etag;
}

/** The headers that ask for the file only if it has changed. */
export function conditionsFor({ etag, lastModified }: Validators): Record<string, string> | undefined {
  if (etag === undefined && lastModified === undefined) return undefined;
  return {
    ...(etag !== undefined && { 'if-none-match': etag }),
    ...(lastModified !== undefined && { 'if-modified-since': lastModified }),
  };
}

/**
 * Whether a 206 or a 304 is about the version that we hold. The status alone is not enough: some servers ignore
 * `If-Range`, a redirect may now lead to another file, and a file that was rolled back is "not modified since".
 */
export function isSameVersion(known: Validators, response: ResponseInfo): boolean {
  const { status, headers } = response;
  if (resourceOf(response, known.etag) !== known.resource) return false;
  if (known.etag === undefined)
    return (headers.get('last-modified') ?? known.lastModified) === known.lastModified;
  const etag = headers.get('etag');
  if (status === 206) return etag === known.etag;
  return etag === null || etag.replace(/^W\//, '') === known.etag.replace(/^W\//, '');
}

/** A short, stable stand-in for a text that may be long or secret. */
export function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** File hosts redirect to a URL that is signed anew each time. With an ETag to go by, its query may differ. */
function resourceOf({ url }: ResponseInfo, etag: string | undefined): string {
  return fingerprint(etag === undefined ? url : url.split('?', 1)[0]!);
}
