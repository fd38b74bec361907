import { labelToName } from '@exodus/bytes/encoding.js';
import { excerpt, NetError, type NetHeaders, type ResponseInfo } from '@netweir/core/internal';
import { type BufferedResponse, mediaTypeOf } from '@netweir/scheduler/internal';

export interface MediaType {
  /** Such as `text/html`: lower-case, without parameters. */
  readonly essence: string | undefined;
  readonly charset: string | undefined;
  readonly format: 'html' | 'xml' | 'css' | 'other' | 'unknown';
}

/** The types that the MIME Sniffing standard takes for no type at all. */
const UNKNOWN_TYPES = ['unknown/unknown', 'application/unknown', '*/*'];

/** How a PDF, PNG, GIF, JPEG, WebP, AVIF or MP4, ZIP and gzip file begin, read as latin1. */
const BINARY_SIGNATURE =
  // eslint-disable-next-line no-control-regex
  /^(?:%PDF-|\x89PNG|GIF8[79]a|\xff\xd8\xff|RIFF.{4}WEBP|\0.{3}ftyp|PK\x03\x04|\x1f\x8b)/s;

export function isEncodingLabel(label: string): boolean {
  return labelToName(label) !== null;
}

export function describeType(headers: NetHeaders): MediaType {
  const type = mediaTypeOf(headers);
  const essence = type?.essence;
  return { essence, charset: type?.params.get('charset') ?? undefined, format: formatOf(essence) };
}

function formatOf(essence: string | undefined): MediaType['format'] {
  if (essence === 'text/html' || essence === 'application/xhtml+xml') return 'html';
  if (essence === 'text/css') return 'css';
  if (essence === undefined || UNKNOWN_TYPES.includes(essence)) return 'unknown';
  return /[/+]xml$/.test(essence) ? 'xml' : 'other';
}

/** Throws `NOT_HTML` for a 2xx response of another type. Any other status says more than the type does. */
export function checkHtmlHead(response: ResponseInfo): void {
  if (response.status < 200 || response.status > 299) return;
  const { essence, format } = describeType(response.headers);
  if (format !== 'html' && format !== 'unknown') throw notHtml(excerpt(essence!), response);
}

/** The same for a file that came with no type, or with HTML's. */
export function checkHtmlBody(response: BufferedResponse): void {
  const start = String.fromCharCode(...response.body.subarray(0, 12));
  if (response.ok && BINARY_SIGNATURE.test(start)) throw notHtml('a binary file', response);
}

function notHtml(found: string, { url, status, headers }: ResponseInfo): NetError {
  const reason = `The response is ${found}, not HTML; fetchText and HttpClient take any type`;
  return new NetError('NOT_HTML', reason, { url, status, headers });
}
