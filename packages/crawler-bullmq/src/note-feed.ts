import type { Notes } from '@netweir/crawler';
import type { NoteChanges } from './store.js';

/** Passes on what other processes have noted, each change once. */
export class NoteFeed {
  /** Of the newest change that was passed on. */
  tick = '0';
  readonly #onNotes: (notes: Notes) => void;

  constructor(onNotes: (notes: Notes) => void) {
    this.#onNotes = onNotes;
  }

  deliver([tick, notes]: NoteChanges): void {
    // Calls that were sent together give the same changes, which must not undo what this process has noted since.
    if (Number(tick) <= Number(this.tick)) return;
    this.tick = tick;
    if (notes.length > 0) this.#onNotes(new Map(notes.map(([name, json]) => [name, JSON.parse(json)])));
  }
}
