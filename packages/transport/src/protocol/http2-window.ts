export const MIN_WINDOW_BYTES = 2 ** 20;
const MAX_WINDOW_BYTES = 32 * 2 ** 20;
export const SESSION_WINDOW_BYTES = MAX_WINDOW_BYTES;
/** The window is renewed when half of it is used, so this keeps up with a link of 1 Gbit/s. */
const WINDOW_BYTES_PER_MS = 256 * 1024;
/** Past this, a session's streams get the smallest window until most of it has been read. */
const MAX_UNREAD_BYTES = 48 * 2 ** 20;

/**
 * The flow-control window of a session's streams. A stream moves one window per round trip at most, and a paused
 * one fills its window. So it is large on a long link, and small while paused streams hold much memory.
 */
export class Http2Window {
  /** What the server has been told. */
  bytes: number;
  #fullBytes: number;

  constructor(rttMs: number) {
    this.bytes = this.#fullBytes = windowFor(rttMs);
  }

  get isReduced(): boolean {
    return this.bytes < this.#fullBytes;
  }

  /** Takes in what is known now. True if `bytes` has changed, and the server must be told. */
  update(rttMs: number, unreadBytes: number): boolean {
    const limit = this.isReduced ? MAX_UNREAD_BYTES / 2 : MAX_UNREAD_BYTES;
    // The first estimate comes from the TLS handshake, which a busy process makes look far longer than it is.
    if (windowFor(rttMs) <= this.#fullBytes / 4) this.#fullBytes = windowFor(rttMs);
    const before = this.bytes;
    this.bytes = unreadBytes > limit ? MIN_WINDOW_BYTES : this.#fullBytes;
    return this.bytes !== before;
  }
}

function windowFor(rttMs: number): number {
  return Math.min(Math.max(Math.floor(rttMs) * WINDOW_BYTES_PER_MS, MIN_WINDOW_BYTES), MAX_WINDOW_BYTES);
}
