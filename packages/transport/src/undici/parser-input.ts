import type { Socket } from 'node:net';
import { defer } from '@netweir/core/internal';
import type { LentReads } from '../connect/lent-reads.js';

/** Decides which of a socket's bytes undici's parser sees, and when. */
export interface InputFilter {
  /**
   * While true, the parser is given no bytes. undici's own pause takes a further read from the socket at every
   * resume, so small chunks and a slow consumer would pile the whole body up in memory.
   */
  readonly held: boolean;
  /** What the parser should see in place of `chunk`; `null` if that takes more bytes. */
  filter(chunk: Buffer): Buffer | null;
}

/** Puts a filter in front of undici's parser, which takes all its input from `socket.read()` on `readable`. */
export function filterParserInput(
  socket: Socket,
  reads: LentReads | undefined,
  current: () => InputFilter | undefined,
): void {
  const read = socket.read.bind(socket);
  let lent: Buffer | undefined;
  if (reads) {
    reads.onChunk = (chunk): boolean => {
      lent = chunk;
      socket.emit('readable');
      // Bytes that the parser did not take are gone, so nothing after them can be trusted.
      if (lent) socket.destroy();
      lent = undefined;
      return !current()?.held;
    };
  }
  socket.read = (size): unknown => {
    const input = current();
    if (size === 0) return read(0);
    if (input?.held) return null;
    for (;;) {
      const chunk = lent ?? (read(size) as Buffer | null);
      lent = undefined;
      if (chunk === null || input === undefined) return chunk;
      const filtered = input.filter(chunk);
      if (filtered !== null || socket.destroyed) return filtered;
    }
  };
}

/** Has the parser read again after a hold. Later, as all sockets share one parser, which may be running right now. */
export function wakeParser(socket: Socket): void {
  defer(() => socket.destroyed || socket.emit('readable'));
}
