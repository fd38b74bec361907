import type { RequestBodyInput } from '@netweir/scheduler';
import { isForm, type RequestView, tagOf } from './request-view.js';

/** Kinds that the transport takes as they are, with their length, and reads anew for each hop. */
const RESENDABLE = new Set(['Blob', 'File', 'URLSearchParams', 'ArrayBuffer']);

/** All but a stream come in a form that can be sent again after a 307. Only one that has to be read is a promise. */
export function bodyOf(
  request: Request | RequestView,
  init: RequestInit | undefined,
): RequestBodyInput | Promise<ArrayBuffer> | undefined {
  const given = init?.body;
  if (isResendable(given) || isForm(given)) return given as RequestBodyInput;
  if (!(request instanceof Request) || request.body === null) return undefined;
  return withKnownSource(request)?.arrayBuffer() ?? request.body;
}

function isResendable(body: unknown): boolean {
  return typeof body === 'string' || ArrayBuffer.isView(body) || RESENDABLE.has(tagOf(body) ?? '');
}

/**
 * A `Request` shows every body as a stream. The one public sign of a true stream, which may never end and so must
 * not be buffered, is that the standard refuses it in `no-cors` mode, before it takes the body over.
 */
function withKnownSource(request: Request): Request | undefined {
  try {
    return new Request(request, { method: 'POST', mode: 'no-cors', signal: null });
  } catch {
    return undefined;
  }
}
