import { NetHeaders, type ResponseInfo } from '@netweir/core';
import { BufferedResponse, infoOf } from '@netweir/transport/internal';

/** A response between threads. One text is several times cheaper to clone than a tree of small objects. */
export interface PackedResponse {
  /** Left out of a 2xx response whose caller wants the body only. */
  readonly head?: string;
  /** Transferred, not copied. */
  readonly body: ArrayBuffer;
}

type Head = Omit<ResponseInfo, 'headers'> & { readonly headers: string[] };

export function packResponse(response: BufferedResponse, bodyOnly: boolean): PackedResponse {
  const body = response.bytes().buffer;
  if (bodyOnly && response.ok) return { body };
  const head: Head = { ...infoOf(response, response.timings), headers: packHeaders(response.headers) };
  return { head: JSON.stringify(head), body };
}

/** Needs the head. */
export function unpackResponse(packed: PackedResponse): BufferedResponse {
  const head = JSON.parse(packed.head!) as Head;
  return new BufferedResponse(
    { ...head, headers: NetHeaders.fromList(head.headers) },
    new Uint8Array(packed.body),
  );
}

/** The list that `NetHeaders.fromList` takes. */
export function packHeaders(headers: NetHeaders): string[] {
  const list: string[] = [];
  for (const [name, value] of headers) list.push(name, value);
  return list;
}
