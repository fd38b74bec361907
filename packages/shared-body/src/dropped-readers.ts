import { aborted, Roster, setTimeout } from '@netweir/core/internal';
import type { Cursor, FailureListener } from './cursors.js';

const SWEEP_MS = 100;

/** A reader that its user dropped can never read again, so its bytes, and perhaps the source, are let go. */
const registry = new FinalizationRegistry<Cursor>((cursor) =>
  cursor.host.leave(cursor, aborted('the body was dropped unread')),
);

/**
 * Readers that are not in the registry yet. Whatever is in it outlives every minor collection, with all that it
 * holds, and most readers are done long before the next sweep.
 */
const young = new Roster<Cursor>();
let sweep: NodeJS.Timeout | undefined;

export function watchForDrop(reader: FailureListener, cursor: Cursor): void {
  cursor.youngReader = reader;
  young.add(cursor);
  sweep ??= setTimeout(registerYoung, SWEEP_MS).unref();
}

export function unwatchForDrop(cursor: Cursor): void {
  if (!young.delete(cursor)) registry.unregister(cursor);
}

function registerYoung(): void {
  for (const cursor of young.list()) {
    young.delete(cursor);
    registry.register(cursor.youngReader!, cursor, cursor);
    cursor.oldReader = new WeakRef(cursor.youngReader!);
    cursor.youngReader = undefined;
  }
  sweep = undefined;
}
