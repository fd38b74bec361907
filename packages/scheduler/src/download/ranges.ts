import type { ResponseInfo } from '@netweir/core';
import type { Representation } from './part-file.js';
import { isSameVersion, strongValidator, validatorsOf } from './validators.js';

/** The bytes that a 206 carries. */
export interface ContentRange {
  readonly start: number;
  /** One past the last byte. */
  readonly end: number;
  readonly totalBytes: number;
}

/** `undefined` if a body that is cut cannot be continued: it has no strong validator, or is saved decoded. */
export function representationOf(response: ResponseInfo, decode: boolean): Representation | undefined {
  const validators = validatorsOf(response);
  const contentEncoding = contentEncodingOf(response);
  if (strongValidator(validators) === undefined || isSavedDecoded(response, decode)) return undefined;
  return { validators, contentEncoding, totalBytes: contentLengthOf(response) };
}

/** The headers that ask for the rest of this version, or else for all of the current one. */
export function rangeHeaders({ validators }: Representation, offset: number): Record<string, string> {
  return { range: `bytes=${offset}-`, 'if-range': strongValidator(validators)! };
}

/** Whether the server acted on a range, by sending or refusing it. A few send a part with the status 200. */
export function answersRange({ status, headers }: ResponseInfo): boolean {
  return (
    status === 206 || status === 412 || status === 416 || (status === 200 && headers.has('content-range'))
  );
}

/** The range of a 206, if it continues exactly the bytes that we have. */
export function continuationIn(
  response: ResponseInfo,
  known: Representation,
  offset: number,
): ContentRange | undefined {
  const [first, last, total] = contentRangeOf(response);
  const [start, end] = [Number(first), Number(last) + 1];
  const totalBytes = total === '*' ? known.totalBytes : Number(total);
  const fits =
    response.status === 206 &&
    totalBytes !== undefined &&
    totalBytes === (known.totalBytes ?? totalBytes) &&
    start === offset &&
    start < end &&
    end <= totalBytes &&
    (contentLengthOf(response) ?? end - start) === end - start &&
    contentEncodingOf(response) === known.contentEncoding &&
    isSameVersion(known.validators, response);
  return fits ? { start, end, totalBytes } : undefined;
}

/** The size that the saved file will have, where the head says so. */
export function savedSizeOf(response: ResponseInfo, decode: boolean): number | undefined {
  return isSavedDecoded(response, decode) ? undefined : contentLengthOf(response);
}

/** The same for the answer to a range, which may be a part of the file or all of it. */
export function wholeSizeOf(response: ResponseInfo, decode: boolean): number | undefined {
  if (!answersRange(response)) return savedSizeOf(response, decode);
  return isSavedDecoded(response, decode) ? undefined : Number(contentRangeOf(response)[2]) || undefined;
}

function isSavedDecoded(response: ResponseInfo, decode: boolean): boolean {
  return decode && contentEncodingOf(response) !== null;
}

function contentRangeOf({ headers }: ResponseInfo): [first?: string, last?: string, total?: string] {
  const match = /^bytes[ =](\d{1,15})-(\d{1,15})\/(\d{1,15}|\*)$/i.exec(headers.get('content-range') ?? '');
  return match ? [match[1]!, match[2]!, match[3]!] : [];
}

function contentLengthOf({ headers }: ResponseInfo): number | undefined {
  const length = headers.get('content-length') ?? '';
  return /^\d{1,15}$/.test(length) && !headers.has('transfer-encoding') ? Number(length) : undefined;
}

function contentEncodingOf({ headers }: ResponseInfo): string | null {
  const coding = headers.get('content-encoding')?.toLowerCase();
  return !coding || coding === 'identity' ? null : coding;
}
