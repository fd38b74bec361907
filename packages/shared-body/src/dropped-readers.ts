import { aborted } from '@netweir/core';
import type { Cursor, ReaderHost } from './cursors.js';

const SWEEP_MS = 100;

/** A reader that its user dropped can never read again, so its bytes, and perhaps the source, are let go. */
const registry = new FinalizationRegistry<[ReaderHost, Cursor]>(([host, cursor]) =>
  host.leave(cursor, aborted('the body was dropped unread')),
);

/**
 * Readers that are not in the registry yet. Whatever is in it outlives every minor collection, with all that it
 * holds, and most readers are done long before the next sweep.
 */
const young = new Map<Cursor, [reader: object, host: ReaderHost]>();
let sweep: NodeJS.Timeout | undefined;

export function watchForDrop(reader: object, host: ReaderHost, cursor: Cursor): void {
  young.set(cursor, [reader, host]);
  sweep ??= setTimeout(registerYoung, SWEEP_MS).unref();
}

export function unwatchForDrop(cursor: Cursor): void {
  if (!young.delete(cursor)) registry.unregister(cursor);
}

function registerYoung(): void {
  for (const [cursor, [reader, host]] of young) registry.register(reader, [host, cursor], cursor);
  young.clear();
  sweep = undefined;
}
