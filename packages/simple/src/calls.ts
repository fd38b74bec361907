import { httpStatusError } from '@netweir/core/internal';
import { type BufferedResponse, defaultLimits, fetchResponseComplete } from '@netweir/transport/internal';
import type { GetOptions, SyncOptions } from './options.js';
import { packRequest } from './packed-request.js';
import { type PackedResponse, unpackResponse } from './packed-response.js';
import { WorkerLink } from './worker-link.js';

let link: WorkerLink | undefined;

/** The body of a 2xx response. Any other status throws `HTTP_STATUS`, which carries the response. */
export async function get(url: string | URL, options?: GetOptions): Promise<Uint8Array<ArrayBuffer>> {
  return bodyOf(await fetchResponseComplete(url, options));
}

/** As `get`, but it blocks this thread until the body is there. */
export function syncGet(url: string | URL, options: SyncOptions = {}): Uint8Array<ArrayBuffer> {
  const packed = callWorker(url, options, true);
  return packed.head === undefined ? new Uint8Array(packed.body) : bodyOf(unpackResponse(packed));
}

/** The whole response, whatever its status. It blocks this thread until then. */
export function syncFetch(url: string | URL, options: SyncOptions = {}): BufferedResponse {
  return unpackResponse(callWorker(url, options, false));
}

function callWorker(url: string | URL, options: SyncOptions, bodyOnly: boolean): PackedResponse {
  const request = packRequest(url, options);
  if (!link?.usable) link = new WorkerLink();
  return link.call(request, bodyOnly, options.totalTimeoutMs ?? defaultLimits(false).totalTimeoutMs);
}

function bodyOf(response: BufferedResponse): Uint8Array<ArrayBuffer> {
  if (!response.ok) throw httpStatusError(response, response);
  return response.bytes();
}
