import type { ResponseInfo, Timings } from '@netweir/core';

/** The head of one hop's response. Times are on the clock of `performance.now()`. */
export interface ResponseHead extends Omit<ResponseInfo, 'timings'> {
  /** How many streams the server's HTTP/2 session allows; 0 over HTTP/1.1. */
  readonly streamLimit: number;
  /** The length of the body on the wire, if the server gave it. */
  readonly totalBytes: number | undefined;
  /** The length of the body as it will be delivered, if that is known. */
  readonly decodedBytes: number | undefined;
  readonly startedAtMs: number;
  readonly sentAtMs: number;
  readonly headAtMs: number;
}

/** The head of a response as a plain object, without its body or its methods. */
export function infoOf(response: Omit<ResponseInfo, 'timings'>, timings: Timings): ResponseInfo {
  const { url, status, statusText, headers, httpVersion, remoteAddress, redirects } = response;
  return { url, status, statusText, headers, httpVersion, remoteAddress, redirects, timings };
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
