import type { Notes } from './frontier.js';

type Reader = (name: string, value: string | null) => void;

/** This process's copy of the notes that the frontier stores and shares. A note's key is its topic and a name. */
export class Notebook {
  readonly #values = new Map<string, string>();
  readonly #readers = new Map<string, Reader>();
  #unsaved = new Map<string, string | null>();

  get(topic: string, name: string): string | undefined {
    return this.#values.get(`${topic} ${name}`);
  }

  set(topic: string, name: string, value: string | null): void {
    const key = `${topic} ${name}`;
    if (this.#store(key, value)) this.#unsaved.set(key, value);
  }

  /** `reader` hears of each note on the topic that comes from the frontier. */
  subscribe(topic: string, reader: Reader): void {
    this.#readers.set(topic, reader);
  }

  receive(notes: Notes): void {
    for (const [key, value] of notes) {
      const space = key.indexOf(' ');
      if (this.#store(key, value)) this.#readers.get(key.slice(0, space))?.(key.slice(space + 1), value);
    }
  }

  /** What was set since the last call. */
  takeUnsaved(): Notes {
    const notes = this.#unsaved;
    this.#unsaved = new Map();
    return notes;
  }

  /** For notes that went with a step that was not stored. */
  keepUnsaved(notes: Notes): void {
    for (const key of notes.keys()) this.#unsaved.set(key, this.#values.get(key) ?? null);
  }

  #store(key: string, value: string | null): boolean {
    if ((this.#values.get(key) ?? null) === value) return false;
    if (value === null) this.#values.delete(key);
    else this.#values.set(key, value);
    return true;
  }
}
