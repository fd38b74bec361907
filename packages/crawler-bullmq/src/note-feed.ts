import type { Notes } from '@netweir/crawler';
import type { NoteChanges, Store } from './store.js';

/** Passes on what other processes have noted, each change once. */
export class NoteFeed {
  /** Of the newest change that was passed on. */
  tick = '0';
  readonly #onNotes: (notes: Notes) => void;
  /** Of the notes that were passed on, or that this process has stored. */
  readonly #names = new Set<string>();

  constructor(onNotes: (notes: Notes) => void) {
    this.#onNotes = onNotes;
  }

  deliver([tick, notes]: NoteChanges): void {
    // Calls that were sent together give the same changes, which must not undo what this process has noted since.
    if (Number(tick) <= Number(this.tick)) return;
    this.tick = tick;
    for (const [name] of notes) this.#names.add(name);
    if (notes.length > 0) this.#onNotes(new Map(notes.map(([name, json]) => [name, JSON.parse(json)])));
  }

  onStored(notes: Notes): void {
    for (const name of notes.keys()) this.#names.add(name);
  }

  /**
   * Call it when Redis is back, which may be without its last writes. A note can say that some work is done, such as
   * reading a sitemap, so one that was lost with that work is passed on as deleted.
   */
  async withdrawLost({ connection, prefix }: Store): Promise<void> {
    const lost = new Set(this.#names);
    for (const name of await connection.run(() => connection.redis.hkeys(`${prefix}notes`)))
      lost.delete(name);
    for (const name of lost) this.#names.delete(name);
    if (lost.size > 0) this.#onNotes(new Map([...lost].map((name) => [name, null])));
  }
}
