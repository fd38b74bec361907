import { NetError, type ResponseInfo, type Timings } from '@netweir/core';
import type { Hop, HopHead } from '../hop.js';
import { isBodiless } from '../request/methods.js';
import { codingsOf } from './decoding.js';

/** The head of a hop's response, with what follows from it for the body. */
export interface ResponseHead extends Omit<ResponseInfo, 'timings'>, Omit<HopHead, 'hop'> {
  /** The content codings to undo, in that order. */
  readonly codings: readonly string[] | undefined;
  /** The length of the body on the wire, if the server gave it. */
  readonly totalBytes: number | undefined;
  /** The length of the body as it will be delivered, if that is known. */
  readonly decodedBytes: number | undefined;
}

export function responseHeadOf(head: HopHead): ResponseHead {
  const { hop, status, headers, storedBytes } = head;
  const length = isBodiless(hop.method, status) ? 0 : (storedBytes ?? headers.get('content-length'));
  const totalBytes = length === null ? undefined : Number(length);
  const decodes = hop.settings.values.decode && totalBytes !== 0 && storedBytes === undefined;
  const codings = decodes ? codingsOf(headers) : undefined;
  return {
    method: hop.method,
    url: hop.url,
    status,
    statusText: head.statusText,
    headers,
    httpVersion: head.httpVersion,
    remoteAddress: head.remoteAddress,
    redirects: hop.redirects,
    cacheStatus: head.cacheStatus,
    storedBytes,
    copyTo: head.copyTo,
    streamLimit: head.streamLimit,
    codings,
    totalBytes,
    decodedBytes: codings ? undefined : totalBytes,
    startedAtMs: head.startedAtMs,
    sentAtMs: head.sentAtMs,
    headAtMs: head.headAtMs,
  };
}

export function headersTimeout({ settings }: Hop): NetError {
  const reason = `No response came within \`headersTimeoutMs\`, ${settings.values.headersTimeoutMs} ms`;
  return new NetError('HEADERS_TIMEOUT', reason);
}

/** The head of a response as a plain object, without its body or its methods. */
export function infoOf(response: Omit<ResponseInfo, 'timings'>, timings: Timings): ResponseInfo {
  const { method, url, status, statusText, headers, httpVersion, remoteAddress, redirects, cacheStatus } =
    response;
  return {
    method,
    url,
    status,
    statusText,
    headers,
    httpVersion,
    remoteAddress,
    redirects,
    cacheStatus,
    timings,
  };
}

/** A head as one caller sees it. The timings start at its submission, even if the exchange began before. */
export function describeResponse(
  head: ResponseHead,
  submittedAtMs: number,
  endedAtMs: number = head.headAtMs,
): ResponseInfo {
  const started = Math.max(submittedAtMs, head.startedAtMs);
  const sent = Math.max(submittedAtMs, head.sentAtMs);
  const headed = Math.max(submittedAtMs, head.headAtMs);
  const ended = Math.max(submittedAtMs, endedAtMs);
  const timings: Timings = {
    queuedMs: started - submittedAtMs,
    connectMs: sent - started,
    waitMs: headed - sent,
    downloadMs: ended - headed,
    totalMs: ended - submittedAtMs,
  };
  return infoOf(head, timings);
}
