import type { ClientHttp2Stream } from 'node:http2';
import { addAbortSignal } from 'node:stream';
import { setTimeout } from '@netweir/core/internal';
import type { Http2Inbox } from './http2-inbox.js';
import { MIN_WINDOW_BYTES } from './http2-window.js';

/** How long a body that is not wanted any more may take to end, or to fill its window, before its stream is reset. */
const LINGER_MS = 250;
/** A link that carries no more than this in a round trip has few frames on their way. */
const SLOW_LINK_BYTES = 2 * 2 ** 20;

/** What giving up a stream needs of its session. */
export interface AbandoningSession {
  readonly openStreams: number;
  readonly windowBytes: number;
  readonly health: { readonly rttMs: number; readonly bodyBytes: number };
  countResets(count: number): void;
  drain(): void;
}

/**
 * Gives up an unfinished stream. A reset is not free: servers end a session that sends many, and from version 1.67
 * nghttp2 ends its own once 1,000 frames have come for streams that it has reset. So three kinds of body are first
 * given time to end or to fill their window: a redirect's, one of small frames, and a large one on a long, fast link.
 */
export function abandonStream(
  stream: ClientHttp2Stream,
  inbox: Http2Inbox,
  session: AbandoningSession,
  response: { readonly isRedirect: boolean; readonly remainingBytes: number },
): void {
  if (stream.pause().closed) return void stream.destroy();
  const { isRedirect, remainingBytes } = response;
  const isBulk = remainingBytes < Infinity || inbox.hasLargeFrames;
  const windowsOnTheirWay = isBulk ? Math.min(remainingBytes, session.windowBytes) / MIN_WINDOW_BYTES : 0;

  // Node resets a stream with CANCEL for an abort. `close(CANCEL)` would first end an unfinished upload, as though
  // it were whole, and can fail a native assertion.
  function reset(): void {
    if (stream.closed) return void stream.destroy();
    addAbortSignal(AbortSignal.abort(), stream);
    session.countResets(1);
  }

  function resetOnceQuiet(): void {
    const [own, all] = [inbox.unreadBytes, session.health.bodyBytes];
    const check = (): void =>
      inbox.unreadBytes > own && session.health.bodyBytes - all > SLOW_LINK_BYTES
        ? resetOnceQuiet()
        : reset();
    setTimeout(check, Math.max(LINGER_MS, session.health.rttMs)).unref();
  }

  if (inbox.hasSmallFrames) session.drain();
  if (windowsOnTheirWay > 1) session.countResets(windowsOnTheirWay - 1);
  const mayHarmOthers = windowsOnTheirWay > 4 && session.openStreams > 1;
  if (stream.writableFinished && (isRedirect || inbox.hasSmallFrames || mayHarmOthers)) resetOnceQuiet();
  else reset();
}
